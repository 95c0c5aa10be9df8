import type { Connection, Diagnostic } from 'vscode-languageserver';
import { messageOf } from '../../core/errors';
import { MarksChanged, type DocumentMarks } from '../../protocol/messages';
import type { Checks } from '../check/checks';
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
  checks: Checks,
): void {
  const latest = new WeakMap<OpenDocument, Promise<Findings>>();
  const checked = new WeakMap<OpenDocument, Diagnostic[]>();
  documents.onDidChange(async (document) => {
    const search = findingsOf(document, reading);
    latest.set(document, search);
    const { diagnostics, ...marks } = await search;
    const isCurrent = () => latest.get(document) === search && documents.isOpen(document);
    if (!isCurrent()) return;
    const { uri } = document;
    const send = (problems: Diagnostic[]) => {
      checked.set(document, problems);
      const all = [...problems, ...diagnostics];
      post(() => connection.sendDiagnostics({ uri, version: marks.version, diagnostics: all }));
    };
    // Marks do not wait for the check of a translation, whose last findings stay up meanwhile.
    const isChecked = marks.status === 'active' || marks.status === 'not-english';
    const earlier = (isChecked && checked.get(document)) || [];
    send(earlier);
    post(() => connection.sendNotification(MarksChanged, { uri, ...marks }));
    const problems = isChecked ? await checks.diagnosticsOf(document) : [];
    if (isCurrent() && problems.length + earlier.length > 0) send(problems);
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
