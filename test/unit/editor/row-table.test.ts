import assert from 'node:assert/strict';
import { RowTable } from '../../../src/extension/preview/row-table';
import type { PreviewRow, PreviewUpdate } from '../../../src/protocol/preview';

function row(id: string, line: number, start = 0, target?: string): PreviewRow {
  return {
    id,
    range: { start: { line, character: start }, end: { line, character: start + 10 } },
    block: 'paragraph',
    startsBlock: start === 0,
    status: target === undefined ? 'waiting' : 'machine',
    basis: { segment: id, sentence: 0, source: id, before: '', after: '' },
    source: [{ text: id }],
    target: target === undefined ? undefined : [{ text: target }],
    people: [],
    flags: [],
  };
}

function update(version: number, rows: Pick<PreviewUpdate, 'rows' | 'changed'>): PreviewUpdate {
  const state = { phase: 'translating', model: 't5-small', done: 0, total: 0 } as const;
  return { uri: 'file:///a.md', version, state, ...rows };
}

describe('the rows of a preview', () => {
  let table: RowTable;

  beforeEach(() => {
    table = new RowTable();
    table.apply(update(1, { rows: [row('a', 2), row('b', 2, 11), row('c', 6)] }));
  });

  it('sends the page nothing when an edit only moved the sentences', () => {
    const changes = table.apply(update(2, { rows: [row('a', 3), row('b', 3, 11), row('c', 7)] }));
    assert.deepEqual(changes, { rows: [] });
    assert.equal(table.get('c')?.range.start.line, 7);
    assert.equal(table.version, 2);
  });

  it('sends the new order and the new sentence alone', () => {
    const changes = table.apply(update(2, { rows: [row('a', 2), row('d', 4), row('c', 6)] }));
    assert.deepEqual(changes.order, ['a', 'd', 'c']);
    assert.deepEqual(
      changes.rows.map(({ id }) => id),
      ['d'],
    );
    assert.equal(table.get('b'), undefined);
  });

  it('keeps streamed translations for a page that loads later, and drops those of lost rows', () => {
    table.apply(update(1, { changed: [row('b', 2, 11, 'bine'), row('gone', 9, 0, 'rău')] }));
    const targets = table.snapshot().rows.map(({ id, target }) => [id, target?.[0]?.text]);
    assert.deepEqual(targets, [
      ['a', undefined],
      ['b', 'bine'],
      ['c', undefined],
    ]);
  });

  it('finds the row at a position, or else the nearest after it', () => {
    const at = (line: number, character: number) => table.at({ line, character })?.id;
    assert.deepEqual(
      [at(0, 0), at(2, 10), at(2, 11), at(4, 0), at(99, 0)],
      ['a', 'a', 'b', 'c', 'c'],
    );
    assert.equal(new RowTable().at({ line: 0, character: 0 }), undefined);
  });
});
