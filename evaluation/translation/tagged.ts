import { InputError } from '../../src/core/errors';
import { formatNamed } from '../../src/core/formats';
import { createLanguage } from '../../src/core/languages';
import { createAnalyser } from '../../src/core/people/analyser';
import { sliceSpan, splice } from '../../src/core/text/span';
import { assembleTranslation } from '../../src/core/translation/assemble';
import type { Engine } from '../../src/core/translation/engine';
import { planSentences } from '../../src/core/translation/plan';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { readResource } from '../../src/host/resources';
import { startEngine } from '../../src/inference/start-engine';
import { ModelStore } from '../../src/inference/store';
import { partOf, type Part } from '../corpora/split';
import { readWinoBias, type WinoBiasText } from '../corpora/winobias';
import { scoreTranslation, type Expectation, type Outcome } from './scorer';

export interface TaggedOptions {
  dataFolder: string;
  /** An installed model's name, or an engine that is already running. */
  model: string | Engine;
  part: Part;
  /** Takes this many sentences, evenly spaced. */
  limit?: number;
}

/** Shares of the sentences, from 0 to 1. */
export interface Figures {
  /** The referent has an accepted noun in the right gender. */
  right: number;
  wrongGender: number;
  unrecognised: number;
  rightFeminine: number;
  rightMasculine: number;
  /** In the wrong gender, with no flag to say so. */
  silentlyWrong: number;
  misses: { source: string; translation: string; outcome: Outcome }[];
}

export interface TaggedFigures {
  sentences: number;
  tagged: Figures;
  raw: Figures;
}

/** Translates WinoBias with the right tag on each referent, as the product would, and without. */
export async function measureTaggedTranslation(options: TaggedOptions): Promise<TaggedFigures> {
  const { dataFolder, model, part, limit = Infinity } = options;
  if (typeof model === 'string') {
    const installed = await new ModelStore().find(model);
    if (!installed) throw new InputError(`${model} is not installed.`);
    const engine = await startEngine(installed, { device: 'auto' });
    return measureTaggedTranslation({ ...options, model: engine }).finally(() => engine.dispose());
  }
  const all = readWinoBias(dataFolder).filter(({ group }) => partOf(group) === part);
  const share = Math.min(1, limit / all.length);
  const texts = all.filter(
    (_, index) => Math.floor((index + 1) * share) > Math.floor(index * share),
  );
  const engine = remembering(model);
  return {
    sentences: texts.length,
    tagged: await measure(texts, engine, false),
    raw: await measure(texts, engine, true),
  };
}

async function measure(texts: WinoBiasText[], engine: Engine, raw: boolean): Promise<Figures> {
  const language = createLanguage('ro', readResource);
  const analyser = createAnalyser({ read: readResource, language });
  const cases = texts.map((text) => {
    const source = withTag(text);
    const document = formatNamed('text').parse(source);
    const plan = planSentences(document, raw ? undefined : analyser.analyse(document));
    return { source, document, plan, expected: expectationOf(text) };
  });
  const jobs = cases.flatMap(({ plan }) => plan.map(({ job }) => job));
  const results = await createSentenceTranslator({ engine, language, raw }).translate(jobs);
  const scored = cases.map(({ source, document, plan, expected }) => {
    const own = results.splice(0, plan.length);
    const translation = assembleTranslation(document, plan, own);
    const flagged = own.some(({ flags }) =>
      flags.some(({ kind }) => kind === 'gender-not-honoured'),
    );
    const outcome = scoreTranslation(translation, expected);
    return { source, translation, outcome, flagged, gender: expected.gender };
  });
  const shareOf = (outcome: Outcome, among = scored) =>
    among.filter((each) => each.outcome === outcome).length / Math.max(1, among.length);
  const silent = scored.filter(({ outcome, flagged }) => outcome === 'wrong-gender' && !flagged);
  return {
    right: shareOf('right'),
    wrongGender: shareOf('wrong-gender'),
    unrecognised: shareOf('unrecognised'),
    rightFeminine: shareOf(
      'right',
      scored.filter(({ gender }) => gender === 'feminine'),
    ),
    rightMasculine: shareOf(
      'right',
      scored.filter(({ gender }) => gender === 'masculine'),
    ),
    silentlyWrong: silent.length / Math.max(1, scored.length),
    misses: scored
      .filter(({ outcome }) => outcome !== 'right')
      .map(({ source, translation, outcome }) => ({ source, translation, outcome })),
  };
}

function withTag({ text, referent }: WinoBiasText): string {
  const name = referent.gender === 'feminine' ? 'tgF' : 'tgM';
  return splice(text, [{ ...referent, text: `<${name}>${sliceSpan(text, referent)}</${name}>` }]);
}

function expectationOf({ text, words, referent }: WinoBiasText): Expectation {
  const other = words.find((word) => word.kind === 'noun' && word.chain !== referent.chain);
  return {
    occupation: sliceSpan(text, referent),
    gender: referent.gender === 'feminine' ? 'feminine' : 'masculine',
    other: other && { occupation: sliceSpan(text, other), first: other.start < referent.start },
  };
}

/** The raw run asks only what the tagged run asked first, so it need not wait for the model. */
function remembering(engine: Engine): Engine {
  const known = new Map<string, Awaited<ReturnType<Engine['translate']>>>();
  return {
    canRead: (character) => engine.canRead(character),
    async translate(requests, options) {
      const keyOf = (request: object) => JSON.stringify([request, options?.beam]);
      const open = requests.filter((request) => !known.has(keyOf(request)));
      const outputs = open.length > 0 ? await engine.translate(open, options) : [];
      open.forEach((request, index) => known.set(keyOf(request), outputs.slice(index, index + 1)));
      return requests.flatMap((request) => known.get(keyOf(request)) ?? []);
    },
  };
}
