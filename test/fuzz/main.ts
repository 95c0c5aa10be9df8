import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { hashOf } from '../../src/core/text/hash';
import { packageRoot } from '../../src/host/resources';
import { bundleWorker } from './bundle';
import { runCampaign, type Finding, type Tally } from './campaign';
import { cpuSeconds, Judge, Stopped } from './judge';
import { TARGETS } from './targets';

interface Options {
  minutes: number;
  seed: string;
  formats: string;
  out: string;
  replay?: string[];
}

const FOLDER = join(packageRoot, '.cache', 'fuzz');
const HANG_SECONDS = 6;

async function withJudge(
  { seed, formats }: Options,
  work: (judge: Judge) => Promise<number>,
): Promise<void> {
  const outfile = join(FOLDER, `worker-${process.pid}.js`);
  bundleWorker(join(__dirname, 'worker.ts'), outfile);
  const judge = new Judge(
    outfile,
    { seed, folders: [join(packageRoot, 'examples'), formats] },
    HANG_SECONDS,
  );
  try {
    process.exitCode = (await work(judge)) > 0 ? 1 : 0;
  } finally {
    await judge.stop();
    rmSync(outfile);
  }
}

async function fuzz(judge: Judge, names: string[], options: Options): Promise<number> {
  const { minutes, seed, out } = options;
  mkdirSync(out, { recursive: true });
  const start = Date.now();
  let [findings, isInterrupted] = [0, false];
  process.once('SIGINT', () => (isInterrupted = true));
  const tallies = await runCampaign({
    names,
    judge,
    goesOn: () => !isInterrupted && Date.now() - start < minutes * 60_000,
    onFinding(finding) {
      const path = join(out, `${finding.target}-${hashOf(finding.input + finding.typed)}.json`);
      writeFileSync(path, `${JSON.stringify(finding, null, 2)}\n`);
      console.log(`${relative('.', path)}: ${finding.kind}`);
      findings++;
    },
  });
  console.table(Object.fromEntries(tallies.map((tally) => [tally.name, rowOf(tally)])));
  const [wall, cpu] = [(Date.now() - start) / 1000, cpuSeconds()].map((s) => (s / 60).toFixed(1));
  console.log(`Seed ${seed}: ${findings} findings in ${wall} minutes, ${cpu} of processor time.`);
  return findings;
}

function rowOf({ cases, taken, seconds, faults }: Tally) {
  const failed = [...faults.values()].reduce((sum, count) => sum + count, 0);
  return { cases, taken, failed, kinds: faults.size, seconds: Math.round(seconds) };
}

async function replay(judge: Judge, paths: string[]): Promise<number> {
  let failures = 0;
  for (const path of paths) {
    const finding = JSON.parse(readFileSync(path, 'utf8')) as Finding;
    const answer = await judge.ask('run', finding.target, finding);
    const outcome = answer instanceof Stopped ? answer.fault : answer;
    console.log(`${path}: ${typeof outcome === 'string' ? 'passes' : outcome.detail}`);
    if (typeof outcome !== 'string') failures++;
  }
  return failures;
}

function toMinutes(value: string): number {
  if (Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('It must be a number above 0.');
}

void program
  .name('npm run fuzz --')
  .description('Feeds made-up and mutated files to the scanners. Exits with 1 on a finding.')
  .addArgument(new Argument('[targets...]', 'all, if none is named').choices(Object.keys(TARGETS)))
  .option('--minutes <number>', 'how long to run', toMinutes, 1)
  .option('--seed <text>', 'the same seed makes the same cases', String(Date.now()))
  .option('--formats <folder>', 'more files to mutate', join(packageRoot, '../shared/formats'))
  .option('--out <folder>', 'where findings are written', join(FOLDER, 'findings'))
  .option('--replay <findings...>', 'runs these findings again, and nothing else')
  .action((names: string[], options: Options) =>
    withJudge(options, (judge) =>
      options.replay
        ? replay(judge, options.replay)
        : fuzz(judge, names.length > 0 ? names : Object.keys(TARGETS), options),
    ),
  )
  .parseAsync();
