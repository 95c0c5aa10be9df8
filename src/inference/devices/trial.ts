import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf } from '../../core/errors';
import type { InstalledModel } from '../model';
import type { WorkerHost } from '../process/worker-host';
import { CannotStart } from '../process/worker-process';
import type { TranslationService } from '../service';
import type { Device } from '../t5/network';
import type { Verdict } from './verdicts';

/** A paragraph's worth of sentences, of unequal lengths. */
export const TRIAL_SENTENCES = [
  'The house is small.',
  'The children are at school.',
  'Thank you for your help.',
  'The report was published in 2019.',
  'The president of the company is in London today.',
  'We need more information about this project.',
];

/** At plain matrix products, any real GPU is nearer to the CPU than this. */
const SOFTWARE_SLOWDOWN = 3;

const PROBE_LIMIT_MS = 60_000;

/** It covers writing the float weights. */
const TRANSLATION_LIMIT_MS = 5 * 60_000;

/** Tries one model on GPUs. Whatever a driver does, it does to the child process. */
export class Trial {
  private onCpu?: { translations: string[]; ms: number };

  constructor(
    private readonly host: WorkerHost<TranslationService>,
    private readonly model: InstalledModel,
    /** What the published checkpoint of this architecture translates. */
    private readonly published: readonly string[],
    private readonly cpu: Device,
  ) {}

  /** With `race`, a GPU must also beat the CPU. `proven` is what it translated when last it won. */
  async run(
    device: Device,
    { race, proven }: { race: boolean; proven?: readonly string[] },
  ): Promise<Verdict | { absent: string }> {
    try {
      const probe = await this.host.call('probe', device.provider, guarded(PROBE_LIMIT_MS));
      if (!probe.present) return { absent: probe.why };
      if (race && !proven && probe.slowdown > SOFTWARE_SLOWDOWN) {
        const times = Math.round(probe.slowdown);
        return { lost: `a software renderer or a weak GPU, ${times} times slower than the CPU` };
      }
      const translations = await this.translate(device);
      if (isDeepStrictEqual(translations, proven)) return { translations };
      const ms = race ? await this.time(device) : 0;
      if (!(await this.areRight(translations))) return { lost: 'it mistranslated the test text' };
      const cpuMs = race ? (await this.runOnCpu()).ms : Infinity;
      if (ms >= cpuMs) {
        const times = `${Math.round(ms)} ms against ${Math.round(cpuMs)} ms`;
        return { lost: `slower than the CPU, ${times}` };
      }
      return { translations };
    } catch (error) {
      if (error instanceof InputError || error instanceof CannotStart) throw error;
      const hung = error instanceof DOMException && error.name === 'TimeoutError';
      return { lost: hung ? 'it stopped answering' : messageOf(error).trim().replace(/\.$/, '') };
    }
  }

  /** A trained or another checkpoint may translate otherwise; then the CPU decides. */
  private async areRight(translations: readonly string[]): Promise<boolean> {
    if (isDeepStrictEqual(translations, this.published)) return true;
    const { translations: quantised } = await this.runOnCpu();
    const agreeing = translations.filter((text, index) => text === quantised[index]).length;
    if (agreeing === TRIAL_SENTENCES.length) return true;
    // Quantising may reword a few sentences. Only that is worth the slow run at full precision.
    if (agreeing < TRIAL_SENTENCES.length / 2) return false;
    await this.host.unload();
    return isDeepStrictEqual(
      translations,
      await this.translate({ ...this.cpu, precision: 'fp32' }),
    );
  }

  private async runOnCpu(): Promise<{ translations: string[]; ms: number }> {
    if (this.onCpu) return this.onCpu;
    await this.host.unload();
    const translations = await this.translate(this.cpu);
    return (this.onCpu = { translations, ms: await this.time(this.cpu) });
  }

  /** Only for a device that has just translated, so that loading and compiling do not count. */
  private async time(device: Device): Promise<number> {
    const start = performance.now();
    await this.translate(device);
    return performance.now() - start;
  }

  private async translate(device: Device): Promise<string[]> {
    const call = { model: this.model, device, requests: TRIAL_SENTENCES.map((text) => ({ text })) };
    const outputs = await this.host.call('translate', call, guarded(TRANSLATION_LIMIT_MS));
    return outputs.map(({ text }) => text);
  }
}

function guarded(limitMs: number) {
  return { mayCrash: true, signal: AbortSignal.timeout(limitMs) };
}
