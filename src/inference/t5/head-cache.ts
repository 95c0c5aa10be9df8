import { floatTensor } from '../runtime/session';

/** Keys or values of one layer, shaped [sentences, heads, slots, size]. */
export class HeadCache {
  constructor(
    private values: Float32Array,
    private sentences: number,
    private readonly heads: number,
    private slots: number,
    private readonly size: number,
  ) {}

  /** A view, not a copy. */
  tensor() {
    const { sentences, heads, slots, size } = this;
    const used = this.values.subarray(0, sentences * heads * slots * size);
    return floatTensor(used, [sentences, heads, slots, size]);
  }

  /** Stores one sentence's new entries, shaped [heads, count, size], from `slot` on. */
  write(sentence: number, slot: number, entries: Float32Array): void {
    const length = entries.length / this.heads;
    for (let head = 0; head < this.heads; head++) {
      const start = ((sentence * this.heads + head) * this.slots + slot) * this.size;
      this.values.set(entries.subarray(head * length, (head + 1) * length), start);
    }
  }

  grow(slots: number): void {
    const rows = this.sentences * this.heads;
    const length = this.slots * this.size;
    const grown = new Float32Array(rows * slots * this.size);
    for (let row = 0; row < rows; row++) {
      grown.set(this.values.subarray(row * length, (row + 1) * length), row * slots * this.size);
    }
    this.values = grown;
    this.slots = slots;
  }

  /** Drops a sentence by moving the last one into its place. */
  remove(sentence: number): void {
    const length = this.heads * this.slots * this.size;
    const last = --this.sentences;
    if (sentence < last)
      this.values.copyWithin(sentence * length, last * length, (last + 1) * length);
  }
}
