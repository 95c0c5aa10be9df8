import { readLines, readTabbedRows } from '../corpora/files';
import { readFlores } from '../corpora/parallel';
import { sample } from '../corpora/seeded';
import { partOf } from '../corpora/split';
import type { Findings } from '../report';
import type { Selection } from '../selection';
import type { SourceChecker } from './source-checker';

const ENGINES = {
  google: 'Google',
  microsoft: 'Microsoft',
  'bergamot-tiny': 'Firefox',
  opusmt: 'OPUS-MT',
};

/**
 * What `check` finds in four engines' stored translations of FLORES. A model read each finding, and
 * verdicts.tsv says whether it was real. There are few, so a test run counts every part and also
 * gives its own; other runs leave the test part out.
 */
export async function measureEngines(
  { dataFolder, part, limit = Infinity }: Selection,
  read: SourceChecker,
): Promise<Findings> {
  const verdicts = new Map(
    readTabbedRows(__dirname, 'verdicts.tsv').map((row) => [row.slice(0, 3).join(' '), row[3]]),
  );
  const outputs = Object.keys(ENGINES).map((engine) => ({
    engine,
    lines: readLines(dataFolder, 'flores-mt-outputs', `flores-dev.${engine}.ro`),
  }));
  const sources = readFlores(dataFolder).map((each, index) => ({
    ...each,
    index,
    isTest: partOf(each.group) === 'test',
  }));
  const chosen = sample(
    sources.filter(({ isTest }) => part === 'test' || !isTest),
    limit,
  );
  const found: { engine: string; isTest: boolean; verdict?: string; note: string }[] = [];
  for (const { english, index, isTest } of chosen) {
    const source = await read(english);
    for (const { engine, lines } of outputs) {
      const target = lines[index] ?? '';
      for (const { start, end, message } of source.problemsIn(target)) {
        const key = `${engine} ${index + 1} ${target.slice(start, end)}`;
        found.push({
          engine,
          isTest,
          verdict: verdicts.get(key),
          note: `${key}: ${message} | ${english} | ${target}`,
        });
      }
    }
  }
  const row = (measure: string, some: typeof found, count: number) => {
    const [real, unread] = ['real', undefined].map(
      (value) => some.filter(({ verdict }) => verdict === value).length,
    );
    return {
      measure,
      value: `${some.length}, ${real} real${unread ? `, ${unread} not read` : ''}`,
      count,
    };
  };
  return {
    rows: [
      ...Object.entries(ENGINES).map(([engine, name]) =>
        row(
          `findings in ${name}'s FLORES`,
          found.filter((each) => each.engine === engine),
          chosen.length,
        ),
      ),
      ...(part === 'test'
        ? [
            row(
              'of all those, in the test part',
              found.filter(({ isTest }) => isTest),
              chosen.filter(({ isTest }) => isTest).length,
            ),
          ]
        : []),
    ],
    misses: found.flatMap(({ verdict = 'not read', note }) =>
      verdict === 'real' ? [] : [`${verdict}: ${note}`],
    ),
  };
}
