import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { completeTargets } from '../../core/edits/complete';
import { writeSettled } from '../../core/edits/write';
import { InputError } from '../../core/errors';
import type { SourceDocument } from '../../core/formats/segment';
import type { SentenceJob } from '../../core/translation/sentence';
import { addToMemory } from '../../host/memory-file';
import { readSourceFile, type SourceFile } from '../../host/source-file';
import type { ExportResult } from '../../protocol/preview';
import { sourcePathOf } from '../../protocol/sources';
import { isCopy } from '../models/translators';
import type { Snapshot } from '../snapshot';
import { isFlagged } from './rows';
import type { Sheet } from './sheet';
import type { TranslationMemo } from './translation-memo';

const LOST_LETTER = '\uFFFD';

/** Translates the whole of one version, whatever is typed in the meantime. */
export async function exportTranslation(
  sheet: Sheet,
  memo: TranslationMemo,
  signal: AbortSignal,
): Promise<ExportResult> {
  const { snapshot, entries } = sheet;
  const { format, language, settings } = snapshot;
  const file = snapshot.file ?? (await fileOnDisk(snapshot));
  await translateRest(sheet, memo, signal);
  for (; !sheet.review.isDone; await letOthersRun(undefined, { signal })) sheet.review.step();
  const settled = entries.map((entry) => entry.settled);
  const isUnchanged =
    isCopy(settings) &&
    !format.bilingual &&
    settled.every(({ origin }) => origin !== 'edit' && origin !== 'memory');
  const content = writeSettled(
    asSaved(snapshot, file),
    settled,
    isUnchanged ? undefined : language.code,
  );
  const { bytes, notice } = (await file?.toBytes(content)) ?? { bytes: Buffer.from(content) };
  return {
    bytes: Buffer.from(bytes).toString('base64'),
    notice,
    language: language.code,
    flagged: entries.filter((entry) => isFlagged(sheet, entry)).length,
    orphans: sheet.orphans.length,
  };
}

export async function exportMemory({ entries, snapshot }: Sheet, path: string) {
  const confirmed = entries
    .map(({ settled }) => settled)
    .filter(({ confirmed, target }) => confirmed && target?.text.trim());
  if (confirmed.length === 0) throw new InputError('No sentence is confirmed yet.');
  const added = await addToMemory(path, confirmed, snapshot.language.code);
  return { confirmed: confirmed.length, added };
}

async function translateRest(sheet: Sheet, memo: TranslationMemo, signal: AbortSignal) {
  const translator = {
    translate: (jobs: readonly SentenceJob[]) => memo.translate(jobs, signal),
  };
  const completed = await completeTargets(
    sheet.entries.map(({ settled }) => settled),
    () => memo.load(signal).then(() => translator),
    { onShare: () => undefined, signal },
  );
  sheet.entries.forEach((entry, index) => {
    const machine = completed[index]?.candidates.machine;
    if (machine && !entry.settled.candidates.machine) sheet.setMachine(entry, machine);
  });
}

async function fileOnDisk({ text, format }: Snapshot): Promise<SourceFile | undefined> {
  const path = sourcePathOf(text.uri);
  if (!path || !existsSync(path)) return undefined;
  const file = await readSourceFile(path, format);
  if (text.getText().includes(LOST_LETTER) && !file.content.includes(LOST_LETTER)) {
    throw new InputError(
      `${basename(path)} is saved in ${file.encoding?.name} but was opened in another encoding, which loses letters. Use "Change File Encoding" to reopen it, then export again.`,
    );
  }
  return file;
}

/** The editor makes all of a file's line ends alike, and the client's bytes must stay. */
function asSaved(snapshot: Snapshot, file?: SourceFile): SourceDocument {
  const { source, format, language } = snapshot;
  if (!file || snapshot.file || file.content === source.content) return source;
  const evened = (content: string) => content.replace(/\r\n?/g, '\n');
  if (evened(file.content) !== evened(source.content)) return source;
  const saved = format.parse(file.content, { language: language.code });
  const textsOf = ({ segments }: SourceDocument) => segments.map(({ text }) => text).join('\0');
  return textsOf(saved) === textsOf(source) ? saved : source;
}
