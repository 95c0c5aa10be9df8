import * as vscode from 'vscode';
import { GetPerson, ListPeople, type PersonEntry } from '../../protocol/people';
import { fileNameOf } from '../documents';
import { waitsForUser, type MarkStore } from '../marks/mark-store';
import { describeMarks } from '../marks/status-bar';
import type { Server } from '../server';
import { toTreeItem, type Node, type PersonNode } from './items';

/** Long enough for the editor to finish a change of tabs, and for a burst of marks to pass. */
const REST_MS = 80;

const GROUPS: [string, (person: PersonEntry) => boolean][] = [
  ['Undecided', waitsForUser],
  ['Decided', ({ state }) => state === 'chosen' || state === 'inferred'],
  ['No gender needed', ({ state }) => state === 'indifferent'],
];

/** The side view of everybody in the document at hand. It asks the server only while in sight. */
export class PeopleView implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly getTreeItem = toTreeItem;
  private readonly view: vscode.TreeView<Node>;
  private readonly listeners: vscode.Disposable;
  private shown?: vscode.TextDocument;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly server: Server,
    private readonly marks: MarkStore,
    private readonly documentAtHand: () => vscode.TextDocument | undefined,
  ) {
    this.view = vscode.window.createTreeView('genus.people', {
      treeDataProvider: this,
      canSelectMany: true,
    });
    let isStale = false;
    const follow = (marked?: string) => {
      isStale ||= marked === this.shown?.uri.toString();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        if (isStale || documentAtHand() !== this.shown) this.refresh();
        isStale = false;
      }, REST_MS);
    };
    this.listeners = vscode.Disposable.from(
      this.view,
      this.changed,
      marks.onDidChange(follow),
      vscode.window.onDidChangeActiveTextEditor(() => follow()),
      vscode.window.tabGroups.onDidChangeTabs(() => follow()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => follow()),
    );
    follow();
  }

  /** Those whom a command is for: the selection, unless the user clicked on somebody outside it. */
  chosen(clicked?: Node): readonly Node[] {
    const { selection } = this.view;
    return clicked && !selection.includes(clicked) ? [clicked] : selection;
  }

  async getChildren(parent?: Node): Promise<Node[]> {
    if (parent?.kind === 'group') return parent.people;
    if (parent) return parent.kind === 'person' ? this.detailsOf(parent) : [];
    const document = this.shown;
    if (!document || this.marks.of(document)?.status !== 'active') return [];
    // A document that has just closed or broken brings new marks, and they say why.
    const people = await this.server
      .request(ListPeople, { uri: document.uri.toString() })
      .catch(() => undefined);
    if (document === this.shown && people?.length === 0)
      this.view.message = 'This file mentions nobody.';
    return GROUPS.flatMap(([label, belongs], index): Node[] => {
      const own = (people ?? [])
        .filter(belongs)
        .map((person): PersonNode => ({ kind: 'person', document, person }));
      const isQuiet = index === GROUPS.length - 1;
      return own.length > 0 ? [{ kind: 'group', label, isQuiet, people: own }] : [];
    });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private refresh(): void {
    const document = (this.shown = this.documentAtHand());
    const marks = document && this.marks.of(document);
    const { sentence = '' } = marks ? describeMarks(marks) : {};
    this.view.description = document && fileNameOf(document.uri);
    this.view.message = marks && marks.status !== 'active' ? sentence : undefined;
    this.view.badge = { value: marks?.openPeople ?? 0, tooltip: sentence };
    this.changed.fire();
  }

  private async detailsOf(owner: PersonNode): Promise<Node[]> {
    const params = { uri: owner.document.uri.toString(), id: owner.person.id };
    const { evidence = [], mentions = [] } =
      (await this.server.request(GetPerson, params).catch(() => undefined)) ?? {};
    return [
      ...evidence.map((each): Node => ({ kind: 'evidence', owner, ...each })),
      ...mentions.map((each): Node => ({ kind: 'mention', owner, ...each })),
    ];
  }
}
