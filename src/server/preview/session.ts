import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Range } from 'vscode-languageserver';
import { messageOf } from '../../core/errors';
import { PARTIES, type Party } from '../../core/voices/voices';
import type { PreviewUpdate, PreviewState } from '../../protocol/preview';
import { ModelMissing, type Translators } from '../models/translators';
import type { OpenDocument } from '../open-document';
import type { Snapshot } from '../snapshot';
import { RowQueue } from './queue';
import { entriesOf, withTranslation, type Entry } from './rows';
import { TranslationMemo } from './translation-memo';

/** The rows of one snapshot. */
interface Sheet {
  snapshot: Snapshot;
  memo: TranslationMemo;
  entries: Entry[];
  done: number;
  unset: Set<Party>;
}

/** Keeps one document's preview translated. At most one run translates at a time. */
export class PreviewSession {
  private sheet?: Sheet;
  private readonly queue = new RowQueue();
  private visible?: Range;
  private run?: AbortController;
  private refreshes = 0;
  private phase: PreviewState['phase'] | 'closed' = 'loading';
  private problem?: string;

  constructor(
    private readonly document: OpenDocument,
    private readonly translators: Translators,
    private readonly send: (update: PreviewUpdate) => void,
  ) {}

  /** Starts, or goes on after a cancellation or a failure. */
  resume(visible?: Range): void {
    this.visible = visible ?? this.visible;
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
    this.stop('closed');
  }

  memoFor(snapshot: Snapshot): TranslationMemo {
    const memo = this.sheet?.memo;
    return memo?.fits(snapshot) ? memo : new TranslationMemo(this.translators, snapshot);
  }

  find(rowId: string): (Entry & Pick<Sheet, 'memo'>) | undefined {
    const entry = this.sheet?.entries.find(({ row }) => row.id === rowId);
    return entry && this.sheet && { ...entry, memo: this.sheet.memo };
  }

  /** Sends every row of the latest version, and translates those that are new. */
  async refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    const isLatest = () => refresh === this.refreshes && this.phase !== 'closed';
    try {
      const snapshot = await this.document.snapshot();
      if (isLatest()) this.adopt(snapshot);
    } catch (error) {
      if (!isLatest()) return;
      this.sheet = undefined;
      this.fail(error, { rows: [] });
    }
  }

  private adopt(snapshot: Snapshot): void {
    const memo = this.memoFor(snapshot);
    const entries = entriesOf(snapshot);
    let done = 0;
    const unset = new Set<Party>();
    memo.keepOnly(entries.map(({ job }) => job)).forEach((result, index) => {
      const entry = entries[index];
      if (!entry || !result) return;
      entry.row = withTranslation(entry.row, result);
      for (const party of result.unset ?? []) unset.add(party);
      done++;
    });
    // A model that failed would fail again at each keystroke; a text that did may now be readable.
    const isHeld = this.phase === 'cancelled' || (this.phase === 'failed' && this.sheet);
    if (memo !== this.sheet?.memo) this.stop(this.phase);
    this.sheet = { snapshot, memo, entries, done, unset };
    this.queue.arrange(entries, this.visible);
    if (done === entries.length) this.stop('done');
    else if (!isHeld && this.phase !== 'needs-model') {
      this.phase = memo.device ? 'translating' : 'loading';
    }
    this.report({ rows: entries.map(({ row }) => row) });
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
        await this.translateBatch(this.sheet, signal);
        await letOthersRun();
      }
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private async translateBatch(sheet: Sheet, signal: AbortSignal): Promise<void> {
    const batch = this.queue.next();
    const results = await sheet.memo.translate(
      batch.map(({ job }) => job),
      signal,
    );
    // After an edit these rows are gone, but the memo has kept the results for the new ones.
    if (signal.aborted || sheet !== this.sheet) return;
    batch.forEach((entry, index) => {
      const result = results[index];
      if (result) entry.row = withTranslation(entry.row, result);
      for (const party of result?.unset ?? []) sheet.unset.add(party);
    });
    sheet.done += batch.length;
    if (sheet.done === sheet.entries.length) this.stop('done');
    this.report({ changed: batch.map(({ row }) => row) });
  }

  private stop(phase: PreviewSession['phase']): void {
    this.run?.abort();
    this.run = undefined;
    this.phase = phase;
  }

  private fail(error: unknown, rows?: Pick<PreviewUpdate, 'rows'>): void {
    this.stop(error instanceof ModelMissing ? 'needs-model' : 'failed');
    this.problem = messageOf(error);
    this.report(rows);
  }

  private report(rows: Pick<PreviewUpdate, 'rows' | 'changed'> = {}): void {
    const { phase, sheet, document } = this;
    if (phase === 'closed') return;
    const state: PreviewState = {
      phase,
      model: sheet?.snapshot.settings.model ?? '',
      done: sheet?.done ?? 0,
      total: sheet?.entries.length ?? 0,
      unset: PARTIES.filter((party) => sheet?.unset.has(party)),
      device: sheet?.memo.device,
      problem: phase === 'failed' ? this.problem : undefined,
    };
    const version = sheet?.snapshot.text.version ?? document.version;
    this.send({ uri: document.uri, version, state, ...rows });
  }
}
