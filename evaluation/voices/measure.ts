import { GENDERS } from '../../src/core/gender';
import type { Voices } from '../../src/core/voices/voices';
import { readGest, readTatoeba } from '../corpora/parallel';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import type { Translators } from '../translation/translate';
import { differsBeyondGender } from '../translation/twins';
import { addressShown, gendersShown, readForms, type Forms, type Who } from './scorer';

/** Sentences of each kind, unless the selection has a limit. */
const SIZES = { gest: 250, speaker: 100, addressee: 100, address: 150 };

type Translate = (sources: readonly string[], voices: Voices) => Promise<string[]>;

interface Trial {
  right: boolean;
  /** For reading, if it is not. */
  note: string;
}

/** Speaker, addressee and form of address, each set both ways, beside the same text with none set. */
export async function measureVoices(
  selection: Selection,
  { pipeline }: Translators,
): Promise<Findings> {
  const forms = readForms(selection.dataFolder);
  const sources = chooseSources(selection, forms);
  const translate: Translate = async (texts, voices) =>
    (await pipeline(texts, voices)).map(({ translation }) => translation);
  const speaker = await tryGenders(
    [...sources.gest, ...sources.speaker],
    'speaker',
    translate,
    forms,
  );
  const addressee = await tryGenders(sources.addressee, 'addressee', translate, forms);
  const address = await tryAddress(sources.address, translate, forms);
  const twins = [...speaker.twins, ...addressee.twins];
  const isRight = ({ right }: Trial) => right;
  return {
    rows: [
      shareRow('speaker gender right, where the Romanian shows it', speaker.set, isRight, '97%'),
      shareRow('the same with no speaker set', speaker.unset, isRight),
      shareRow(
        'addressee gender right, where the Romanian shows it',
        addressee.set,
        isRight,
        '97%',
      ),
      shareRow('the same with no addressee set', addressee.unset, isRight),
      shareRow('form of address right', address.set, isRight, '95%'),
      shareRow('the same with no form set', address.unset, isRight),
      shareRow('twins in which anything else changed', twins, ({ right }) => !right, 'at most 2%'),
    ],
    misses: [...speaker.set, ...addressee.set, ...address.set, ...twins]
      .filter(({ right }) => !right)
      .map(({ note }) => note),
  };
}

async function tryGenders(sources: string[], who: Who, translate: Translate, forms: Forms) {
  const plain = await translate(sources, {});
  const set: Trial[] = [];
  const unset: Trial[] = [];
  const outputs: string[][] = [];
  for (const gender of GENDERS) {
    const texts = await translate(sources, { [who]: gender });
    const judge = (text: string, index: number): Trial[] => {
      const shown = gendersShown(text, who, forms);
      const note = `${who} ${gender}: ${sources[index] ?? ''} → ${text}`;
      return shown.length > 0 ? [{ right: shown.every((each) => each === gender), note }] : [];
    };
    set.push(...texts.flatMap(judge));
    unset.push(...plain.flatMap(judge));
    outputs[Number(gender === 'feminine')] = texts;
  }
  const [masculines = [], feminines = []] = outputs;
  const twins = masculines.map((masculine, index): Trial => {
    const feminine = feminines[index] ?? '';
    return {
      right: !differsBeyondGender(masculine, feminine),
      note: `twins: ${masculine} / ${feminine}`,
    };
  });
  return { set, unset, twins };
}

async function tryAddress(sources: string[], translate: Translate, forms: Forms) {
  const plain = await translate(sources, {});
  const set: Trial[] = [];
  const unset: Trial[] = [];
  for (const address of ['formal', 'informal'] as const) {
    const judge = (text: string, index: number): Trial[] => {
      const shown = addressShown(text, forms);
      const note = `${address}: ${sources[index] ?? ''} → ${text}`;
      return shown.size > 0 ? [{ right: shown.size === 1 && shown.has(address), note }] : [];
    };
    set.push(...(await translate(sources, { address })).flatMap(judge));
    unset.push(...plain.flatMap(judge));
  }
  return { set, unset };
}

/** Quoted speech has its own voices, so a sentence that holds any is left out. */
function chooseSources(selection: Selection, forms: Forms): Record<keyof typeof SIZES, string[]> {
  const { dataFolder, limit } = selection;
  const choose = (kind: keyof typeof SIZES, texts: string[]) =>
    textsOf(
      [...new Set(texts)].filter((text) => !/["“]/.test(text)).map((group) => ({ group })),
      { ...selection, limit: limit ?? SIZES[kind] },
    ).map(({ group }) => group);
  const tatoeba = readTatoeba(dataFolder);
  const showing = (who: Who, pronoun: RegExp) =>
    tatoeba
      .filter(
        ({ english, romanian }) =>
          pronoun.test(english) && gendersShown(romanian, who, forms).length > 0,
      )
      .map(({ english }) => english);
  return {
    gest: choose('gest', readGest(dataFolder)),
    speaker: choose('speaker', showing('speaker', /\bI\b/)),
    addressee: choose('addressee', showing('addressee', /\b(?:you|be)\b/i)),
    address: choose(
      'address',
      tatoeba.map(({ english }) => english).filter((source) => /\byour?\b/i.test(source)),
    ),
  };
}
