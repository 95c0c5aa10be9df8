import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { OrderedStorage } from '../../../src/extension/preview/ordered-storage';

/** Like the editor's: a write takes all values, and its answer puts those back. */
class EchoingMemento {
  private values: Record<string, unknown> = {};
  private gathered: (() => void)[] = [];
  private sent: { values: Record<string, unknown>; done: (() => void)[] }[] = [];
  stored: Record<string, unknown> = {};

  keys = () => Object.keys(this.values).filter((key) => this.values[key] !== undefined);
  get = <Value>(key: string) => this.values[key] as Value;

  update(key: string, value: unknown) {
    this.values[key] = value;
    return new Promise<void>((resolve) => this.gathered.push(resolve));
  }

  send() {
    if (this.gathered.length === 0) return;
    this.stored = { ...this.values };
    this.sent.push({ values: this.stored, done: this.gathered.splice(0) });
  }

  async answer() {
    for (const { values, done } of this.sent.splice(0)) {
      this.values = { ...values };
      done.forEach((resolve) => resolve());
    }
    await nextTurn();
  }
}

describe("the editor's storage", () => {
  async function typeTwice(memento: EchoingMemento, set: (value: string) => unknown) {
    set('S-a');
    memento.send();
    set('S-a făcut');
    await memento.answer();
    memento.send();
    await memento.answer();
    return memento.stored.edit;
  }

  it('keeps an update that is made while the one before is being written', async () => {
    const [bare, memento] = [new EchoingMemento(), new EchoingMemento()];
    assert.equal(await typeTwice(bare, (value) => bare.update('edit', value)), 'S-a');
    const storage = new OrderedStorage(memento);
    assert.equal(await typeTwice(memento, (value) => storage.set('edit', value)), 'S-a făcut');
  });

  it('shows what waits to be written or removed', () => {
    const storage = new OrderedStorage(new EchoingMemento());
    storage.set('edit 1', 'one');
    storage.set('edit 2', 'two');
    storage.set('other', 'three');
    assert.deepEqual(storage.startingWith('edit '), ['one', 'two']);
    storage.set('edit 1', undefined);
    assert.deepEqual(storage.startingWith('edit '), ['two']);
  });
});
