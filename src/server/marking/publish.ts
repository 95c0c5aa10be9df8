import type { Connection, Diagnostic } from 'vscode-languageserver';
import { messageOf } from '../../core/errors';
import { MarksChanged, type DocumentMarks } from '../../protocol/messages';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { post } from '../replies';
import { diagnosticsOf, unreadableDiagnostic } from './diagnostics';
import { marksOf } from './marks';

type Findings = Omit<DocumentMarks, 'uri'> & { diagnostics: Diagnostic[] };

/** Keeps each document's diagnostics and marks current. */
export function publishMarks(
  connection: Connection,
  documents: Documents,
  reading: ClassifierReading,
): void {
  const latest = new WeakMap<OpenDocument, Promise<Findings>>();
  documents.onDidChange(async (document) => {
    const search = findingsOf(document, reading);
    latest.set(document, search);
    const { diagnostics, ...marks } = await search;
    if (latest.get(document) !== search || !documents.isOpen(document)) return;
    const { uri } = document;
    post(() => connection.sendDiagnostics({ uri, version: marks.version, diagnostics }));
    post(() => connection.sendNotification(MarksChanged, { uri, ...marks }));
  });
  documents.onDidClose((uri) => post(() => connection.sendDiagnostics({ uri, diagnostics: [] })));
}

async function findingsOf(document: OpenDocument, reading: ClassifierReading): Promise<Findings> {
  const none = { diagnostics: [], marks: [], openPeople: 0 };
  try {
    const status = await document.status();
    if (status !== 'active') return { ...none, status, version: document.version };
    const snapshot = await document.snapshot();
    const diagnostics = diagnosticsOf(snapshot);
    const classifier = await reading.follow(document, snapshot);
    return {
      ...marksOf(snapshot),
      diagnostics,
      status,
      classifier,
      version: snapshot.text.version,
    };
  } catch (error) {
    const problem = messageOf(error);
    const diagnostics = [unreadableDiagnostic(problem)];
    return { ...none, diagnostics, status: 'unreadable', problem, version: document.version };
  }
}
