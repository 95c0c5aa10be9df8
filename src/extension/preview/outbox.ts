import * as vscode from 'vscode';
import { queueChange, type Revision } from '../../core/edits/edit';
import { SaveEdits, type UnsavedChange } from '../../protocol/preview';
import { asText } from '../commands';
import type { Server } from '../server';
import { OrderedStorage } from './ordered-storage';

const KEY_PREFIX = 'unsavedEdit ';
const GATHER_MS = 200;

interface Kept {
  uri: string;
  change: UnsavedChange;
}

/** One document's changes on their way to its edits file. */
interface Tray {
  waiting: Map<string, UnsavedChange>;
  turn: Promise<unknown>;
  timer?: NodeJS.Timeout;
  problem?: string;
}

/**
 * Holds each change to an edit until it is in its file. A copy lies in the editor's own storage,
 * which outlives a crash, a reload, a read-only folder and a document that has no file.
 */
export class Outbox implements vscode.Disposable {
  private readonly trays = new Map<string, Tray>();
  private readonly taken = new vscode.EventEmitter<{ uri: string; revisions: Revision[] }>();
  /** Fires once the server's rows show these changes, stored or not. */
  readonly onDidTake = this.taken.event;
  private readonly listeners: vscode.Disposable;
  private readonly ofAllWindows: OrderedStorage;
  private readonly ofWindow: OrderedStorage;

  constructor(
    private readonly server: Server,
    storage: Pick<vscode.ExtensionContext, 'globalState' | 'workspaceState'>,
  ) {
    this.ofAllWindows = new OrderedStorage(storage.globalState);
    this.ofWindow = new OrderedStorage(storage.workspaceState);
    this.listeners = vscode.Disposable.from(
      this.taken,
      server.onDidStart(() => {
        const uris = new Set(this.kept(this.ofAllWindows).map(({ uri }) => uri));
        for (const uri of uris) this.flushSoon(uri);
      }),
      vscode.workspace.onDidSaveTextDocument((document) => this.followUntitled(document)),
    );
  }

  add(uri: string, change: UnsavedChange): void {
    const { waiting } = this.trayOf(uri);
    queueChange(waiting, change);
    this.keep(uri, waiting.get(change.id) ?? change);
    this.flushSoon(uri);
  }

  /** Whatever fails is sent again with the next change, and when the server has started. */
  flushSoon(uri: string): void {
    this.trayOf(uri).timer ??= setTimeout(() => this.flush(uri).catch(() => undefined), GATHER_MS);
  }

  /** Ends when the server has every change. Throws if it cannot be reached. */
  flush(uri: string): Promise<void> {
    const tray = this.trayOf(uri);
    clearTimeout(tray.timer);
    tray.timer = undefined;
    const sent = tray.turn.then(() => this.send(uri, tray));
    tray.turn = sent.catch(() => undefined);
    return sent;
  }

  /** Sends changes to their documents' new addresses, once `moveFiles` has run with none under way. */
  async readdress(
    newAddressOf: (uri: string) => string | undefined,
    moveFiles: () => Promise<void>,
  ): Promise<void> {
    const known = [...this.trays.keys(), ...this.kept(this.ofAllWindows).map(({ uri }) => uri)];
    const moves = [...new Set(known)].flatMap((from) => {
      const to = newAddressOf(from);
      return to ? [{ from, to }] : [];
    });
    const trays = moves.flatMap(({ from, to }) => [this.trayOf(from), this.trayOf(to)]);
    const moved = Promise.all(trays.map(({ turn }) => turn))
      .then(moveFiles)
      .finally(() => moves.forEach(({ from, to }) => this.move(from, to)));
    for (const tray of trays) tray.turn = moved.catch(() => undefined);
    await moved;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async send(uri: string, tray: Tray): Promise<void> {
    const changes = this.waitingFor(uri);
    if (changes.length === 0) return;
    const { isStored, problem } = await this.server.request(SaveEdits, { uri, changes });
    for (const change of isStored ? changes : []) {
      if (tray.waiting.get(change.id)?.saved !== change.saved) continue;
      tray.waiting.delete(change.id);
      this.storageOf(uri).set(KEY_PREFIX + change.id, undefined);
    }
    // Another window writes the whole storage as it last saw it, so what is left goes in again.
    for (const change of tray.waiting.values()) this.keep(uri, change);
    if (problem && problem !== tray.problem) {
      const advice = 'The editor keeps your edits until they can be saved.';
      void vscode.window.showWarningMessage(asText(`${problem} ${advice}`));
    }
    tray.problem = problem;
    this.taken.fire({ uri, revisions: changes.map(({ id, saved }) => ({ id, saved })) });
  }

  private keep(uri: string, change: UnsavedChange): void {
    this.storageOf(uri).set(KEY_PREFIX + change.id, { uri, change } satisfies Kept);
  }

  private waitingFor(uri: string): UnsavedChange[] {
    const { waiting } = this.trayOf(uri);
    for (const kept of this.kept(this.storageOf(uri))) {
      if (kept.uri === uri) queueChange(waiting, kept.change);
    }
    return [...waiting.values()];
  }

  /** The editor saves an untitled document by writing its text to a new one. */
  private followUntitled(saved: vscode.TextDocument): void {
    const wordsOf = (document: vscode.TextDocument) => document.getText().replace(/\s+/g, '');
    for (const untitled of vscode.workspace.textDocuments.filter((each) => each.isUntitled)) {
      const uri = untitled.uri.toString();
      const hasChanges = this.waitingFor(uri).length > 0;
      if (hasChanges && wordsOf(untitled) === wordsOf(saved)) this.move(uri, saved.uri.toString());
    }
  }

  private move(from: string, to: string): void {
    const changes = this.waitingFor(from);
    this.trayOf(from).waiting.clear();
    for (const change of changes) {
      this.storageOf(from).set(KEY_PREFIX + change.id, undefined);
      this.add(to, change);
    }
  }

  private kept(storage: OrderedStorage): Kept[] {
    return storage.startingWith<Kept>(KEY_PREFIX);
  }

  /** Every window has an Untitled-1 of its own. */
  private storageOf(uri: string): OrderedStorage {
    return uri.startsWith('untitled:') ? this.ofWindow : this.ofAllWindows;
  }

  private trayOf(uri: string): Tray {
    const tray = this.trays.get(uri) ?? { waiting: new Map(), turn: Promise.resolve() };
    this.trays.set(uri, tray);
    return tray;
  }
}
