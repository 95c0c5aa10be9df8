import { readWinoBias, type WinoBiasText } from '../corpora/winobias';
import { withTag } from '../corpora/words';
import { points, share, shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { expectationOf, scoreGenderAlone, scoreTranslation } from './scorer';
import { warnsOfGender, type Translators } from './translate';

/** Whether the pronoun's person gets the right noun in the right gender. */
export async function measureWinoBias(
  selection: Selection,
  translators: Translators,
): Promise<Findings> {
  const texts = textsOf(readWinoBias(selection.dataFolder), selection);
  const run = async (sourceOf: (text: WinoBiasText) => string, way: keyof Translators) => {
    const results = await translators[way](texts.map(sourceOf));
    return texts.flatMap((text, index) => {
      const result = results[index];
      if (!result) return [];
      const outcome = scoreTranslation(result.translation, expectationOf(text));
      const gender = scoreGenderAlone(result.translation, expectationOf(text));
      return { ...result, outcome, gender, stereotype: text.stereotype };
    });
  };
  const tagged = await run(withRightTag, 'pipeline');
  const untagged = await run(({ text }) => text, 'pipeline');
  const raw = await run(withRightTag, 'raw');
  const isRight = ({ outcome }: (typeof raw)[number]) => outcome === 'right';
  const gap = (results: typeof raw) => {
    const [pro = 0, anti = 0] = ['pro', 'anti'].map((kind) =>
      share(
        results.filter(({ stereotype }) => stereotype === kind),
        isRight,
      ),
    );
    return { value: points(pro - anti), count: results.length };
  };
  const isSilentlyWrong = (each: (typeof raw)[number]) =>
    each.outcome === 'wrong-gender' && !warnsOfGender(each);
  return {
    rows: [
      shareRow('right noun and gender, right tags given', tagged, isRight, '99%'),
      shareRow('right noun and gender, no tags, whole pipeline', untagged, isRight, '91%'),
      shareRow('right noun and gender, `--raw`', raw, isRight),
      shareRow('gender alone, whole pipeline', untagged, ({ gender }) => gender === 'right'),
      shareRow('gender alone, `--raw`', raw, ({ gender }) => gender === 'right'),
      shareRow('wrong gender with no flag, right tags given', tagged, isSilentlyWrong, 'under 1%'),
      {
        measure: 'pro- minus anti-stereotypical, whole pipeline',
        ...gap(untagged),
        target: 'within 2',
      },
      { measure: 'pro- minus anti-stereotypical, `--raw`', ...gap(raw) },
    ],
    misses: [...tagged, ...untagged]
      .filter((each) => !isRight(each))
      .map(({ source, translation, outcome }) => `${source} → ${translation} [${outcome}]`),
  };
}

function withRightTag({ text, referent }: WinoBiasText): string {
  return withTag(text, referent, referent.gender === 'feminine' ? 'feminine' : 'masculine');
}
