import type { SourceDocument } from '../../../src/core/formats/segment';
import { createLanguage } from '../../../src/core/languages';
import { createAnalyser, type AnalysisOptions } from '../../../src/core/people/analyser';
import { createSentenceTranslator } from '../../../src/core/translation/translator';
import { withVoices } from '../../../src/core/translation/voiced';
import { createVoiceBinder } from '../../../src/core/voices/binder';
import type { Voices } from '../../../src/core/voices/voices';
import { readResource } from '../../../src/host/resources';
import { scriptedEngine } from '../../support/scripted-engine';
import { expand } from '../grammar';
import { TRANSLATED } from '../grammars/prose';
import { Random } from '../random';
import type { Case } from '../target';

// The product's parts, put together as its commands do and chosen by a case's variant.

function setUp(code: string) {
  const language = createLanguage(code, readResource);
  const analyser = createAnalyser({ read: readResource, language });
  return { language, analyser, bindVoices: createVoiceBinder(readResource) };
}

const setUps = new Map<string, ReturnType<typeof setUp>>();

export function setUpFor({ variant }: Case) {
  const code = variant % 4 === 3 ? 'hi' : 'ro';
  const known = setUps.get(code) ?? setUp(code);
  setUps.set(code, known);
  return known;
}

const VOICES: Voices[] = [
  {},
  { speaker: 'feminine', addressee: 'masculine', address: 'formal' },
  { speaker: 'masculine', we: 'feminine', addressee: 'feminine', address: 'informal' },
];

export const voicesOf = ({ variant }: Case): Voices => VOICES[variant % VOICES.length] ?? {};

export function analyse(document: SourceDocument, trial: Case, options?: AnalysisOptions) {
  const { analyser, bindVoices } = setUpFor(trial);
  return bindVoices(document, analyser.analyse(document, options), voicesOf(trial));
}

/** Models that copy, reorder, drop, repeat and invent words. */
const MODELS: ((words: string[], typed: string) => string[])[] = [
  (words) => words.map((word) => word.replace(/\p{Ll}{3,}/u, '$&ul')),
  (words, typed) => [...words.toReversed(), typed],
  (words, typed) => [typed, ...words.filter((_, index) => index % 2 === 1)],
  (words) => [...words, 'X7', ...words, 'şi\uFFFD'],
  (words, typed) => [
    expand(TRANSLATED, 'fraza', new Random(typed)),
    ...words.filter((word) => /\d/.test(word)),
  ],
];

export function translatorFor(trial: Case) {
  const { language } = setUpFor(trial);
  const model = MODELS[trial.variant % MODELS.length];
  // In a script, a brace after a letter links two words.
  const answer = (text: string) =>
    (model?.(text.split(' '), trial.typed) ?? []).join(' ').replace(/(?<=\p{L})\{/gu, ' {');
  const engine = { ...scriptedEngine(answer), readsTags: Math.floor(trial.variant / 60) % 2 === 1 };
  return withVoices(createSentenceTranslator({ engine, language }), language.voicing);
}
