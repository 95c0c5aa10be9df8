const ESTIMATED_HEIGHT = 56;

/** Where each row lies in the list. A row that was never drawn has an estimated height. */
export class RowHeights {
  private measured = new Map<string, number>();
  private ids: readonly string[] = [];
  private tops?: Float64Array;

  setOrder(ids: readonly string[]): void {
    const before = this.measured;
    this.measured = new Map();
    for (const id of ids) {
      const height = before.get(id);
      if (height !== undefined) this.measured.set(id, height);
    }
    this.ids = ids;
    this.tops = undefined;
  }

  /** True if the height is news. */
  measure(id: string, height: number): boolean {
    if (this.measured.get(id) === height) return false;
    this.measured.set(id, height);
    this.tops = undefined;
    return true;
  }

  /** The top of a row; of the index after the last, the height of the list. */
  topOf(index: number): number {
    this.tops ??= this.addUp();
    return this.tops[Math.max(0, Math.min(index, this.ids.length))] ?? 0;
  }

  indexAt(offset: number): number {
    let [low, high] = [0, this.ids.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.topOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private addUp(): Float64Array {
    const tops = new Float64Array(this.ids.length + 1);
    let top = 0;
    this.ids.forEach((id, index) => {
      tops[index + 1] = top += this.measured.get(id) ?? ESTIMATED_HEIGHT;
    });
    return tops;
  }
}
