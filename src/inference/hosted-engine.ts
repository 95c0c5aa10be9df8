import { EngineError } from '../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../core/translation/engine';
import type { Loaded } from './devices/choose-device';
import { TRIAL_SENTENCES } from './devices/trial';
import { addVerdicts } from './devices/verdicts';
import { Lanes } from './lanes';
import type { DeviceReport, EngineSettings, InstalledModel, RunningEngine } from './model';
import type { WorkerHost } from './process/worker-host';
import { WorkerHang } from './process/worker-process';
import type { TranslationService } from './service';
import type { Device } from './t5/network';

/** The model reads any white space as a space. A byte order mark is none. */
const SPACE = /^[^\S\uFEFF]$/;

const CANARY = TRIAL_SENTENCES.slice(0, 1).map((text) => ({ text }));
const GARBAGE = 'It returned garbage, which was thrown away.';

/** The caller's side of a model that runs in a child process. */
export class HostedEngine implements RunningEngine {
  private readonly alphabet: ReadonlySet<string>;
  private readonly lanes = new Lanes();

  constructor(
    private readonly host: WorkerHost<TranslationService>,
    private readonly model: InstalledModel,
    private readonly settings: EngineSettings,
    private loaded: Loaded,
    /** Shares the work on the CPU. */
    private readonly secondHost?: WorkerHost<TranslationService>,
  ) {
    this.alphabet = new Set(loaded.alphabet);
  }

  get readsTags(): boolean {
    return this.model.delta !== undefined;
  }

  get device(): DeviceReport {
    const { device, reason } = this.loaded;
    return { provider: device.provider, precision: device.precision, reason };
  }

  readonly canRead = (character: string): boolean =>
    this.alphabet.has(character) || SPACE.test(character);

  readonly translate = async (
    requests: readonly EngineRequest[],
    options: EngineOptions = {},
  ): Promise<EngineOutput[]> => {
    const { device, cpu } = this.loaded;
    if (device.provider === cpu.provider) return this.translateOn(cpu, requests, options);
    try {
      return await this.translateOnGpu(device, requests, options);
    } catch (error) {
      // A GPU can pass its trial and later run out of memory, be unplugged, hang or go wrong.
      if (!(error instanceof EngineError)) throw error;
      if (this.settings.device !== 'auto') {
        throw error instanceof WorkerHang ? refusalOf(device, error.message) : error;
      }
      // If this fails too, the request is at fault.
      const outputs = await this.translateOn(cpu, requests, options);
      this.leave(device, error.message);
      return outputs;
    }
  };

  readonly dispose = async (): Promise<void> => {
    await Promise.all([this.host.dispose(), this.secondHost?.dispose()]);
  };

  /** Garbage can look like a translation, so none counts until a known sentence has followed it. */
  private async translateOnGpu(
    gpu: Device,
    requests: readonly EngineRequest[],
    options: EngineOptions,
  ): Promise<EngineOutput[]> {
    const outputs = await this.translateOn(gpu, requests, options);
    const isInUse = () => this.loaded.device === gpu;
    const [known] = isInUse()
      ? await this.translateOn(gpu, CANARY, { signal: options.signal })
      : [];
    const hasNumbers = outputs.every(({ score }) => !Number.isNaN(score));
    if (known && known.text === this.loaded.proof?.[0] && hasNumbers) return outputs;
    if (isInUse()) await this.distrust(gpu);
    throw refusalOf(gpu, GARBAGE);
  }

  private async distrust(gpu: Device): Promise<void> {
    const mayLeave = this.settings.device === 'auto';
    if (mayLeave) this.leave(gpu, GARBAGE);
    // A driver that failed may have left threads or damaged memory behind.
    await this.host.unload();
    const verdict = { lost: 'it returned garbage while translating' };
    if (mayLeave) await addVerdicts(this.model.derivedFolder, { [gpu.provider]: verdict });
  }

  private translateOn(
    device: Device,
    requests: readonly EngineRequest[],
    { beam, signal }: EngineOptions,
  ): Promise<EngineOutput[]> {
    const { model, host, secondHost } = this;
    const isGpu = device !== this.loaded.cpu;
    const laneOf = (each: typeof host) => (some: readonly EngineRequest[]) =>
      each.call('translate', { model, device, requests: some, beam }, { signal, mayHang: isGpu });
    return secondHost && !isGpu
      ? this.lanes.translate(requests, laneOf(host), laneOf(secondHost))
      : laneOf(host)(requests);
  }

  private leave(gpu: Device, cause: string): void {
    if (this.loaded.device !== gpu) return;
    const reason = failureOf(gpu, cause);
    this.loaded = { ...this.loaded, device: this.loaded.cpu, reason };
    this.settings.onRestart?.(`${reason} The CPU has taken over.`);
  }
}

function refusalOf(gpu: Device, cause: string): EngineError {
  return new EngineError(`${failureOf(gpu, cause)} Set the device to auto or cpu.`);
}

function failureOf({ provider }: Device, cause: string): string {
  return `${provider} failed while translating. ${cause}`;
}
