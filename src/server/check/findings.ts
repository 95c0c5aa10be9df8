import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkPairs } from '../../core/check/check';
import { coverageOf, describeCoverage } from '../../core/check/coverage';
import { checkTranslation, pairUp } from '../../core/check/document';
import { languageOfText } from '../../core/check/language-of-text';
import { passagesOf } from '../../core/check/passage';
import type { Problem } from '../../core/check/problem';
import { checkVoices } from '../../core/check/regender';
import { layerVoices } from '../../core/voices/voices';
import { sampleOf } from '../language-sample';
import type { OpenDocument } from '../open-document';
import type { Snapshot } from '../snapshot';
import type { Source } from '../sources/read-source';
import { toolsFor } from './proofreaders';
import type { SourceFinder } from './sources';

/** Typing gets a turn after so many sentences or paragraphs. */
const SLICE = 50;

/** What is wrong in one version of a translation. */
export interface Findings extends Pick<Source, 'text' | 'format'> {
  problems: Problem[];
  /** The English that it was checked against. */
  against?: Snapshot;
  /** Says how much of the English had a translation to check. */
  coverage?: string;
}

/** The text of a document that is in a target language. Throws `InputError`. */
export async function readTargetText(document: OpenDocument) {
  const parsed = await document.parse();
  const isBilingual = parsed.format.bilingual ?? false;
  const passages = passagesOf(parsed.source, isBilingual);
  const texts = passages.map(({ text }) => text);
  const code = languageOfText(sampleOf(passages));
  return { ...parsed, isBilingual, passages, texts, code };
}

/** Nothing for a document with no translation in it, and once it has changed again. */
export async function findProblems(
  document: OpenDocument,
  sources: SourceFinder,
): Promise<Findings | undefined> {
  const {
    text,
    format,
    settings,
    isBilingual,
    passages,
    texts,
    code: detected,
  } = await readTargetText(document);
  // A short translation may not show its language, where its file or its name does.
  const code = detected ?? settings.targetLanguage;
  const original = isBilingual ? document : await sources.find(document.uri, code);
  if (passages.length === 0 || (!original && !detected)) return undefined;
  const { language, proofreader } = toolsFor({ ...settings, targetLanguage: code }, texts);

  /** Fills the proofreader's memory a little at a time, so that the whole check is then quick. */
  const prepare = async <Item>(items: readonly Item[], read: (some: Item[]) => unknown) => {
    for (let at = 0; at < items.length && document.version === text.version; at += SLICE) {
      read(items.slice(at, at + SLICE));
      await nextTurn();
    }
    return document.version === text.version;
  };
  if (!original) {
    const voices = layerVoices((await document.decisions.read()).voices, settings);
    if (!(await prepare(passages, (some) => checkVoices(some, voices, proofreader))))
      return undefined;
    return { text, format, problems: checkVoices(passages, voices, proofreader) };
  }
  const against = await original.snapshot();
  if (isBilingual && against.text.version !== text.version) return undefined;
  const paired = pairUp({ ...against, passages, isBilingual, language });
  if (!(await prepare(paired.pairs, (some) => checkPairs(some, proofreader)))) return undefined;
  const coverage = describeCoverage(coverageOf(paired, isBilingual), isBilingual);
  return { text, format, against, coverage, problems: checkTranslation(paired, proofreader) };
}
