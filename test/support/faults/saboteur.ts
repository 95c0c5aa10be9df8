import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshFolder } from '../folders';

/** For each inference process: whom to kill in each of its next calls. */
export interface Plan {
  worker?: Victim[];
  classifier?: Victim[];
}

type Victim = 'itself' | 'parent' | 'nobody';

/** Loaded into every process. It strikes once the call has begun. */
const PRELOAD = `
const fs = require('node:fs');
const { basename, join } = require('node:path');
const name = basename(process.argv[1] ?? '', '.js');
const plan = join(__dirname, name);
if (fs.existsSync(plan)) {
  fs.appendFileSync(plan + '.pids', process.pid + ' ');
  process.on('message', ({ method }) => {
    if (method !== 'translate' && method !== 'read') return;
    const [victim, ...later] = JSON.parse(fs.readFileSync(plan, 'utf8'));
    fs.writeFileSync(plan, JSON.stringify(later));
    const pid = { itself: process.pid, parent: process.ppid }[victim];
    if (pid) setImmediate(() => process.kill(pid, 'SIGKILL'));
  });
}`;

export const ALWAYS = Array<Victim>(100).fill('itself');

/** Kills the built inference processes of a program that is started with `environment()`. */
export function useSaboteur() {
  const folder = freshFolder();
  const path = (name: string) => join(folder(), name);
  const plan = ({ worker = [], classifier = [] }: Plan) => {
    writeFileSync(path('worker'), JSON.stringify(worker));
    writeFileSync(path('classifier'), JSON.stringify(classifier));
  };
  beforeEach(() => {
    writeFileSync(path('preload.cjs'), PRELOAD);
    plan({});
  });
  return {
    plan,
    environment: () => ({ NODE_OPTIONS: `--require ${JSON.stringify(path('preload.cjs'))}` }),
    /** Of every process of these kinds that was started. */
    pids: (kinds: (keyof Plan)[] = ['worker', 'classifier']): number[] =>
      kinds
        .map((kind) => path(`${kind}.pids`))
        .filter(existsSync)
        .flatMap((file) => readFileSync(file, 'utf8').trim().split(' ').map(Number)),
  };
}
