import assert from 'node:assert/strict';
import { applyChanges } from '../../../src/core/edits/edit';
import type { UnsavedChange } from '../../../src/protocol/preview';
import { runsOfNotation } from '../../../src/server/preview/runs';
import * as cells from '../../../src/webview/editing/cells';
import { Changes } from '../../../src/webview/editing/changes';
import { History } from '../../../src/webview/editing/history';
import type { ShownRow } from '../../../src/webview/messages';
import { RowStore } from '../../../src/webview/row-store';

const cellsOf = (notation: string) => cells.cellsOf(runsOfNotation(notation));
const shown = (typed?: readonly cells.Cell[]) => typed && cells.notationOf(cells.runsOf(typed));
const typing = (notation: string, start: number, end = start) => ({
  cells: cellsOf(notation),
  selection: { start, end },
});

describe('chips in a target', () => {
  const source = '⟦1:strong⟧Hi⟦/1⟧ ⟦2=%s⟧';
  const chips = cellsOf(source).filter(cells.isChip);

  it('move rather than multiply', () => {
    const moved = cells.inserting(typing('a ⟦2=%s⟧ b', 5), cellsOf('⟦2=%s⟧'));
    assert.deepEqual([shown(moved.cells), moved.selection.end], ['a  b⟦2=%s⟧', 5]);
  });

  it('go round the selected words as a pair', () => {
    const [open] = chips;
    assert.ok(open);
    const placed = cells.placing(typing('⟦1:strong⟧a⟦/1⟧ bc', 4, 6), open, chips);
    assert.equal(shown(placed.cells), 'a ⟦1:strong⟧bc⟦/1⟧');
  });

  it('become this sentence’s own, or text, when pasted from another', () => {
    const pasted = cells.adopted(cellsOf('⟦7=%s⟧ ⟦2=%d⟧ ⟦3:link⟧x'), chips);
    assert.equal(shown(pasted), '⟦2=%s⟧ %d x');
  });

  it('are offered again when they are missing', () => {
    const missing = (target: string) =>
      shown(cells.missingChips(runsOfNotation(source), runsOfNotation(target)));
    assert.equal(missing('⟦1:strong⟧a'), '⟦/1⟧⟦2=%s⟧');
    assert.equal(missing('⟦9=%s⟧ ⟦1:strong⟧a⟦/1⟧'), '');
  });
});

describe('undoing in a target', () => {
  it('takes back a word at a time, and forgets what was undone at the next change', () => {
    const history = new History();
    const text = 'un doi';
    const upTo = (length: number) => typing(text.slice(0, length), length);
    for (let at = 0; at < text.length; at++) history.record(upTo(at), upTo(at + 1), 'insertText');
    assert.equal(shown(history.step('undo', upTo(6))?.cells), 'un ');
    assert.equal(shown(history.step('undo', upTo(3))?.cells), '');
    assert.equal(shown(history.step('redo', upTo(0))?.cells), 'un ');
    history.record(upTo(3), upTo(4));
    assert.equal(history.step('redo', upTo(4)), undefined);
  });
});

describe('the page’s rows', () => {
  let store: RowStore;
  let changes: Changes;
  let sent: UnsavedChange[];
  const rowOf = (id: string, target: string, more: Partial<ShownRow> = {}): ShownRow => ({
    ...{ id, block: 'paragraph', startsBlock: true, status: 'machine', people: [], flags: [] },
    basis: { segment: id, sentence: 0, source: id, before: '', after: '' },
    source: [{ text: id }],
    target: [{ text: target }],
    ...more,
  });
  const row = (id: string) => store.get(id) ?? assert.fail(`There is no row ${id}.`);
  const type = (id: string, text: string) => changes.type(row(id), [{ text }]);
  const stored = () => applyChanges([], sent).map(({ target, confirmed }) => [target, confirmed]);

  beforeEach(() => {
    [store, sent] = [new RowStore(), []];
    changes = new Changes(store, (change) => sent.push(change));
    const flags = [{ kind: 'markup', message: '' }];
    store.apply({
      order: ['a', 'b', 'c'],
      rows: [
        rowOf('a', 'Ușă'),
        rowOf('b', 'Geam', { flags }),
        rowOf('c', '', { status: 'locked' }),
      ],
      orphans: [rowOf('gone', 'Ușă veche', { status: 'orphan' })],
    });
  });

  it('show what was typed, whatever arrives, until the server has it all', () => {
    type('a', 'P');
    type('a', 'Po');
    store.apply({ rows: [rowOf('a', 'Ciornă')] });
    assert.deepEqual(store.noteTaken(sent.slice(0, 1)), []);
    assert.deepEqual([row('a').target, stored()], [[{ text: 'Po' }], [['Po', undefined]]]);
    assert.deepEqual(store.noteTaken(sent), ['a']);
  });

  it('store nothing once the typing is undone, and a draft once it is confirmed', () => {
    type('a', 'Poartă');
    type('a', 'Ușă');
    assert.deepEqual([row('a').status, stored()], ['machine', []]);
    changes.approve(row('a'), true);
    assert.deepEqual([store.count('open'), stored()], [1, [['Ușă', true]]]);
    type('a', 'Ușa');
    assert.deepEqual([store.count('open'), stored()], [2, [['Ușa', undefined]]]);
  });

  it('keep an outdated edit outdated until it is approved', () => {
    const madeFor = { ...row('a').basis, source: 'earlier' };
    store.apply({ rows: [rowOf('a', 'Vechi', { edit: { revisions: [], madeFor } })] });
    type('a', 'Nou');
    changes.approve(row('a'), false);
    assert.deepEqual(
      sent.map(({ content }) => content?.source),
      ['earlier', 'a'],
    );
  });

  it('are filtered by status, flag and words, accents aside', () => {
    const listed = (filter: string, search = '', kept?: string) => {
      store.setFilter(filter, search);
      return store.list(kept).join();
    };
    assert.deepEqual(
      [
        listed('all'),
        listed('open'),
        listed('markup'),
        listed('orphan'),
        listed('flagged', '', 'a'),
      ],
      ['a,b,c', 'a,b', 'b', 'gone', 'a,b'],
    );
    assert.equal(listed('all', 'USA'), 'a,gone');
  });
});
