import type { Memento } from 'vscode';

/**
 * The editor's storage, written one round at a time. The editor answers each write by replacing all
 * values with those written, which would undo an update that was made in the meantime.
 */
export class OrderedStorage {
  /** The latest values that no round has taken yet. `undefined` removes a key. */
  private readonly waiting = new Map<string, unknown>();
  private isWriting = false;

  constructor(private readonly memento: Memento) {}

  set(key: string, value: unknown): void {
    this.waiting.set(key, value);
    if (!this.isWriting) void this.write();
  }

  /** The values of the keys that begin so, written or not. */
  startingWith<Value>(prefix: string): Value[] {
    const { memento, waiting } = this;
    return [...new Set([...memento.keys(), ...waiting.keys()])]
      .filter((key) => key.startsWith(prefix))
      .map((key) => (waiting.has(key) ? waiting.get(key) : memento.get(key)) as Value | undefined)
      .filter((value) => value !== undefined);
  }

  private async write(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.size > 0) {
      const round = [...this.waiting].map(([key, value]) => this.memento.update(key, value));
      this.waiting.clear();
      await Promise.allSettled(round);
    }
    this.isWriting = false;
  }
}
