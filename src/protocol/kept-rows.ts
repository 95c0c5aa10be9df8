import type { Range } from 'vscode-languageserver-protocol';
import type { KeptRows, PreviewRow } from './preview';

export function isKept(item: PreviewRow | KeptRows): item is KeptRows {
  return 'count' in item;
}

/** Every row of a new version, from those that were sent and those of the version before. */
export function withKeptRows(
  earlier: readonly PreviewRow[],
  sent: readonly (PreviewRow | KeptRows)[],
): PreviewRow[] {
  return sent.flatMap((item) => {
    if (!isKept(item)) return item;
    const rows = earlier.slice(item.from, item.from + item.count);
    return item.linesDown === 0 ? rows : rows.map((row) => moved(row, item.linesDown));
  });
}

function moved(row: PreviewRow, lines: number): PreviewRow {
  const move = ({ start, end }: Range): Range => ({
    start: { line: start.line + lines, character: start.character },
    end: { line: end.line + lines, character: end.character },
  });
  const people = row.people.map((person) => ({ ...person, range: move(person.range) }));
  return { ...row, range: move(row.range), people };
}
