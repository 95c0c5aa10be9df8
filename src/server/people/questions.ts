import { basename } from 'node:path';
import type { Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { listQuestions, matchAnswers, writeQuestions } from '../../core/people/questions';
import { readAnswerFile } from '../../host/answer-file';
import { ExportQuestions, ImportAnswers } from '../../protocol/people';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import { reply, unlessAborted } from '../replies';

/** Both wait for the classifier, so that the client is not asked what it would have settled. */
export function serveQuestions(
  connection: Connection,
  documents: Documents,
  reading: ClassifierReading,
): void {
  const settled = (uri: string, signal: AbortSignal) =>
    unlessAborted(reading.finalSnapshot(documents.get(uri)), signal);
  const nameOf = (uri: string) => basename(URI.parse(uri).path);

  connection.onRequest(ExportQuestions, ({ uri }, token) =>
    reply(token, async (signal) => {
      const { source, analysis, settings } = await settled(uri, signal);
      const questions = listQuestions(source, analysis, nameOf(uri));
      return { csv: writeQuestions(questions, settings.csvSeparator), count: questions.length };
    }),
  );
  connection.onRequest(ImportAnswers, ({ uri, path }, token) =>
    reply(token, async (signal) => {
      const answers = await readAnswerFile(path);
      const { source, analysis } = await settled(uri, signal);
      const { store, taken, problems } = matchAnswers(answers, source, analysis, nameOf(uri));
      const files = new Set(answers.map(({ file }) => file));
      if (taken > 0) await documents.store(uri, store);
      else if (answers.length > 0 && problems.length === 0) {
        problems.push(`These answers are for ${[...files].join(', ')}, not for ${nameOf(uri)}.`);
      }
      return { taken, problems };
    }),
  );
}
