const ESTIMATED_HEIGHT = 56;

/** Where each row lies in the list. A row that was never drawn has an estimated height. */
export class RowHeights {
  private indexes = new Map<string, number>();
  private heights = new Float64Array();
  private tops = new Float64Array(1);
  /** The tops up to this index are right. */
  private addedUp = 0;

  setOrder(ids: readonly string[]): void {
    const heightOf = (id: string) => this.heights[this.indexOf(id) ?? -1] ?? ESTIMATED_HEIGHT;
    this.heights = new Float64Array(ids.map(heightOf));
    this.indexes = new Map(ids.map((id, index) => [id, index]));
    this.tops = new Float64Array(ids.length + 1);
    this.addedUp = 0;
  }

  indexOf(id: string): number | undefined {
    return this.indexes.get(id);
  }

  /** True if the height is news. */
  measure(id: string, height: number): boolean {
    const index = this.indexOf(id);
    if (index === undefined || this.heights[index] === height) return false;
    this.heights[index] = height;
    this.addedUp = Math.min(this.addedUp, index);
    return true;
  }

  /** The top of a row; of the index after the last, the height of the list. */
  topOf(index: number): number {
    const { tops, heights } = this;
    const wanted = Math.max(0, Math.min(index, heights.length));
    for (let at = this.addedUp; at < wanted; at++)
      tops[at + 1] = (tops[at] ?? 0) + (heights[at] ?? 0);
    this.addedUp = Math.max(this.addedUp, wanted);
    return tops[wanted] ?? 0;
  }

  indexAt(offset: number): number {
    let [low, high] = [0, this.heights.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.topOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
