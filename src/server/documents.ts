import { Emitter, TextDocuments, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { InputError } from '../core/errors';
import type { DecisionFile } from '../core/people/decision-json';
import type { Decision } from '../core/people/decisions';
import { SetFileEnabled } from '../protocol/messages';
import { DocumentDecisions } from './document-decisions';
import { OpenDocument } from './open-document';
import type { SettingsSource } from './settings-source';
import type { Snapshot } from './snapshot';

const TYPING_PAUSE_MS = 120;

/** The open documents, and when each needs another look. */
export class Documents {
  private readonly open = new Map<string, OpenDocument>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly changed = new Emitter<OpenDocument>();
  private readonly closed = new Emitter<string>();
  /** Fires once typing pauses, and at once for any other change. */
  readonly onDidChange = this.changed.event;
  readonly onDidClose = this.closed.event;

  constructor(connection: Connection, settings: SettingsSource, warn: (message: string) => void) {
    const texts = new TextDocuments(TextDocument);
    texts.onDidChangeContent(({ document: text }) => {
      const { uri } = text;
      const known = this.open.get(uri);
      const document = known ?? new OpenDocument(text, new DocumentDecisions(uri, warn), settings);
      this.open.set(uri, document);
      document.noteChange('text');
      this.announce(document, known ? TYPING_PAUSE_MS : 0);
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

  isOpen(document: OpenDocument): boolean {
    return this.open.get(document.uri) === document;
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
    this.announce(document);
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
    this.timers.set(
      document.uri,
      setTimeout(() => this.changed.fire(document), delay),
    );
  }
}
