// Usage: npm test [-- STAGE...]
import { messageOf } from '../src/core/errors';
import { STAGES } from './test/stages';
import { tallyOf, type Tally } from './test/tally';

/** These need neither the build nor a model, so they run beside the others. */
const SIDE_LANE = ['eslint', 'prettier', 'ruff', 'tsc', 'mypy', 'unit'];

interface Outcome extends Tally {
  name: string;
  seconds: number;
}

async function runStage(name: string): Promise<Outcome> {
  console.log(`\n=== ${name} ===`);
  const started = Date.now();
  let output = '';
  let succeeded = true;
  try {
    await STAGES[name]?.({ onOutput: (text) => (output += text) });
  } catch (error) {
    console.error(messageOf(error));
    succeeded = false;
  }
  return {
    name,
    seconds: Math.round((Date.now() - started) / 1000),
    ...tallyOf(output, succeeded),
  };
}

async function runInTurn(names: readonly string[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const name of names) outcomes.push(await runStage(name));
  return outcomes;
}

async function test(chosen: string[]): Promise<number> {
  const names = Object.keys(STAGES);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`Unknown stage "${unknown}". Choose from ${names.join(', ')}.`);
    return 2;
  }
  const wanted = chosen.length > 0 ? chosen : names;
  const lanes = await Promise.all([
    runInTurn(wanted.filter((name) => SIDE_LANE.includes(name))),
    runInTurn(wanted.filter((name) => !SIDE_LANE.includes(name))),
  ]);
  const outcomes = lanes.flat();

  console.log();
  for (const { name, passed, failed, seconds } of outcomes) {
    const verdict = failed > 0 ? 'FAIL' : 'ok';
    console.log(`${verdict.padEnd(5)}${name.padEnd(9)}${passed}/${passed + failed}, ${seconds} s`);
  }
  const sum = (key: keyof Tally) => outcomes.reduce((total, each) => total + each[key], 0);
  console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
  return sum('failed') > 0 ? 1 : 0;
}

void test(process.argv.slice(2)).then((code) => (process.exitCode = code));
