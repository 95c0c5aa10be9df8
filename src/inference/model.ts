import type { Engine } from '../core/translation/engine';
import type { Target } from './languages';

/** A checked folder that holds the files of one of `store/layouts.ts`. */
export interface InstalledModel {
  name: string;
  folder: string;
  /** A writable folder for the weight files that are derived from this model. */
  derivedFolder: string;
  /** The file of trained changes that teach a translator to read tags. */
  delta?: string;
  /** The code of the language to write, for a model that knows several. */
  language?: string;
}

export type DevicePreference = 'auto' | 'cpu' | 'gpu';

export interface DeviceReport {
  /** An ONNX Runtime provider: cpu, webgpu, dml, coreml or cuda. Or else a chat server. */
  provider: string;
  precision?: 'int8' | 'fp16' | 'fp32';
  /** Why this device runs, and what was wrong with each one tried before it. */
  reason: string;
  /** The model that runs, if it is another than the chosen one. */
  model?: string;
}

export interface RunningEngine extends Engine {
  readonly device: DeviceReport;
  dispose(): Promise<void>;
}

export interface EngineSettings {
  device: DevicePreference;
  /** A model that does not translate into it is refused. */
  target?: Target;
  /** Runs the model as it was published, without Genus's training. */
  untrained?: boolean;
  /** Lets other programs go first, for when somebody is typing meanwhile. */
  lowPriority?: boolean;
  /** Lets a long job use a second process, which is faster and takes twice the memory. */
  bulk?: boolean;
  /** Called when the inference process is started again: it died, or its GPU failed. */
  onRestart?: (cause: string) => void;
}
