import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Range } from 'vscode-languageserver';
import type { Edit } from '../../core/edits/edit';
import { messageOf } from '../../core/errors';
import type { PreviewState, PreviewUpdate } from '../../protocol/preview';
import { ModelMissing } from '../models/engines';
import type { Translators } from '../models/translators';
import type { OpenDocument } from '../open-document';
import type { Snapshot } from '../snapshot';
import { readAids, type Aids } from './aids';
import type { DocumentEdits } from './document-edits';
import { RowQueue } from './queue';
import { orphanRowOf, revisedRows, rowsOf } from './rows';
import { Sheet } from './sheet';
import { stateOf } from './state';
import { TranslationMemo } from './translation-memo';

type Rows = Pick<PreviewUpdate, 'rows' | 'changed' | 'orphans'>;

/** A format looks over the whole file each time, so drafts are reviewed in bulk. */
const REVIEW_AFTER_MS = 250;

/** Keeps one document's preview translated. At most one run translates at a time. */
export class PreviewSession {
  sheet?: Sheet;
  private memo?: TranslationMemo;
  private readonly queue = new RowQueue();
  private visible?: Range;
  private run?: AbortController;
  private reviewTimer?: NodeJS.Timeout;
  private refreshes = 0;
  /** Whether the client has the rows of the sheet. */
  private isShown = false;
  private phase: PreviewState['phase'] | 'closed' = 'loading';
  private problem?: string;

  constructor(
    private readonly document: OpenDocument,
    private readonly edits: DocumentEdits,
    private readonly translators: Translators,
    private readonly send: (update: PreviewUpdate) => void,
  ) {}

  /** Starts, or goes on after a cancellation or a failure. */
  resume(visible?: Range): void {
    this.visible = visible ?? this.visible;
    this.isShown = false;
    if (!this.run) this.phase = 'loading';
    void this.refresh();
  }

  /** For when settings or models have changed. What the user cancelled stays cancelled. */
  restart(): void {
    if (this.phase !== 'cancelled') this.stop('loading');
    void this.refresh();
  }

  show(visible: Range): void {
    this.visible = visible;
    this.queue.arrange(this.sheet?.entries ?? [], visible);
  }

  cancel(): void {
    if (this.phase !== 'loading' && this.phase !== 'translating') return;
    this.stop('cancelled');
    if (this.sheet) this.report();
  }

  close(): void {
    clearTimeout(this.reviewTimer);
    this.stop('closed');
    this.sheet = undefined;
  }

  /** For a question that the user is waiting on. Its jobs must go to the memo at once. */
  makeWay(): void {
    this.queue.interrupt();
  }

  /** A sheet of its own for a version, with the drafts and findings that are known. */
  sheetFor(snapshot: Snapshot, aids: Aids, edits: readonly Edit[]) {
    const memo = this.memoFor({ snapshot, aids });
    const sheet = new Sheet(snapshot, aids, edits, memo === this.memo ? this.sheet : undefined);
    sheet.setKnownDrafts(memo);
    return { sheet, memo };
  }

  memoFor({ snapshot, aids: { glossary } }: Pick<Sheet, 'snapshot' | 'aids'>): TranslationMemo {
    if (this.memo?.fits(snapshot, glossary)) return this.memo;
    return new TranslationMemo(this.translators, snapshot, glossary);
  }

