import { Emitter, TextDocuments, type Connection } from 'vscode-languageserver';
import {
  TextDocument,
  type TextDocumentContentChangeEvent,
} from 'vscode-languageserver-textdocument';
import { InputError } from '../core/errors';
import { findTagTokens } from '../core/formats/tags/tokens';
import type { DecisionFile } from '../core/people/decision-json';
import type { Decision } from '../core/people/decisions';
import { makeRoomForNewObjects } from '../host/heap';
import { SetFileEnabled } from '../protocol/messages';
import { DocumentDecisions } from './document-decisions';
import { OpenDocument } from './open-document';
import type { SettingsSource } from './settings-source';
import type { Snapshot } from './snapshot';

export const TYPING_PAUSE_MS = 120;
/** Long enough for the keystrokes that have queued up to arrive. */
const QUEUE_MS = 3;
/** In characters. A longer document is too costly to work on at each keystroke. */
const LONG_DOCUMENT = 150_000;

/** The open documents, and when each needs another look. */
export class Documents {
  private readonly open = new Map<string, OpenDocument>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly typed = new Emitter<OpenDocument>();
  private readonly changed = new Emitter<OpenDocument>();
  private readonly closed = new Emitter<string>();
  private preparing?: NodeJS.Timeout;
  private mark?: (document: OpenDocument) => Promise<void>;
  /** Fires as a pause in typing begins, for work that can be ready by its end. */
  readonly onDidType = this.typed.event;
  /** Fires once typing pauses, and without a pause for any other change. */
  readonly onDidChange = this.changed.event;
  readonly onDidClose = this.closed.event;

  constructor(connection: Connection, settings: SettingsSource, warn: (message: string) => void) {
    let isTagEdit = false;
    const texts = new TextDocuments({
      create: TextDocument.create,
      update(text, changes, version) {
        isTagEdit = changes.some((change) => changesTag(text, change));
        return TextDocument.update(text, changes, version);
      },
    });
    texts.onDidChangeContent(({ document: text }) => {
      const { uri } = text;
      const known = this.open.get(uri);
      const document = known ?? new OpenDocument(text, new DocumentDecisions(uri, warn), settings);
      this.open.set(uri, document);
      document.noteChange('text');
      const isTyping = known !== undefined && !isTagEdit;
      this.announce(document, isTyping ? TYPING_PAUSE_MS : 0);
      clearTimeout(this.preparing);
      const isLong = text.getText().length > LONG_DOCUMENT;
      if (isLong) makeRoomForNewObjects();
      if (isLong || !isTyping) return;
      this.preparing = setTimeout(
        () => this.isOpen(document) && this.typed.fire(document),
        QUEUE_MS,
      );
    });
    texts.onDidClose(({ document }) => this.close(document.uri));
    texts.listen(connection);

    connection.onNotification(SetFileEnabled, ({ uri, enabled }) => {
      const document = this.open.get(uri);
      if (!document) return;
      document.enabled = enabled ?? undefined;
      this.announce(document);
    });
    connection.onDidChangeWatchedFiles(({ changes }) =>
      this.noteFileChanges(changes.map(({ uri }) => uri)),
    );
  }

  /** `mark` gets each change first, and `onDidChange` waits for it. It must not throw. */
  markWith(mark: (document: OpenDocument) => Promise<void>): void {
    this.mark = mark;
  }

  isOpen(document: OpenDocument): boolean {
    return this.open.get(document.uri) === document;
  }

  find(uri: string): OpenDocument | undefined {
    return this.open.get(uri);
  }

  /** Throws `InputError` if it is not open. */
  get(uri: string): OpenDocument {
    const document = this.open.get(uri);
    if (!document) throw new InputError('The document is no longer open. Open it and try again.');
    return document;
  }

  /** Nothing for a document that is closed, switched off, not in English or unreadable. */
  async marked(uri: string): Promise<Snapshot | undefined> {
    try {
      const document = this.get(uri);
      return (await document.status()) === 'active' ? await document.snapshot() : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  decide(uri: string, change: (decisions: Decision[]) => Decision[]): Promise<void> {
    return this.store(uri, (file) => ({ ...file, decisions: change(file.decisions) }));
  }

  async store(uri: string, change: (file: DecisionFile) => DecisionFile): Promise<void> {
    const document = this.get(uri);
    await document.decisions.update(change);
    document.noteChange('decisions');
    this.announce(document);
  }

  async undo(uri: string): Promise<boolean> {
    const document = this.get(uri);
    const isUndone = await document.decisions.undo();
    document.noteChange('decisions');
    this.announce(document);
    return isUndone;
  }

  noteFileChanges(uris: readonly string[]): void {
    for (const document of this.open.values()) {
      if (uris.filter((uri) => document.decisions.noteFileChange(uri)).length === 0) continue;
      document.noteChange('decisions');
      this.announce(document);
    }
  }

  /** For a document that is read from disk. */
  reread(uri: string): void {
    const document = this.open.get(uri);
    if (!document) return;
    document.noteChange('text');
    this.announce(document, TYPING_PAUSE_MS);
  }

  reloadSettings(): void {
    for (const document of this.open.values()) {
      document.noteChange('settings');
      this.announce(document);
    }
  }

  noteScores(document: OpenDocument): void {
    document.noteChange('scores');
    // Scores do not cut a pause short.
    if (!this.timers.has(document.uri)) this.announce(document);
  }

  forgetScores(): void {
    for (const document of this.open.values()) {
      document.scores.clear();
      this.noteScores(document);
    }
  }

  closeAll(): void {
    for (const uri of this.open.keys()) this.close(uri);
  }

  private close(uri: string): void {
    clearTimeout(this.timers.get(uri));
    this.timers.delete(uri);
    this.open.delete(uri);
    this.closed.fire(uri);
  }

  private announce(document: OpenDocument, delay = 0): void {
    if (!this.isOpen(document)) return;
    clearTimeout(this.timers.get(document.uri));
    const timer = setTimeout(() => void this.tell(document), delay);
    this.timers.set(document.uri, timer);
  }

  private async tell(document: OpenDocument): Promise<void> {
    this.timers.delete(document.uri);
    await this.mark?.(document);
    if (this.isOpen(document)) this.changed.fire(document);
  }
}

/** A whole tag comes or goes by a quick fix or a command, after which nobody types on. */
function changesTag(before: TextDocument, change: TextDocumentContentChangeEvent): boolean {
  if (!('range' in change)) return false;
  return [change.text, before.getText(change.range)].some((text) => findTagTokens(text).length > 0);
}
