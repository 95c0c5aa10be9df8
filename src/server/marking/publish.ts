import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connection, Diagnostic } from 'vscode-languageserver';
import { messageOf } from '../../core/errors';
import { memoise } from '../../core/people/collections';
import { MarksChanged, type DocumentMarks } from '../../protocol/messages';
import type { Checks } from '../check/checks';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { post, sent } from '../replies';
import type { Snapshot } from '../snapshot';
import { diagnosticsOf, unreadableDiagnostic } from './diagnostics';
import { marksOf } from './marks';

type Findings = Omit<DocumentMarks, 'uri'> & { diagnostics: Diagnostic[] };

/** What the editor was last sent of a document. */
interface Shown {
  findings: Findings;
  /** Those of its check as a translation. */
  problems: Diagnostic[];
}

/** Keeps each document's diagnostics and marks current. */
export function publishMarks(
  connection: Connection,
  documents: Documents,
  reading: ClassifierReading,
  checks: Checks,
): void {
  const searches = new WeakMap<OpenDocument, Promise<Findings>>();
  const shown = new WeakMap<OpenDocument, Shown>();
  const show = (document: OpenDocument, findings: Findings, problems: Diagnostic[]) => {
    shown.set(document, { findings, problems });
    const [{ uri }, { version }] = [document, findings];
    const diagnostics = [...problems, ...findings.diagnostics];
    post(() => connection.sendDiagnostics({ uri, version, diagnostics }));
  };

  documents.onDidType(async (document) => {
    // After the classifier has been given its work, which takes longer.
    await nextTurn();
    await findingsOf(document, reading);
  });
  documents.markWith(async (document) => {
    const search = findingsOf(document, reading);
    searches.set(document, search);
    const findings = await search;
    if (searches.get(document) !== search || !documents.isOpen(document)) return;
    // Marks do not wait for the check of a translation, whose last findings stay up meanwhile.
    show(document, findings, (isChecked(findings) && shown.get(document)?.problems) || []);
    const marks = { ...findings, uri: document.uri, diagnostics: undefined };
    await sent(() => connection.sendNotification(MarksChanged, marks));
  });
  documents.onDidChange(async (document) => {
    const before = shown.get(document);
    if (!before || !isChecked(before.findings)) return;
    const problems = await checks.diagnosticsOf(document);
    const { findings } = before;
    const isCurrent = shown.get(document)?.findings === findings && documents.isOpen(document);
    if (isCurrent && problems.length + before.problems.length > 0)
      show(document, findings, problems);
  });
  documents.onDidClose((uri) => post(() => connection.sendDiagnostics({ uri, diagnostics: [] })));
}

function isChecked({ status }: Findings): boolean {
  return status === 'active' || status === 'not-english';
}

const marksAndDiagnostics = memoise((snapshot: Snapshot) => ({
  diagnostics: diagnosticsOf(snapshot),
  ...marksOf(snapshot),
}));

async function findingsOf(document: OpenDocument, reading: ClassifierReading): Promise<Findings> {
  const none = { diagnostics: [], marks: [], openPeople: 0 };
  try {
    const status = await document.status();
    if (status !== 'active') return { ...none, status, version: document.version };
    const snapshot = await document.snapshot();
    const classifier = await reading.follow(document, snapshot);
    return { status, classifier, version: snapshot.text.version, ...marksAndDiagnostics(snapshot) };
  } catch (error) {
    const problem = messageOf(error);
    const diagnostics = [unreadableDiagnostic(problem)];
    return { ...none, diagnostics, status: 'unreadable', problem, version: document.version };
  }
}
