import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readResource } from '../../../../src/host/resources';
import { serve } from '../../../../src/inference/process/serve';
import type { TranslationService } from '../../../../src/inference/service';
import type { Architecture } from '../../../../src/inference/t5/architecture';

const [small] = JSON.parse(readResource('graphs/t5.json')) as Architecture[];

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
    return requests.map((_, index) => {
      const right = model.name === 'tuned' ? `tuned ${index}` : small?.trialTranslations[index];
      return {
        text: provider === 'wrong' ? 'nu' : (right ?? ''),
        finished: true,
        score: 0,
        links: [],
      };
    });
  },
});
