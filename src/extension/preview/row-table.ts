import type { Position } from 'vscode-languageserver-protocol';
import type { PreviewUpdate, PreviewRow } from '../../protocol/preview';
import type { RowChanges, ShownRow } from '../../webview/messages';

/** The rows of one preview. The page gets no ranges, so an edit resends only the rows it changed. */
export class RowTable {
  /** The version of the document that the ranges count in. */
  version = -1;
  private order: string[] = [];
  private rows = new Map<string, { row: PreviewRow; shown: string }>();
  private orphans: ShownRow[] = [];

  /** Returns what the page must be told. */
  apply({ version, rows, changed = [], orphans }: PreviewUpdate): RowChanges {
    const before = this.rows;
    const changes: RowChanges = { rows: [] };
    if (rows) {
      const order = rows.map(({ id }) => id);
      if (!sameItems(order, this.order)) changes.order = order;
      this.order = order;
      this.rows = new Map();
      this.version = version;
    }
    const shownOrphans = orphans?.map(withoutRanges) ?? this.orphans;
    if (orphans && JSON.stringify(shownOrphans) !== JSON.stringify(this.orphans)) {
      changes.orphans = this.orphans = shownOrphans;
    }
    const known = changed.filter(({ id }) => before.has(id));
    for (const row of [...(rows ?? []), ...known]) {
      const shownRow = withoutRanges(row);
      const shown = JSON.stringify(shownRow);
      if (before.get(row.id)?.shown !== shown) changes.rows.push(shownRow);
      this.rows.set(row.id, { row, shown });
    }
    return changes;
  }

  /** Everything, for a page that has just loaded. */
  snapshot(): RowChanges {
    return {
      order: this.order,
      orphans: this.orphans,
      rows: [...this.rows.values()].map(({ row }) => withoutRanges(row)),
    };
  }

  get(id: string | undefined): PreviewRow | undefined {
    return id === undefined ? undefined : this.rows.get(id)?.row;
  }

  /** The row at a position; between rows the next one, and after them all the last. */
  at({ line, character }: Position): PreviewRow | undefined {
    let [low, high] = [0, this.order.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const end = this.get(this.order[middle])?.range.end;
      if (end && (end.line - line || end.character - character) < 0) low = middle + 1;
      else high = middle;
    }
    return this.get(this.order[low]);
  }
}

function withoutRanges(row: PreviewRow): ShownRow {
  const people = row.people.map(({ text, gender, undecided }) => ({ text, gender, undecided }));
  const shown: ShownRow & Partial<Pick<PreviewRow, 'range'>> = { ...row, people };
  delete shown.range;
  return shown;
}

function sameItems(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
