import type { Connection, Position } from 'vscode-languageserver';
import { InputError, messageOf } from '../../core/errors';
import type { Window } from '../../core/people/classifier/windows';
import { TextVisible, type ClassifierState } from '../../protocol/messages';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import type { Snapshot } from '../snapshot';
import type { ClassifierRunner } from './runner';

/** Marks are redrawn this often while reading; less often in a long document, where it costs more. */
const REDRAW_MS = 400;
const REDRAW_MS_A_WINDOW = 3;
/** The first windows are those in view, or those that an edit changed. */
const DRAWN_AT_ONCE = 2;

/** Has the classifier read each document in the background, from the visible text onwards. */
export class ClassifierReading {
  private readonly runs = new WeakMap<OpenDocument, Promise<void>>();
  private readonly tops = new Map<string, Position>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: Documents,
    private readonly runner: ClassifierRunner,
  ) {
    connection.onNotification(
      TextVisible,
      ({ uri, visible }) => void this.tops.set(uri, visible.start),
    );
    documents.onDidType((document) => this.readAhead(document).catch(this.log));
    documents.onDidClose((uri) => this.tops.delete(uri));
  }

  /** Starts reading whatever is unread, and says how things stand. */
  async follow(document: OpenDocument, { scoredWindows }: Snapshot): Promise<ClassifierState> {
    const trouble = await this.runner.trouble();
    if (trouble) return trouble;
    if (scoredWindows === (await document.windows()).length) return { phase: 'ready' };
    this.run(document).catch(this.log);
    return { phase: 'reading' };
  }

  /** For what must not depend on timing: an export, or tagging everybody who is sure. */
  async finalSnapshot(document: OpenDocument): Promise<Snapshot> {
    if (!(await this.runner.trouble())) await this.run(document);
    return document.snapshot();
  }

  stop(): Promise<void> {
    return this.runner.reset();
  }

  /** After the model was installed or removed. */
  async restart(): Promise<void> {
    await this.runner.reset();
    this.documents.forgetScores();
  }

  private readonly log = (error: unknown): void => {
    if (!(error instanceof InputError)) this.connection.console.error(messageOf(error));
  };

  /** The model takes longer over an edit than the pause in typing lasts, so it does not wait. */
  private async readAhead(document: OpenDocument): Promise<void> {
    if (document.scores.isEmpty) return;
    if (!(await this.runner.trouble()) && (await document.status()) === 'active')
      await this.run(document);
  }

  private run(document: OpenDocument): Promise<void> {
    const run =
      this.runs.get(document) ?? this.readAll(document).finally(() => this.runs.delete(document));
    this.runs.set(document, run);
    return run;
  }

  /** Chooses each window afresh, so that one which an edit has replaced is never read. */
  private async readAll(document: OpenDocument): Promise<void> {
    let drawnAt = performance.now();
    let read = 0;
    let hasNews = false;
    try {
      while (this.documents.isOpen(document)) {
        const windows = await document.windows();
        const window = await this.next(document, windows);
        if (!window) break;
        const output = await this.runner.read(window.input);
        hasNews = true;
        if (!output) break;
        document.scores.add(window, output);
        const interval = Math.max(REDRAW_MS, REDRAW_MS_A_WINDOW * windows.length);
        if (++read > DRAWN_AT_ONCE && performance.now() < drawnAt + interval) continue;
        drawnAt = performance.now();
        this.documents.noteScores(document);
        hasNews = false;
      }
    } catch (error) {
      // The marks say why a document is unreadable.
      if (!(error instanceof InputError)) throw error;
    }
    if (hasNews) this.documents.noteScores(document);
  }

  private async next(
    document: OpenDocument,
    windows: readonly Window[],
  ): Promise<Window | undefined> {
    const top = await document.segmentAt(this.tops.get(document.uri) ?? { line: 0, character: 0 });
    const isUnread = (window: Window) => !document.scores.has(window);
    return (
      windows.find((window) => window.segment >= top && isUnread(window)) ??
      windows.findLast(isUnread)
    );
  }
}
