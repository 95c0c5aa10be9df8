import { applyFixes } from '../../src/core/check/problem';
import { readFlores, readTatoeba, type ParallelSentence } from '../corpora/parallel';
import { sample } from '../corpora/seeded';
import { readNaturalCases } from '../natural/cases';
import type { Marker } from '../people/marker';
import { joinFindings, shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { measureEngines } from './engines';
import { createSourceChecker, type SourceChecker } from './source-checker';

/** Measures `genus check` on Romanian. It needs no translation model. */
export async function measureCheck(selection: Selection, mark: Marker): Promise<Findings> {
  const read = createSourceChecker(mark);
  const { dataFolder } = selection;
  const all = [
    await measureTwins(selection, read),
    await falseAlarms('Tatoeba', textsOf(readTatoeba(dataFolder), selection), read),
    await falseAlarms('FLORES', textsOf(readFlores(dataFolder), selection), read),
    await measureEngines(selection, read),
  ];
  return joinFindings(all);
}

async function measureTwins(
  { part, limit = Infinity }: Selection,
  read: SourceChecker,
): Promise<Findings> {
  const twins = [];
  for (const { english, right, wrongTwin } of sample(readNaturalCases(part), limit)) {
    const source = await read(english);
    const problems = source.problemsIn(wrongTwin);
    const [alarm] = source.problemsIn(right);
    twins.push({
      right,
      alarm,
      isCaught: problems.length > 0,
      mended: applyFixes(wrongTwin, problems),
    });
  }
  const caught = twins.filter(({ isCaught }) => isCaught);
  return {
    rows: [
      shareRow('wrong twins caught', twins, ({ isCaught }) => isCaught, '92%'),
      shareRow('false alarms on the right twins', twins, ({ alarm }) => !!alarm, 'at most 2%'),
      shareRow(
        'fixes that give the right twin, letter for letter',
        caught,
        ({ mended, right }) => mended === right,
        '90%',
      ),
    ],
    misses: twins.flatMap(({ right, alarm, isCaught, mended }) => [
      ...(alarm ? [`alarm: ${alarm.message} | ${right}`] : []),
      ...(mended === right
        ? []
        : [`${isCaught ? 'badly mended' : 'missed'}: ${mended} | ${right}`]),
    ]),
  };
}

/** Every alarm counts as false, though a translator may have erred. */
async function falseAlarms(
  name: string,
  pairs: readonly ParallelSentence[],
  read: SourceChecker,
): Promise<Findings> {
  const results = [];
  for (const { english, romanian } of pairs) {
    const source = await read(english);
    if (source.mentionsPerson)
      results.push({ english, romanian, alarm: source.problemsIn(romanian)[0] });
  }
  const measure = `${name}: alarms on sentences that mention a person`;
  return {
    rows: [shareRow(measure, results, ({ alarm }) => !!alarm, 'at most 2%')],
    misses: results.flatMap(({ english, romanian, alarm }) =>
      alarm ? [`alarm: ${alarm.message} | ${english} | ${romanian}`] : [],
    ),
  };
}
