import * as vscode from 'vscode';
import { counted } from '../../core/text/counted';
import type { ClassifierState, DocumentMarks } from '../../protocol/messages';
import type { SourceEditors } from '../documents';
import type { Switches } from '../switches';
import type { MarkStore } from './mark-store';

interface Description {
  label: string;
  sentence: string;
}

const OFF: Description = {
  label: '$(eye-closed) Genus: off',
  sentence: 'Marks are switched off in this file.',
};
const READING: Description = {
  label: '$(loading~spin) Genus',
  sentence: 'Genus is reading this file.',
};

export function describeMarks({ status, problem, openPeople }: DocumentMarks): Description {
  switch (status) {
    case 'off':
      return OFF;
    case 'not-english':
      return {
        label: '$(eye-closed) Genus: not English',
        sentence: 'This file does not look English. Switch marks on for it if it is.',
      };
    case 'unreadable':
      return {
        label: '$(warning) Genus: unreadable',
        sentence: problem ?? 'Genus cannot read this file.',
      };
    case 'active': {
      if (openPeople === 0) {
        return { label: '$(check) Genus: 0 open', sentence: 'Nobody in this file is ambiguous.' };
      }
      const people = counted(openPeople, 'person', 'people');
      return {
        label: `$(question) Genus: ${openPeople} open`,
        sentence: `The gender of ${people} in this file is open.`,
      };
    }
  }
}

const CLASSIFIER_SIGNS: Record<ClassifierState['phase'], string> = {
  ready: '',
  'not-installed': '',
  reading: ' $(loading~spin)',
  failed: ' $(warning)',
};

function describeClassifier(marks: DocumentMarks | undefined): string {
  switch (marks?.classifier?.phase) {
    case 'reading':
      return 'The classifier is still reading it.';
    case 'failed':
      return `The classifier is not running. ${marks.classifier.problem ?? ''}`;
    case 'not-installed':
      return marks.openPeople > 0 ? 'The classifier, under Manage Models, may settle some.' : '';
    default:
      return '';
  }
}

/** Counts the open people of the active file, and opens the menu. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    'genus.status',
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly editors: SourceEditors,
    private readonly marks: MarkStore,
    private readonly switches: Switches,
  ) {
    this.item.name = 'Genus';
    this.item.command = 'genus.showMenu';
    this.listeners = vscode.Disposable.from(
      this.item,
      marks.onDidChange(this.update),
      switches.onDidChange(this.update),
      vscode.window.onDidChangeActiveTextEditor(this.update),
      vscode.window.onDidChangeVisibleTextEditors(this.update),
    );
    this.update();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private readonly update = (): void => {
    const document = this.editors.inSight();
    if (!document) {
      this.item.hide();
      return;
    }
    const marks = this.marks.of(document);
    const unread = this.switches.isOn(document) ? READING : OFF;
    const { label, sentence } = marks ? describeMarks(marks) : unread;
    this.item.text = label + CLASSIFIER_SIGNS[marks?.classifier?.phase ?? 'ready'];
    this.item.tooltip = `${sentence} ${describeClassifier(marks)}`.trim();
    this.item.accessibilityInformation = { label: `Genus. ${sentence}`, role: 'button' };
    this.item.show();
  };
}
