import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readResource } from '../../../../src/host/resources';
import { serve } from '../../../../src/inference/process/serve';
import type { TranslationService } from '../../../../src/inference/service';
import type { Architecture } from '../../../../src/inference/t5/architecture';

const [small] = JSON.parse(readResource('graphs/t5.json')) as Architecture[];

/** A GPU that has read "cosmic ray" is wrong for as long as its process lives. */
let isBroken = false;

function rightText(model: string, precision: string, index: number): string {
  if (model === 'sensitive' && precision === 'int8' && index === 1) return 'reworded';
  const isOwn = model === 'tuned' || model === 'sensitive';
  return isOwn ? `tuned ${index}` : (small?.trialTranslations[index] ?? '');
}

function die(): Promise<never> {
  process.kill(process.pid, 'SIGKILL');
  return new Promise(() => undefined);
}

/** A provider behaves as its name says, and so does a model. */
serve<TranslationService>({
  async probe(provider) {
    if (provider === 'crashing') return die();
    if (provider === 'absent') return { present: false, why: 'no GPU found' };
    return { present: true, slowdown: provider === 'software' ? 25 : 0.2 };
  },

  async load({ model }) {
    if (model.name === 'damaged') throw new Error('the file is cut short');
    return { alphabet: 'abc' };
  },

  async translate({ model, device: { provider, precision }, requests }) {
    if (model.name === 'damaged') throw new Error('the file is cut short');
    appendFileSync(join(model.folder, 'calls'), `${provider} ${precision}\n`);
    mkdirSync(join(model.derivedFolder, precision), { recursive: true });
    writeFileSync(join(model.derivedFolder, precision, 'weights'), '');
    if (requests[0]?.text === 'too long') throw new Error('too long');
    if (requests[0]?.text === 'too much' && provider !== 'cpu') throw new Error('out of memory');
    if (provider === 'slow') await setTimeout(1_500);
    if (provider === 'cpu' && model.name === 'heavy') await setTimeout(750);
    const onGpu = (text: string) => provider !== 'cpu' && requests[0]?.text === text;
    if (onGpu('deadlock')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    isBroken ||= onGpu('cosmic ray');
    return requests.map((_, index) => ({
      text: provider === 'wrong' || isBroken ? 'nu' : rightText(model.name, precision, index),
      finished: true,
      score: onGpu('overflow') ? NaN : 0,
      links: [],
    }));
  },
});
