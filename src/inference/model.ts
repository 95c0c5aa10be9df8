import type { Engine } from '../core/translation/engine';

/** A checked folder that holds `config.json`, `tokenizer.json` and `model.safetensors`. */
export interface InstalledModel {
  name: string;
  folder: string;
  /** A writable folder for the weight files that are derived from this model. */
  derivedFolder: string;
  /** The file of trained changes that teach a translator to read tags. */
  delta?: string;
}

export type DevicePreference = 'auto' | 'cpu' | 'gpu';

export interface DeviceReport {
  /** An ONNX Runtime provider: cpu, webgpu, dml, coreml or cuda. */
  provider: string;
  precision: 'int8' | 'fp16' | 'fp32';
  /** Why this device runs, and what was wrong with each one tried before it. */
  reason: string;
}

export interface RunningEngine extends Engine {
  readonly device: DeviceReport;
  dispose(): Promise<void>;
}

export interface EngineSettings {
  device: DevicePreference;
  /** Runs the model as it was published, without Genus's training. */
  untrained?: boolean;
  /** Called when the inference process died and is started again. */
  onRestart?(cause: string): void;
}
