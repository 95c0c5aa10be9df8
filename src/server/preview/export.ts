import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { writeSettled } from '../../core/edits/write';
import { InputError } from '../../core/errors';
import type { SourceDocument } from '../../core/formats/segment';
import { readSourceFile, type SourceFile } from '../../host/source-file';
import type { ExportResult } from '../../protocol/preview';
import { sourcePathOf } from '../../protocol/sources';
import { COPY_MODEL, ModelMissing } from '../models/translators';
import type { Snapshot } from '../snapshot';
import { BATCH } from './queue';
import { flagsOf } from './rows';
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
  await translateRest(sheet, memo, signal).catch((error: unknown) => {
    // The drafts beside outdated edits are not worth a download.
    const isWhole = entries.every(({ settled }) => settled.target || !settled.needsMachine);
    if (!(error instanceof ModelMissing && isWhole)) throw error;
  });
  for (; !sheet.isReviewed; await letOthersRun(undefined, { signal })) sheet.review();
  const settled = entries.map((entry) => entry.settled);
  const isCopy =
    settings.model === COPY_MODEL &&
    !format.bilingual &&
    settled.every(({ origin }) => origin !== 'edit' && origin !== 'memory');
  const content = writeSettled(
    asSaved(snapshot, file),
    settled,
    isCopy ? undefined : language.code,
  );
  const { bytes, notice } = (await file?.toBytes(content)) ?? { bytes: Buffer.from(content) };
  return {
    bytes: Buffer.from(bytes).toString('base64'),
    notice,
    language: language.code,
    flagged: entries.filter((entry) => flagsOf(entry).length > 0).length,
    orphans: sheet.orphans.length,
  };
}

async function translateRest(sheet: Sheet, memo: TranslationMemo, signal: AbortSignal) {
  const waiting = sheet.entries.filter(({ settled }) => settled.needsMachine);
  for (let done = 0; done < waiting.length; done += BATCH) {
    const batch = waiting.slice(done, done + BATCH);
    const jobs = batch.map(({ settled }) => settled.job);
    const results = await memo.translate(jobs, signal);
    batch.forEach((entry, index) => results[index] && sheet.setMachine(entry, results[index]));
  }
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
