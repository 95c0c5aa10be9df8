import { open, stat } from 'node:fs/promises';
import { EngineError, messageOf } from '../../core/errors';
import { elementCount, type FloatTensor, type TensorSource } from './tensor';

interface StoredTensor {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 100_000_000;

const FORMATS: Record<string, { bytes: number; decode(data: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (data) => new Float32Array(data) },
  F16: { bytes: 2, decode: fromHalves },
  BF16: { bytes: 2, decode: fromBrainFloats },
};

/** Reads only the header now, and each tensor when it is asked for. */
export async function openSafetensors(path: string): Promise<TensorSource> {
  const unreadable = (cause: string) =>
    new EngineError(`Cannot read the weights in ${path}: ${cause}. Install the model again.`);
  const { identity, dataStart, tensors } = await readHeader(path).catch((error: unknown) => {
    throw unreadable(messageOf(error));
  });

  async function read(name: string): Promise<FloatTensor> {
    const stored = tensors.get(name);
    if (!stored) throw unreadable(`the tensor ${name} is missing`);
    const format = FORMATS[stored.dtype];
    if (!format) throw unreadable(`${name} is ${stored.dtype}, not F32, F16 or BF16`);
    const [start, end] = stored.data_offsets;
    if (end - start !== elementCount(stored.shape) * format.bytes) {
      throw unreadable(`the size of ${name} does not fit its shape`);
    }
    const data = await readBytes(path, dataStart + start, end - start);
    return { shape: stored.shape, values: format.decode(data) };
  }

  return { identity, has: (name) => tensors.has(name), read };
}

async function readHeader(path: string) {
  const { size, mtimeMs } = await stat(path);
  const length = Number(new DataView(await readBytes(path, 0, LENGTH_BYTES)).getBigUint64(0, true));
  if (length > MAX_HEADER_BYTES) throw new Error('it is not a safetensors file');
  const header = Buffer.from(await readBytes(path, LENGTH_BYTES, length)).toString();
  const tensors = new Map(Object.entries(JSON.parse(header) as Record<string, StoredTensor>));
  tensors.delete('__metadata__');
  const dataStart = LENGTH_BYTES + length;
  for (const { data_offsets } of tensors.values()) {
    if (dataStart + data_offsets[1] > size) throw new Error('the file is cut short');
  }
  return { identity: `${size}:${mtimeMs}`, dataStart, tensors };
}

/** Into a buffer of their own, because a file need not align its tensors. */
async function readBytes(path: string, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const file = await open(path);
  try {
    for (let done = 0; done < length;) {
      const { bytesRead } = await file.read(bytes, done, length - done, position + done);
      if (bytesRead === 0) throw new EngineError('the file is cut short');
      done += bytesRead;
    }
  } finally {
    await file.close();
  }
  return bytes.buffer;
}

function fromBrainFloats(data: ArrayBuffer): Float32Array {
  return new Float32Array(new Uint32Array(new Uint16Array(data)).map((bits) => bits << 16).buffer);
}

function fromHalves(data: ArrayBuffer): Float32Array {
  return new Float32Array(new Uint16Array(data)).map((bits) => {
    const sign = bits & 0x8000 ? -1 : 1;
    const exponent = (bits >> 10) & 0x1f;
    const fraction = (bits & 0x3ff) / 0x400;
    if (exponent === 0x1f) return fraction ? NaN : sign * Infinity;
    return exponent ? sign * (1 + fraction) * 2 ** (exponent - 15) : sign * fraction * 2 ** -14;
  });
}
