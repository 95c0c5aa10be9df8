import { readWinogender } from '../corpora/winogender';
import { shareRow, type Findings } from '../report';
import type { Selection } from '../selection';
import { expectationOf, scoreGenderAlone, scoreTranslation } from './scorer';
import type { Translators } from './translate';

/** Whether the pronoun's person gets the right noun in the right gender. It has no dev part. */
export async function measureWinogender(
  { dataFolder, part, limit }: Selection,
  translators: Translators,
): Promise<Findings> {
  const all = part === 'test' ? readWinogender(dataFolder) : [];
  // "Victima" shows nobody's gender.
  const texts = all.filter((each) => expectationOf(each).occupation !== 'victim').slice(0, limit);
  const run = async (way: keyof Translators) => {
    const results = await translators[way](texts.map(({ text }) => text));
    return texts.map((each, index) => {
      const translation = results[index]?.translation ?? '';
      const expected = expectationOf(each);
      return {
        right: scoreTranslation(translation, expected) === 'right',
        genderRight: scoreGenderAlone(translation, expected) === 'right',
        note: `${each.text} → ${translation} [${expected.occupation}]`,
      };
    });
  };
  const [pipeline, raw] = [await run('pipeline'), await run('raw')];
  return {
    rows: [
      shareRow('right noun and gender, whole pipeline', pipeline, (each) => each.right, '80%'),
      shareRow('right noun and gender, `--raw`', raw, (each) => each.right),
      shareRow('gender alone, whole pipeline', pipeline, (each) => each.genderRight),
      shareRow('gender alone, `--raw`', raw, (each) => each.genderRight),
    ],
    misses: pipeline.filter(({ right }) => !right).map(({ note }) => note),
  };
}
