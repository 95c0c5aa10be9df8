import { floatTensor } from '../runtime/session';

/**
 * Keys or values of one layer, shaped [sentences, heads, slots, size]. It changes in place, since
 * fresh memory costs more than copying. Unwritten slots hold old numbers, which masks hide.
 */
export class HeadCache {
  private values: Float32Array;
  private sentences = 0;
  private slots = 0;

  /** Room for `tokens` slots in all is set aside, and costs nothing until it is written. */
  constructor(
    private readonly heads: number,
    private readonly size: number,
    tokens: number,
  ) {
    this.values = new Float32Array(tokens * heads * size);
  }

  /** A view, not a copy. */
  tensor() {
    const { sentences, heads, slots, size } = this;
    const used = this.values.subarray(0, sentences * heads * slots * size);
    return floatTensor(used, [sentences, heads, slots, size]);
  }

  /** Keeps what the sentences and slots that remain hold. */
  resize(sentences: number, slots: number): void {
    const kept = Math.min(sentences, this.sentences) * this.heads;
    const [from, to] = [this.slots * this.size, slots * this.size];
    const needed = sentences * this.heads * to;
    if (needed > this.values.length) {
      const larger = new Float32Array(2 * needed);
      larger.set(this.values.subarray(0, kept * from));
      this.values = larger;
    }
    const move = (row: number) =>
      this.values.copyWithin(row * to, row * from, row * from + Math.min(from, to));
    if (to > from) for (let row = kept - 1; row > 0; row--) move(row);
    if (to < from) for (let row = 1; row < kept; row++) move(row);
    this.sentences = sentences;
    this.slots = slots;
  }

  /** Stores, from `slot` on, the first `count` of entries shaped [heads, any count, size]. */
  write(sentence: number, slot: number, entries: Float32Array, count: number): void {
    const { heads, slots, size, values } = this;
    const stride = entries.length / heads;
    for (let head = 0; head < heads; head++) {
      const start = ((sentence * heads + head) * slots + slot) * size;
      values.set(entries.subarray(head * stride, head * stride + count * size), start);
    }
  }

  /** Drops a sentence by moving the last one into its place. */
  remove(sentence: number): void {
    const length = this.heads * this.slots * this.size;
    const last = --this.sentences;
    if (sentence < last)
      this.values.copyWithin(sentence * length, last * length, (last + 1) * length);
  }
}
