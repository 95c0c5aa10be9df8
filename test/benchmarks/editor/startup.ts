import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../../../evaluation/report';
import { packagedExtension } from '../../editor/browser/vsix';
import { Workbench } from '../../editor/browser/workbench';
import { median, timed, type Group } from '../group';
import { commandOf, cpuTimeOf, familyOf } from './processes';

const FILE = 'note.md';
const TEXT = 'The nurse thanked the surgeon because she had saved the child.\n';
/** V8 tidies its heap a few times after a process has gone quiet. */
const SETTLING_MS = 30_000;
const IDLE_MS = 20_000;

/** The packaged extension in a new code-server window each round. Reads /proc. */
export const measureStartup: Group = async ({ rounds }) => {
  const vsix = await packagedExtension();
  const [activations, markings]: [number[], number[]] = [[], []];
  const idle: Row[] = [];
  for (let round = 1; round <= rounds; round++) {
    const workbench = await Workbench.start({ vsix, files: { [FILE]: TEXT } });
    try {
      markings.push((await timed(() => workbench.openFile(FILE)))[1]);
      activations.push(await activationIn(workbench));
      if (round === rounds) idle.push(await measureIdle(workbench));
    } finally {
      await workbench.stop();
    }
  }
  const rowOf = (measure: string, times: number[], target?: string): Row => ({
    measure: `${measure}: median (slowest)`,
    value: `${Math.round(median(times))} ms (${Math.round(Math.max(...times))})`,
    count: times.length,
    target,
  });
  return [
    rowOf('activation, as the editor reports it', activations, '100 ms'),
    rowOf('opening the first file until it is marked', markings),
    ...idle,
  ];
};

/** The time to load the extension's code and to run `activate`. */
async function activationIn(workbench: Workbench): Promise<number> {
  await workbench.runCommand('Developer: Show Running Extensions');
  const entry = workbench.page.locator('.runtime-extensions-editor .extension', {
    hasText: 'Genus',
  });
  return Number(/(\d+)\s*ms/.exec(await entry.locator('.activation-time').innerText())?.[1]);
}

async function measureIdle(workbench: Workbench): Promise<Row> {
  await workbench.translate(FILE);
  await workbench.target(1).waitFor();
  await sleep(SETTLING_MS);
  const own = familyOf(process.pid).filter((pid) => /genus\.genus-.*\.js/.test(commandOf(pid)));
  const used = () => own.reduce((sum, pid) => sum + cpuTimeOf(pid), 0);
  const before = used();
  await sleep(IDLE_MS);
  return {
    measure: `CPU time of the server and the loaded models in ${IDLE_MS / 1000} idle seconds`,
    value: `${(used() - before).toFixed(1)} ms`,
    count: own.length,
    target: 'none',
  };
}
