import type { Connection } from 'vscode-languageserver';
import { InputError, messageOf } from '../../core/errors';
import { GENDERS } from '../../core/gender';
import { withGender } from '../../core/translation/plan';
import {
  CancelPreview,
  ClosePreview,
  ExportTranslation,
  GetVariants,
  OpenPreview,
  PreviewChanged,
  PreviewVisible,
  type PreviewUpdate,
} from '../../protocol/preview';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import type { Translators } from '../models/translators';
import type { OpenDocument } from '../open-document';
import { post, reply, unlessAborted } from '../replies';
import { exportTranslation } from './export';
import { toRuns } from './runs';
import { PreviewSession } from './session';
import { TranslationMemo } from './translation-memo';

export function servePreviews(
  connection: Connection,
  documents: Documents,
  translators: Translators,
  reading: ClassifierReading,
): { restartAll(): void } {
  const sessions = new Map<string, PreviewSession>();
  const send = (update: PreviewUpdate) =>
    post(() => connection.sendNotification(PreviewChanged, update));
  const close = (uri: string) => {
    sessions.get(uri)?.close();
    sessions.delete(uri);
  };
  // Where marks are switched off, nothing else has the classifier read the document.
  const classify = (document: OpenDocument) =>
    void reading.finalSnapshot(document).catch(() => undefined);

  connection.onNotification(OpenPreview, ({ uri, visible }) => {
    try {
      const session =
        sessions.get(uri) ?? new PreviewSession(documents.get(uri), translators, send);
      sessions.set(uri, session);
      session.resume(visible);
      classify(documents.get(uri));
    } catch (error) {
      const problem = messageOf(error);
      send({ uri, version: 0, state: { phase: 'failed', model: '', done: 0, total: 0, problem } });
    }
  });
  connection.onNotification(PreviewVisible, ({ uri, visible }) => sessions.get(uri)?.show(visible));
  connection.onNotification(CancelPreview, ({ uri }) => sessions.get(uri)?.cancel());
  connection.onNotification(ClosePreview, ({ uri }) => close(uri));
  documents.onDidChange((document) => {
    if (sessions.has(document.uri)) classify(document);
    return sessions.get(document.uri)?.refresh();
  });
  documents.onDidClose(close);

  connection.onRequest(GetVariants, ({ uri, row, person }, token) =>
    reply(token, async (signal) => {
      const entry = sessions.get(uri)?.find(row);
      if (!entry?.job.people[person]) throw new InputError('This sentence has changed. Try again.');
      const jobs = GENDERS.map((gender) => withGender(entry.job, person, gender));
      const results = await entry.memo.translate(jobs, signal);
      const [feminine = [], masculine = []] = results.map((each) =>
        toRuns(each.target, each.people),
      );
      return { feminine, masculine };
    }),
  );

  connection.onRequest(ExportTranslation, ({ uri }, token) =>
    reply(token, async (signal) => {
      const snapshot = await unlessAborted(reading.finalSnapshot(documents.get(uri)), signal);
      const memo =
        sessions.get(uri)?.memoFor(snapshot) ?? new TranslationMemo(translators, snapshot);
      const result = await exportTranslation(snapshot, memo, signal);
      void sessions.get(uri)?.refresh();
      return result;
    }),
  );

  return { restartAll: () => sessions.forEach((session) => session.restart()) };
}
