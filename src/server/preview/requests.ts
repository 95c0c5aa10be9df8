import type { Connection } from 'vscode-languageserver';
import { InputError, messageOf } from '../../core/errors';
import { GENDERS } from '../../core/gender';
import { withGender } from '../../core/translation/plan';
import {
  CancelPreview,
  ClosePreview,
  ExportMemory,
  ExportTranslation,
  GetVariants,
  OpenPreview,
  PreviewChanged,
  PreviewVisible,
  RereadPreviewFiles,
  SaveEdits,
  type PreviewUpdate,
  type UnsavedChange,
} from '../../protocol/preview';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import type { Translators } from '../models/translators';
import type { OpenDocument } from '../open-document';
import { post, reply, unlessAborted } from '../replies';
import { readAids } from './aids';
import { DocumentEdits } from './document-edits';
import { exportMemory, exportTranslation } from './export';
import { draftRuns } from './rows';
import { PreviewSession } from './session';
import { Sheet } from './sheet';
import { TranslationMemo } from './translation-memo';

const CUES_ONLY = 'The classifier failed, so only plain cues count.';

export function servePreviews(
  connection: Connection,
  documents: Documents,
  translators: Translators,
  reading: ClassifierReading,
): { restartAll(): void } {
  const sessions = new Map<string, PreviewSession>();
  const editsByUri = new Map<string, DocumentEdits>();
  const editsOf = (uri: string) => {
    const edits = editsByUri.get(uri) ?? new DocumentEdits(uri);
    editsByUri.set(uri, edits);
    return edits;
  };
  const send = (update: PreviewUpdate) =>
    post(() => connection.sendNotification(PreviewChanged, update));
  const close = (uri: string) => {
    sessions.get(uri)?.close();
    sessions.delete(uri);
  };
  // Where marks are switched off, nothing else has the classifier read the document.
  const classify = (document: OpenDocument) =>
    void reading.finalSnapshot(document).catch(() => undefined);
  /** For what is delivered: it waits for the classifier, and goes without no file of the user's. */
  const finalSheet = async (uri: string, signal: AbortSignal) => {
    const snapshot = await unlessAborted(reading.finalSnapshot(documents.get(uri)), signal);
    const edits = await editsOf(uri).read(snapshot.language.code);
    const aids = await readAids(snapshot);
    const problem = editsOf(uri).readProblem ?? aids.problem;
    if (problem) throw new InputError(`${problem} Nothing was exported.`);
    return (
      sessions.get(uri)?.sheetFor(snapshot, aids, edits) ?? {
        sheet: new Sheet(snapshot, aids, edits),
        memo: new TranslationMemo(translators, snapshot, aids.glossary),
      }
    );
  };

  connection.onNotification(OpenPreview, ({ uri, visible }) => {
    try {
      const session =
        sessions.get(uri) ??
        new PreviewSession(documents.get(uri), editsOf(uri), translators, send);
      sessions.set(uri, session);
      session.resume(visible);
      classify(documents.get(uri));
    } catch (error) {
      const problem = messageOf(error);
      send({ uri, version: 0, state: { phase: 'failed', model: '', done: 0, total: 0, problem } });
    }
  });
  connection.onNotification(PreviewVisible, ({ uri, visible }) => sessions.get(uri)?.show(visible));
  connection.onNotification(RereadPreviewFiles, ({ uri }) => sessions.get(uri)?.rereadFiles());
  connection.onNotification(CancelPreview, ({ uri }) => sessions.get(uri)?.cancel());
  connection.onNotification(ClosePreview, ({ uri }) => close(uri));
  documents.onDidChange((document) => {
    if (sessions.has(document.uri)) classify(document);
    return sessions.get(document.uri)?.refresh();
  });
  documents.onDidClose((uri) => {
    close(uri);
    editsByUri.delete(uri);
  });

  connection.onRequest(SaveEdits, ({ uri, changes }, token) =>
    reply(token, async () => {
      const edits = editsOf(uri);
      const sheet = sessions.get(uri)?.sheet;
      const isStored = await edits.save(changes.map((each) => withLookalike(each, sheet)));
      await sessions.get(uri)?.refreshEdits();
      return { isStored, problem: edits.saveProblem };
    }),
  );

  connection.onRequest(GetVariants, ({ uri, row, person }, token) =>
    reply(token, async (signal) => {
      const session = sessions.get(uri);
      const settled = session?.sheet?.find(row)?.settled;
      if (!session?.sheet || !settled?.job.people[person]) {
        throw new InputError('This sentence has changed. Try again.');
      }
      if (settled.existing || settled.locked) return { feminine: [], masculine: [] };
      const jobs = GENDERS.map((gender) => withGender(settled.job, person, gender));
      const memo = session.memoFor(session.sheet);
      if (!jobs.every((job) => memo.known(job))) session.makeWay();
      const results = await translators.whileNeeded(() => memo.translate(jobs, signal));
      const [feminine = [], masculine = []] = results.map((each, index) =>
        draftRuns(settled, each, results[1 - index]?.target.text),
      );
      return { feminine, masculine };
    }),
  );

  connection.onRequest(ExportTranslation, ({ uri }, token) =>
    reply(token, (signal) =>
      translators.whileNeeded(async () => {
        const { sheet, memo } = await finalSheet(uri, signal);
        const { phase, problem } = await reading.follow(documents.get(uri), sheet.snapshot);
        const warning = phase === 'failed' && `${CUES_ONLY} ${problem}`;
        const result = await exportTranslation(sheet, memo, signal);
        void sessions.get(uri)?.refresh();
        const notice = [result.notice, warning].filter(Boolean).join(' ');
        return notice ? { ...result, notice } : result;
      }),
    ),
  );

  connection.onRequest(ExportMemory, ({ uri, path }, token) =>
    reply(token, async (signal) => exportMemory((await finalSheet(uri, signal)).sheet, path)),
  );

  return { restartAll: () => sessions.forEach((session) => session.restart()) };
}

/** With no document to compare, any sentence may have been there before. */
function withLookalike(change: UnsavedChange, sheet?: Sheet): UnsavedChange {
  const { content } = change;
  if (!content || content.lookalike !== undefined) return change;
  return { ...change, content: { ...content, lookalike: sheet ? sheet.lookalikeOf(content) : 1 } };
}
