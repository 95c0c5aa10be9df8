import { EngineError } from '../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../core/translation/engine';
import type { Loaded } from './devices/choose-device';
import type { DevicePreference, DeviceReport, InstalledModel, RunningEngine } from './model';
import type { WorkerHost } from './process/worker-host';
import type { TranslationService } from './service';
import type { Device } from './t5/network';

/** The model reads any white space as a space. A byte order mark is none. */
const SPACE = /^[^\S\uFEFF]$/;

/** The caller's side of a model that runs in a child process. */
export class HostedEngine implements RunningEngine {
  private readonly alphabet: ReadonlySet<string>;

  constructor(
    private readonly host: WorkerHost<TranslationService>,
    private readonly model: InstalledModel,
    private readonly preference: DevicePreference,
    private loaded: Loaded,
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
    { beam, signal }: EngineOptions = {},
  ): Promise<EngineOutput[]> => {
    const on = (device: Device) =>
      this.host.call('translate', { model: this.model, device, requests, beam }, { signal });
    const { device, cpu } = this.loaded;
    try {
      return await on(device);
    } catch (error) {
      // A GPU can pass its trial and later run out of memory or be unplugged.
      const mayFallBack = this.preference === 'auto' && device.provider !== cpu.provider;
      if (!mayFallBack || !(error instanceof EngineError)) throw error;
      const outputs = await on(cpu);
      const reason = `${device.provider} failed while translating. ${error.message}`;
      this.loaded = { ...this.loaded, device: cpu, reason };
      return outputs;
    }
  };

  readonly dispose = (): Promise<void> => this.host.dispose();
}
