import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { warnsOfGender, type Translators } from '../translation/translate';
import { differsBeyondGender } from '../translation/twins';
import { readNaturalCases, type NaturalCase } from './cases';
import { scoreNaturalCase } from './scorer';

/** Whether every word that agrees with a tagged person is right, in sentences as people write them. */
export async function measureNatural(
  selection: Selection,
  translators: Translators,
): Promise<Findings> {
  const cases = textsOf(readNaturalCases(selection.part), selection);
  const run = async (way: keyof Translators) => {
    const results = await translators[way](cases.map(({ english }) => english));
    return cases.flatMap((each, index) => {
      const result = results[index];
      if (!result) return [];
      const { verdict, findings } = scoreNaturalCase(each, result.translation);
      const problems = findings.map(({ problem, words }) => `${problem}: ${words}`);
      const wrongGender = findings.some(({ problem }) => problem === 'wrong-gender');
      return { ...result, verdict, problems, wrongGender };
    });
  };
  const [tagged, raw] = [await run('pipeline'), await run('raw')];
  const flipped = await translators.pipeline(cases.map(withTwinTag));
  const twins = cases.map(({ people, twinPerson, right, wrongTwin }, index) => {
    const both = [tagged[index]?.translation ?? '', flipped[index]?.translation ?? ''];
    const isWoman = people[twinPerson - 1]?.gender === 'feminine';
    const [masculine = '', feminine = ''] = isWoman ? both.toReversed() : both;
    return {
      differ: differsBeyondGender(masculine, feminine, [right, wrongTwin]),
      note: `twins: ${both.join(' / ')}`,
    };
  });
  type Scored = (typeof raw)[number];
  const isRight = ({ verdict }: Scored) => verdict === 'right';
  const isWrong = ({ wrongGender }: Scored) => wrongGender;
  return {
    rows: [
      shareRow('every agreeing word right', tagged, isRight, '93%'),
      shareRow('a word in the wrong gender', tagged, isWrong),
      shareRow(
        'a word in the wrong gender, and no flag',
        tagged,
        (each) => isWrong(each) && !warnsOfGender(each),
        'under 1%',
      ),
      shareRow(
        'wording that the scorer does not know',
        tagged,
        (each) => !isRight(each) && !isWrong(each),
      ),
      shareRow('twins in which anything else changed', twins, (each) => each.differ, 'at most 2%'),
      shareRow('every agreeing word right, `--raw`', raw, isRight),
      shareRow('a word in the wrong gender, `--raw`', raw, isWrong),
    ],
    misses: tagged
      .filter((each) => !isRight(each))
      .map(
        ({ source, translation, problems }) =>
          `${source} → ${translation} [${problems.join('; ')}]`,
      )
      .concat(twins.filter(({ differ }) => differ).map(({ note }) => note)),
  };
}

function withTwinTag({ english, twinPerson }: NaturalCase): string {
  let person = 0;
  return english.replace(/<tg([FM])>(.*?)<\/tg.>/g, (tag, gender: string, words: string) => {
    const name = gender === 'F' ? 'tgM' : 'tgF';
    return ++person === twinPerson ? `<${name}>${words}</${name}>` : tag;
  });
}
