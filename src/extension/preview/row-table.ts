import type { Position } from 'vscode-languageserver-protocol';
import { isSameData } from '../../core/same-data';
import { countLeading } from '../../core/text/search';
import { isKept, withKeptRows } from '../../protocol/kept-rows';
import type { PreviewUpdate, PreviewRow } from '../../protocol/preview';
import type { RowChanges, ShownRow } from '../../webview/messages';

/** The rows of one preview. The page gets no ranges, so an edit resends only the rows it changed. */
export class RowTable {
  /** The version of the document that the ranges count in. */
  version = -1;
  private rows: PreviewRow[] = [];
  private order: string[] = [];
  private indexes = new Map<string, number>();
  private orphans: ShownRow[] = [];

  /** Returns what the page must be told. */
  apply({ version, rows, changed = [], orphans }: PreviewUpdate): RowChanges {
    const changes: RowChanges = { rows: [] };
    const note = (row: PreviewRow) => {
      const [before, shown] = [this.get(row.id), withoutRanges(row)];
      if (!before || !isSameData(withoutRanges(before), shown)) changes.rows.push(shown);
    };
    if (rows) {
      for (const row of rows) if (!isKept(row)) note(row);
      this.rows = withKeptRows(this.rows, rows);
      this.version = version;
      const order = this.rows.map(({ id }) => id);
      if (!isSameData(order, this.order)) {
        changes.order = this.order = order;
        this.indexes = new Map(order.map((id, index) => [id, index]));
      }
    }
    for (const row of changed) {
      const index = this.indexes.get(row.id);
      if (index === undefined) continue;
      note(row);
      this.rows[index] = row;
    }
    const shownOrphans = orphans?.map(withoutRanges) ?? this.orphans;
    if (!isSameData(shownOrphans, this.orphans)) changes.orphans = this.orphans = shownOrphans;
    return changes;
  }

  /** Everything, for a page that has just loaded. */
  snapshot(): RowChanges {
    return { order: this.order, orphans: this.orphans, rows: this.rows.map(withoutRanges) };
  }

  get(id: string | undefined): PreviewRow | undefined {
    return this.rows[this.indexes.get(id ?? '') ?? -1];
  }

  /** The row at a position; between rows the next one, and after them all the last. */
  at({ line, character }: Position): PreviewRow | undefined {
    const endsBefore = ({ range: { end } }: PreviewRow) =>
      (end.line - line || end.character - character) < 0;
    return this.rows[countLeading(this.rows, endsBefore)] ?? this.rows.at(-1);
  }
}

function withoutRanges(row: PreviewRow): ShownRow {
  const people = row.people.map(({ text, gender, undecided }) => ({ text, gender, undecided }));
  const shown: ShownRow & Partial<Pick<PreviewRow, 'range'>> = { ...row, people };
  delete shown.range;
  return shown;
}
