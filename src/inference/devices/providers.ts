import type { Device } from '../t5/network';

export interface Gpu {
  /** Its name for people. */
  label: string;
  device: Device;
}

export const CPU: Device = { provider: 'cpu', precision: 'int8' };

// Integer products would silently run on the CPU, and T5's activations overflow 16-bit floats.
const gpu = (label: string, provider: string, forbidCpuFallback = false): Gpu => ({
  label,
  device: { provider, precision: 'fp32', forbidCpuFallback },
});

/** WebGPU is known to have every operator of the graphs, so a fallback there is a fault. */
const WEBGPU = gpu('WebGPU', 'webgpu', true);

/** The GPU providers that ONNX Runtime has for this platform, the most promising first. */
export function platformGpus(): Gpu[] {
  if (process.platform === 'win32') return [gpu('DirectML', 'dml'), WEBGPU];
  // Core ML is slow with shapes that change from run to run, as a decoder's do.
  if (process.platform === 'darwin') return [WEBGPU, gpu('Core ML', 'coreml')];
  return process.arch === 'x64' ? [gpu('CUDA', 'cuda'), WEBGPU] : [];
}
