import type { Verdict } from '../core/gender';
import type { DeviceReport } from '../inference/model';

/** The letters beside a person, in the editor and in the preview alike. */
export const GLYPHS: Record<Verdict, string> = {
  feminine: 'F',
  masculine: 'M',
  both: 'M/F',
  ambiguous: '?',
};

const PROVIDER_NAMES: Record<string, string> = {
  cpu: 'CPU',
  webgpu: 'WebGPU',
  dml: 'DirectML',
  coreml: 'Core ML',
  cuda: 'CUDA',
};

export function describeDevice({ provider, precision }: DeviceReport): string {
  return (PROVIDER_NAMES[provider] ?? provider) + (precision ? ` (${precision})` : '');
}
