import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseLayout } from '../../../src/inference/weights/layout';
import { openSafetensors } from '../../../src/inference/weights/safetensors';
import type { TensorSource } from '../../../src/inference/weights/tensor';
import { ensureWeights } from '../../../src/inference/weights/weight-file';
import { freshFolder } from '../../support/folders';

function safetensors(dtype: string, shape: number[], data: ArrayBufferView): Buffer {
  const tensor = { dtype, shape, data_offsets: [0, data.byteLength] };
  const json = JSON.stringify({ __metadata__: { format: 'pt' }, w: tensor });
  // An odd length, so that the data is not aligned.
  const header = Buffer.from(json.padEnd(json.length | 1));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([length, header, new Uint8Array(data.buffer)]);
}

describe('reading safetensors', () => {
  const folder = freshFolder();
  const read = async (bytes: Buffer, name = 'w') => {
    const path = join(folder(), 'model.safetensors');
    writeFileSync(path, bytes);
    return (await openSafetensors(path)).read(name);
  };
  const floats = safetensors('F32', [1, 3], Float32Array.of(1, -2.5, 2 ** -24));

  it('gives the same floats from F32, F16 and BF16', async () => {
    const expected = { shape: [1, 3], values: Float32Array.of(1, -2.5, 2 ** -24) };
    assert.deepEqual(await read(floats), expected);
    assert.deepEqual(
      await read(safetensors('F16', [1, 3], Uint16Array.of(0x3c00, 0xc100, 1))),
      expected,
    );
    assert.deepEqual(
      await read(safetensors('BF16', [1, 3], Uint16Array.of(0x3f80, 0xc020, 0x3380))),
      expected,
    );
  });

  for (const [what, bytes, cause] of [
    ['an empty file', Buffer.alloc(0), /cut short/],
    ['a truncated file', floats.subarray(0, -1), /cut short/],
    ['a zero-filled file', Buffer.alloc(floats.length), /Cannot read the weights/],
    ['a Git LFS pointer', Buffer.from('version https://git-lfs'), /not a safetensors file/],
    ['integers', safetensors('I8', [2], Int8Array.of(1, 2)), /w is I8/],
    ['a wrong shape', safetensors('F32', [2], Float32Array.of(1)), /does not fit its shape/],
  ] as const) {
    it(`refuses ${what}`, () =>
      assert.rejects(read(bytes), { name: 'EngineError', message: cause }));
  }

  it('names a missing tensor', () => assert.rejects(read(floats, 'other'), /other is missing/));
});

describe('the weight file', () => {
  const folder = freshFolder();
  const home = () => join(folder(), 'int8');
  const layout = parseLayout(
    [
      'tensor\tshape\tencoding\toffset',
      'w\t2x3\tfloat32\t0',
      'w\t2x3\tfloat32-transposed\t64',
      'w\t2x3\tint8-transposed\t128',
    ].join('\r\n'),
  );
  let reads = 0;
  beforeEach(() => (reads = 0));
  const source = (identity = 'first', shape = [2, 3]): TensorSource => ({
    identity,
    has: () => true,
    async read() {
      reads++;
      return { shape, values: Float32Array.of(126, -126, 5.2, 0, 0, 0) };
    },
  });
  const ensure = async (from = source()) =>
    join(await ensureWeights(home(), layout, from), 'weights.bin');

  it('holds each encoding at its offset, with integers within ±63', async () => {
    const { buffer } = Uint8Array.from(readFileSync(await ensure()));
    assert.deepEqual(new Float32Array(buffer, 0, 6), Float32Array.of(126, -126, 5.2, 0, 0, 0));
    assert.deepEqual(new Float32Array(buffer, 64, 6), Float32Array.of(126, 0, -126, 0, 5.2, 0));
    assert.deepEqual(new Float32Array(buffer, 128, 2), Float32Array.of(2, 1));
    assert.deepEqual(new Int8Array(buffer, 136, 6), Int8Array.of(63, 0, -63, 0, 3, 0));
  });

  it('is written once, even for two callers at a time', async () => {
    const [first, second] = await Promise.all([ensure(), ensure()]);
    assert.deepEqual([second, await ensure(), reads], [first, first, layout.length]);
  });

  for (const [what, damage] of Object.entries({
    'zero-filled': (bytes: Buffer) => Buffer.alloc(bytes.length),
    truncated: (bytes: Buffer) => bytes.subarray(0, 100),
    emptied: () => Buffer.alloc(0),
    'changed in one bit': (bytes: Buffer) => bytes.map((byte, at) => (at === 70 ? byte ^ 1 : byte)),
  })) {
    it(`is written again when ${what}`, async () => {
      const path = await ensure();
      const good = readFileSync(path);
      writeFileSync(path, damage(good));
      assert.deepEqual(readFileSync(await ensure()), good);
    });
  }

  it('replaces the weights of a checkpoint that changed', async () => {
    const old = await ensureWeights(home(), layout, source());
    const current = await ensureWeights(home(), layout, source('second'));
    assert.notEqual(current, old);
    assert.deepEqual(readdirSync(home()), [basename(current)]);
  });

  it('leaves no file when a tensor has the wrong shape', async () => {
    await assert.rejects(ensure(source('first', [3, 2])), /w is 3x2, but should be 2x3/);
    const left = readdirSync(home(), { recursive: true, withFileTypes: true });
    assert.deepEqual(
      left.filter((each) => each.isFile()),
      [],
    );
  });

  it('names the folder that it cannot write to', async () => {
    writeFileSync(home(), '');
    await assert.rejects(ensure(), { name: 'EngineError', message: /int8.*set GENUS_HOME/ });
  });
});