  /** Sends what has changed in the latest version, and translates what is new. */
  async refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    const isLatest = () => refresh === this.refreshes && this.phase !== 'closed';
    try {
      const snapshot = await this.document.snapshot();
      const aids = await readAids(snapshot);
      const edits = await this.edits.read(snapshot.language.code);
      if (isLatest()) this.adopt(snapshot, aids, edits);
    } catch (error) {
      if (!isLatest()) return;
      this.sheet = undefined;
      this.fail(error, { rows: [] });
    }
  }

  /** For when another window or program may have written to a file that the rows come from. */
  async rereadFiles(): Promise<void> {
    const { sheet } = this;
    const aids = sheet && (await readAids(sheet.snapshot));
    const isSame = aids?.glossary === sheet?.aids.glossary && aids?.problem === sheet?.aids.problem;
    await (isSame ? this.refreshEdits() : this.refresh());
  }

  /** Sends the rows whose edits have changed. */
  async refreshEdits(): Promise<void> {
    const language = this.sheet?.snapshot.language.code;
    const edits = language && (await this.edits.read(language));
    const { sheet } = this;
    if (!edits || sheet?.snapshot.language.code !== language) return;
    const changed = sheet.setEdits(edits);
    this.proceed(sheet, this.phase === 'failed', () => ({
      changed: rowsOf(sheet, [...changed, ...sheet.review.step(changed)]),
      orphans: sheet.orphans.map(orphanRowOf),
    }));
  }

  private adopt(snapshot: Snapshot, aids: Aids, edits: readonly Edit[]): void {
    const { sheet, memo } = this.sheetFor(snapshot, aids, edits);
    memo.prune(sheet.entries);
    // A model that failed would fail again at each keystroke; a text that did may now be readable.
    const hasFailed = this.phase === 'failed' && this.sheet !== undefined;
    if (memo !== this.memo) this.stop(this.phase);
    [this.sheet, this.memo] = [sheet, memo];
    sheet.review.step(sheet.entries.filter(({ sameAs }) => !sameAs));
    this.proceed(sheet, hasFailed, () => ({
      rows: this.isShown ? revisedRows(sheet) : rowsOf(sheet, sheet.entries),
      orphans: sheet.orphans.map(orphanRowOf),
    }));
    this.isShown = true;
  }

  /** Reports, and translates whatever waits unless something holds it back. */
  private proceed(sheet: Sheet, hasFailed: boolean, rows: () => Rows): void {
    const memo = this.memoFor(sheet);
    const isHeld = this.phase === 'cancelled' || hasFailed;
    this.queue.arrange(sheet.entries, this.visible);
    if (sheet.waiting === 0) this.stop('done');
    else if (!isHeld && this.phase !== 'needs-model') {
      this.phase = memo.device ? 'translating' : 'loading';
    }
    this.report(rows());
    this.reviewLater(0);
    if (!isHeld && this.phase !== 'done' && !this.run) void this.translateRest(memo);
  }

  private async translateRest(memo: TranslationMemo): Promise<void> {
    const { signal } = (this.run = new AbortController());
    try {
      await memo.load(signal);
      signal.throwIfAborted();
      if (this.phase !== 'translating') {
        this.phase = 'translating';
        this.report();
      }
      while (!signal.aborted && this.sheet) {
        await this.translateBatch(this.sheet, memo, signal);
        await letOthersRun();
      }
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private async translateBatch(sheet: Sheet, memo: TranslationMemo, signal: AbortSignal) {
    const { entries: batch, signal: interruption } = this.queue.next();
    const jobs = batch.map(({ settled }) => settled.job);
    const results = await memo
      .translate(jobs, AbortSignal.any([signal, interruption]))
      .catch((error: unknown) => {
        if (!interruption.aborted) throw error;
      });
    // After an edit these rows are gone, but the memo has kept the results for the new ones.
    if (!results || signal.aborted || sheet !== this.sheet) return;
    batch.forEach((entry, index) => results[index] && sheet.setMachine(entry, results[index]));
    if (sheet.waiting === 0) this.stop('done');
    const reviewed = sheet.waiting === 0 ? sheet.review.step(batch) : [];
    this.report({ changed: rowsOf(sheet, [...batch, ...reviewed]) });
    this.reviewLater(REVIEW_AFTER_MS);
  }

  private reviewLater(delay: number): void {
    if (this.reviewTimer || this.sheet?.review.isDone !== false) return;
    this.reviewTimer = setTimeout(() => {
      this.reviewTimer = undefined;
      const { sheet } = this;
      try {
        const changed = sheet ? rowsOf(sheet, sheet.review.step()) : [];
        if (changed.length > 0) this.report({ changed });
        this.reviewLater(0);
      } catch (error) {
        this.fail(error);
      }
    }, delay);
  }

  private stop(phase: PreviewSession['phase']): void {
    this.run?.abort();
    this.run = undefined;
    this.phase = phase;
  }

  private fail(error: unknown, rows?: Rows): void {
    this.stop(error instanceof ModelMissing ? 'needs-model' : 'failed');
    this.problem = messageOf(error);
    this.report(rows);
  }

  private report(rows: Rows = {}): void {
    const { phase, sheet, document, edits } = this;
    if (phase === 'closed') return;
    const state = stateOf({
      phase,
      sheet,
      edits,
      device: this.memo?.device,
      problem: this.problem,
    });
    const { version } = sheet?.snapshot.text ?? document;
    this.send({ uri: document.uri, version, state, ...rows });
  }
}
