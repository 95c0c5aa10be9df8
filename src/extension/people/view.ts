import * as vscode from 'vscode';
import { GetPerson, ListPeople, type PersonEntry } from '../../protocol/people';
import { fileNameOf } from '../documents';
import type { MarkStore } from '../marks/mark-store';
import { describeMarks } from '../marks/status-bar';
import type { Server } from '../server';
import { badgeOf, groupsOf } from './groups';
import { toTreeItem, type Node, type PersonNode } from './items';
import { rowsMeant } from './rows-meant';

/** Long enough for the editor to finish a change of tabs, and for a burst of marks to pass. */
const REST_MS = 80;
/** Out of sight the list is needed only for the badge, so it waits until typing has stopped. */
const HIDDEN_REST_MS = 1000;

/** The side view of everybody in the document at hand. */
export class PeopleView implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly getTreeItem = toTreeItem;
  private readonly view: vscode.TreeView<Node>;
  private readonly listeners: vscode.Disposable;
  private shown?: vscode.TextDocument;
  private listed?: Promise<PersonEntry[]>;
  private timer?: NodeJS.Timeout;
  private badgeTimer?: NodeJS.Timeout;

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

  chosen(commandArguments: readonly unknown[]): readonly Node[] {
    return rowsMeant(commandArguments, this.view.selection);
  }

  async getChildren(parent?: Node): Promise<Node[]> {
    if (parent?.kind === 'group') return parent.people;
    if (parent) return parent.kind === 'person' ? this.detailsOf(parent) : [];
    const document = this.shown;
    if (!document) return [];
    return groupsOf(await this.list()).map(({ label, isQuiet, members }) => {
      const people = members.map((person): PersonNode => ({ kind: 'person', document, person }));
      return { kind: 'group', label, isQuiet, people };
    });
  }

  dispose(): void {
    clearTimeout(this.timer);
    clearTimeout(this.badgeTimer);
    this.listed = undefined;
    this.listeners.dispose();
  }

  private refresh(): void {
    const isSame = this.shown === this.documentAtHand();
    const document = (this.shown = this.documentAtHand());
    const marks = document && this.marks.of(document);
    this.view.description = document && fileNameOf(document.uri);
    this.view.message =
      marks && marks.status !== 'active' ? describeMarks(marks).sentence : undefined;
    this.listed = undefined;
    clearTimeout(this.badgeTimer);
    const rest = isSame && !this.view.visible ? HIDDEN_REST_MS : 0;
    this.badgeTimer = setTimeout(() => void this.list(), rest);
    this.changed.fire();
  }

  /** Asks once for each refresh. The rows and the badge come from the one answer. */
  private list(): Promise<PersonEntry[]> {
    if (this.listed) return this.listed;
    const listed: Promise<PersonEntry[]> = this.ask().then((people) => {
      if (this.listed === listed) {
        this.view.badge = badgeOf(people ?? []);
        if (people?.length === 0) this.view.message = 'This file mentions nobody.';
      }
      return people ?? [];
    });
    return (this.listed = listed);
  }

  private async ask(): Promise<PersonEntry[] | undefined> {
    const document = this.shown;
    if (!document || this.marks.of(document)?.status !== 'active') return undefined;
    // A document that has just closed or broken brings new marks, and they say why.
    return this.server.request(ListPeople, { uri: document.uri.toString() }).catch(() => undefined);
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
