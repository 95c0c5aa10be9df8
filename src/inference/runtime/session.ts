import './no-telemetry';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { EngineError } from '../../core/errors';
import { resourcePath } from '../../host/resources';
import { threadCount } from './threads';

export type Session = InferenceSession;
export type Tensors = Readonly<Record<string, Tensor>>;

export interface SessionSettings {
  provider: string;
  /** All that Genus may use, if left out. */
  threads?: number;
  /** The folder that `ensureWeights` returned. */
  weightFolder?: string;
  /** Fail rather than let a GPU session run any operator on the CPU. */
  forbidCpuFallback?: boolean;
}

const ERRORS_ONLY = 3;

/** The flag asks for ML Programs; the older format cannot multiply two computed matrices. */
const CORE_ML = { name: 'coreml', coreMlFlags: 0x010 };

/**
 * Loads a graph of `models/graphs`, or one in memory. This is native code: call it only in a child
 * process.
 */
export function createSession(
  graph: string | Uint8Array,
  settings: SessionSettings,
): Promise<Session> {
  const { provider, threads = threadCount(), weightFolder, forbidCpuFallback } = settings;
  const options: InferenceSession.SessionOptions = {
    executionProviders: [provider === 'coreml' ? CORE_ML : provider],
    intraOpNumThreads: threads,
    // Shapes change from run to run, and DirectML refuses memory patterns.
    enableMemPattern: false,
    logSeverityLevel: ERRORS_ONLY,
    extra: {
      session: {
        // Threads wait busily between one run's operators, where waking is too slow, and never after.
        force_spinning_stop: '1',
        ...(weightFolder && { model_external_initializers_file_folder_path: weightFolder }),
        ...(forbidCpuFallback && { disable_cpu_ep_fallback: '1' }),
      },
    },
  };
  return typeof graph === 'string'
    ? InferenceSession.create(resourcePath(`graphs/${graph}`), options)
    : InferenceSession.create(graph, options);
}

export function floatTensor(values: Float32Array, shape: readonly number[]): Tensor {
  return new Tensor('float32', values, shape);
}

export function intTensor(values: Int32Array, shape: readonly number[]): Tensor {
  return new Tensor('int32', values, shape);
}

export function longTensor(values: readonly number[], shape: readonly number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(values, BigInt), shape);
}

export function flagTensor(value: boolean): Tensor {
  return new Tensor('bool', [value], [1]);
}

export function floatsOf(outputs: Tensors, name: string): Float32Array {
  const data = outputs[name]?.data;
  if (data instanceof Float32Array) return data;
  throw new EngineError(`The graph has no float output named ${name}. Reinstall Genus.`);
}

export function intsOf(outputs: Tensors, name: string): BigInt64Array {
  const data = outputs[name]?.data;
  if (data instanceof BigInt64Array) return data;
  throw new EngineError(`The graph has no integer output named ${name}. Reinstall Genus.`);
}
