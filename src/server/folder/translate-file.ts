import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { completeTargets } from '../../core/edits/complete';
import { describeOrphans, listFindings } from '../../core/edits/findings';
import { settleDocument } from '../../core/edits/settle';
import { writeSettled } from '../../core/edits/write';
import { InputError } from '../../core/errors';
import { withGlossary } from '../../core/glossary/steer';
import { readEdits } from '../../host/edit-file';
import type { FileResult } from '../../host/folder/run';
import { reasonToPass } from '../../host/folder/sources';
import { readSourceFile, type SourceFile } from '../../host/source-file';
import { PROSE_SCHEME } from '../../protocol/sources';
import type { ClassifierRunner } from '../classifier/runner';
import { DocumentDecisions } from '../document-decisions';
import { isCopy, type Translators } from '../models/translators';
import { OpenDocument } from '../open-document';
import { readAids } from '../preview/aids';
import { unlessAborted } from '../replies';
import type { SettingsSource } from '../settings-source';
import { rangeOf, type Snapshot } from '../snapshot';

const CUES_ONLY = 'The classifier failed, so only plain cues count.';

export interface Services {
  settings: SettingsSource;
  translators: Translators;
  classifier: ClassifierRunner;
}

interface Run {
  language: string;
  signal: AbortSignal;
  onShare(share: number): void;
  /** One line of the report. */
  log(line: string): void;
}

/** Translates a file as it is on disk, just as its export from the side-by-side view would. */
export async function translateFile(
  path: string,
  services: Services,
  run: Run,
): Promise<FileResult> {
  const { language: code, signal, onShare, log } = run;
  const file = await readSourceFile(path);
  const document = openUnseen(path, file, services.settings);
  const reason = reasonToPass((await document.snapshot()).source, code);
  if (reason) return { reason };
  const edits = await readEdits(path, code);
  const snapshot = await classified(document, services.classifier, signal);
  const { source, analysis, settings, format } = snapshot;
  const { glossary, recall, problem } = await readAids(snapshot);
  if (problem) throw new InputError(problem);

  const { settled: planned, orphans } = settleDocument(source, analysis, { edits, recall });
  const getTranslator = async () => {
    const ready = services.translators.get(settings, snapshot.language);
    const { translator } = await unlessAborted(ready, signal);
    return isCopy(settings) ? translator : withGlossary(translator, glossary);
  };
  const settled = await completeTargets(planned, getTranslator, { onShare, signal });
  const isCopied = isCopy(settings) && settled.every(({ origin }) => origin === 'machine');
  const language = isCopied && !format.bilingual ? undefined : code;
  const { bytes, notice } = await file.toBytes(writeSettled(source, settled, language));

  const findings = listFindings(source, settled, { analysis, glossary, language });
  for (const { place, level, message } of findings) {
    const { line, character } = rangeOf(snapshot, place).start;
    log(`${path}:${line + 1}:${character + 1}: ${level}: ${message}`);
  }
  const trouble = await services.classifier.trouble();
  const isMakeshift = trouble?.phase === 'failed';
  const others = [
    ...(isMakeshift ? [`${CUES_ONLY} ${trouble.problem}`] : []),
    ...(orphans.length > 0 ? [describeOrphans(orphans.length)] : []),
    ...[...source.brokenTags, ...analysis.conflicts].map(({ message }) => message),
    ...(notice ? [notice] : []),
  ];
  for (const message of others) log(`${path}: warning: ${message}`);
  if (settled.some(({ unset }) => unset)) {
    log(
      `${path}: note: Some sentences depend on the gender of “I”, “we” or “you”, which is not set.`,
    );
  }
  const warnings = findings.filter(({ level }) => level === 'warning').length + others.length;
  return { bytes, warnings, isMakeshift };
}

/** Nothing is delivered without its decisions, so a damaged file of them is an error here. */
function openUnseen(path: string, file: SourceFile, settings: SettingsSource): OpenDocument {
  const uri = URI.file(path)
    .with({ scheme: file.format.unpack ? PROSE_SCHEME : 'file' })
    .toString();
  const decisions = new DocumentDecisions(uri, (message) => {
    throw new InputError(message);
  });
  const text = TextDocument.create(uri, file.format.name, 0, file.content);
  return new OpenDocument(text, decisions, settings);
}

async function classified(
  document: OpenDocument,
  classifier: ClassifierRunner,
  signal: AbortSignal,
): Promise<Snapshot> {
  if (await classifier.trouble()) return document.snapshot();
  for (const window of await document.windows()) {
    signal.throwIfAborted();
    const output = await classifier.read(window.input);
    if (output) document.scores.add(window, output);
  }
  document.noteChange('scores');
  return document.snapshot();
}
