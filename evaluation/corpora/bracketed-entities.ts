/** A stretch of tokens, both ends included, that a corpus gives an entity. */
export interface EntitySpan {
  /** The entity's id, then whatever else the corpus writes after the opening bracket. */
  fields: string[];
  first: number;
  last: number;
}

/** Reads the `(12`, `12)` and `(12)` marks of CoNLL files, given one cell a token. */
export function readEntitySpans(cells: readonly string[]): EntitySpan[] {
  const open: EntitySpan[] = [];
  const spans: EntitySpan[] = [];
  cells.forEach((cell, index) => {
    for (const [, opens, body = '', closes] of cell.matchAll(/(\()?([^()|]+)(\))?/g)) {
      const fields = body.split('-');
      if (opens) open.push({ fields, first: index, last: index });
      const position = closes ? open.findLastIndex((each) => each.fields[0] === fields[0]) : -1;
      if (position < 0) continue;
      for (const span of open.splice(position, 1)) spans.push({ ...span, last: index });
    }
  });
  return spans;
}
