import { EngineError, messageOf } from '../../core/errors';
import { createSession, floatsOf, floatTensor, type Session } from '../runtime/session';

export type Probe =
  | { present: false; why: string }
  /** `slowdown` is the provider's time for a chain of matrix products, over the CPU's. */
  | { present: true; slowdown: number };

const SIZE = 512;
const RUNS = 3;

/** Finds out, with no weights, whether a GPU provider is there and how fast it is. */
export async function probe(provider: string): Promise<Probe> {
  let session: Session;
  try {
    session = await createSession('probe.onnx', { provider, forbidCpuFallback: true });
  } catch (error) {
    return { present: false, why: whyAbsent(messageOf(error)) };
  }
  const cpu = await createSession('probe.onnx', { provider: 'cpu' });
  return { present: true, slowdown: (await bestTime(session)) / (await bestTime(cpu)) };
}

async function bestTime(session: Session): Promise<number> {
  // Every power of this matrix is the matrix itself.
  const matrix = floatTensor(new Float32Array(SIZE * SIZE).fill(1 / SIZE), [SIZE, SIZE]);
  const times: number[] = [];
  try {
    while (times.length < RUNS) {
      const start = performance.now();
      const power = floatsOf(await session.run({ matrix }), 'power');
      times.push(performance.now() - start);
      if (!power.every((value) => Math.abs(value * SIZE - 1) < 0.01)) {
        throw new EngineError('it multiplies matrices wrongly');
      }
    }
  } finally {
    await session.release();
  }
  return Math.min(...times);
}

function whyAbsent(message: string): string {
  if (/failed to load (shared )?library|backend not found/i.test(message)) return 'not installed';
  // The codes are DXGI's for "not found" and "unsupported".
  if (/no supported adapters|no devices detected|887A000[24]/i.test(message)) return 'no GPU found';
  return `cannot start (${message.trim()})`;
}
