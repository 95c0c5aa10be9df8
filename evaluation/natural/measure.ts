import type { Engine } from '../../src/core/translation/engine';
import type { Marker } from '../people/marker';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { createTextTranslator, warnsOfGender } from '../translation/translate';
import { readNaturalCases } from './cases';
import { scoreNaturalCase } from './scorer';

/** Whether every word that agrees with a tagged person is right, in sentences as people write them. */
export async function measureNatural(
  selection: Selection,
  engine: Engine,
  mark: Marker,
): Promise<Findings> {
  const cases = textsOf(readNaturalCases(selection.part === 'test' ? 'test' : 'dev'), selection);
  const run = async (marker?: Marker) => {
    const results = await createTextTranslator(engine, marker)(cases.map(({ english }) => english));
    return cases.flatMap((each, index) => {
      const result = results[index];
      if (!result) return [];
      const { verdict, findings } = scoreNaturalCase(each, result.translation);
      const problems = findings.map(({ problem, words }) => `${problem}: ${words}`);
      const wrongGender = findings.some(({ problem }) => problem === 'wrong-gender');
      return { ...result, verdict, problems, wrongGender };
    });
  };
  const [tagged, raw] = [await run(mark), await run()];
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
      shareRow('every agreeing word right, `--raw`', raw, isRight),
      shareRow('a word in the wrong gender, `--raw`', raw, isWrong),
    ],
    misses: tagged
      .filter((each) => !isRight(each))
      .map(
        ({ source, translation, problems }) =>
          `${source} → ${translation} [${problems.join('; ')}]`,
      ),
  };
}
