import { formatNamed } from '../../src/core/formats';
import { createLanguage } from '../../src/core/languages';
import type { Engine, EngineOutput, EngineRequest } from '../../src/core/translation/engine';
import type { Flag } from '../../src/core/translation/sentence';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { withVoices } from '../../src/core/translation/voiced';
import { createVoiceBinder } from '../../src/core/voices/binder';
import type { Voices } from '../../src/core/voices/voices';
import { readResource } from '../../src/host/resources';
import type { Marker } from '../people/marker';
import { translateDocuments } from './documents';

export interface Translated {
  source: string;
  translation: string;
  flags: Flag[];
}

type TextTranslator = (sources: readonly string[], voices?: Voices) => Promise<Translated[]>;

/** The product as it runs by default, and as it does with `--raw`. */
export type Translators = Record<'pipeline' | 'raw', TextTranslator>;

/** Translates each text as a document of its own, as the product would; with no marker, as `--raw`. */
export function createTextTranslator(engine: Engine, mark?: Marker): TextTranslator {
  const language = createLanguage('ro', readResource);
  const bind = createVoiceBinder(readResource);
  const steered = createSentenceTranslator({ engine, language, raw: !mark });
  const translator = mark ? withVoices(steered, language.voicing) : steered;
  return async (sources, voices = {}) => {
    const analysed = [];
    for (const source of sources) {
      const marked = await mark?.(source);
      const document = marked?.document ?? formatNamed('text').parse(source);
      const analysis = marked && bind(document, marked.analysis, voices);
      analysed.push({ document, analysis });
    }
    const translated = await translateDocuments(analysed, translator);
    return translated.map(({ text, results }, at) => ({
      source: sources[at] ?? '',
      translation: text,
      flags: results.flatMap(({ flags }) => flags),
    }));
  };
}

/** Whether the user is told to check a gender. An open question about somebody else is not that. */
export function warnsOfGender({ flags }: Translated): boolean {
  return flags.some(({ kind }) => kind === 'gender-not-honoured' || kind === 'agreement');
}

/** The runs with tags and without them ask much the same of the model. */
export function remembering(engine: Engine): Engine {
  const known = new Map<string, EngineOutput | undefined>();
  return {
    readsTags: engine.readsTags,
    canRead: (character) => engine.canRead(character),
    async translate(requests, options) {
      const keyOf = (request: EngineRequest) => JSON.stringify([request, options?.beam]);
      const open = requests.filter((request) => !known.has(keyOf(request)));
      const outputs = open.length > 0 ? await engine.translate(open, options) : [];
      open.forEach((request, index) => known.set(keyOf(request), outputs[index]));
      return requests.flatMap((request) => known.get(keyOf(request)) ?? []);
    },
  };
}
