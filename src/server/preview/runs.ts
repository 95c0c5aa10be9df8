import { isCode, type Code, type Piece } from '../../core/edits/codes';
import { readNotation } from '../../core/edits/notation';
import { countLeading } from '../../core/text/search';
import type { Span } from '../../core/text/span';
import type { Run } from '../../protocol/preview';

/** A look for some words. Its span counts in the text, where an atom is one character. */
export type Highlight = Span & Pick<Run, 'person' | 'emphasis' | 'hint'>;

const LONGEST_HINT = 120;

/** Cuts a sentence into stretches of one look. Of two highlights, the earlier one's fields win. */
export function toRuns(pieces: readonly Piece[], highlights: readonly Highlight[] = []): Run[] {
  const runs: Run[] = [];
  const edges = [...new Set(highlights.flatMap(({ start, end }) => [start, end]))].sort(
    (a, b) => a - b,
  );
  const highlightsAt = createSweep(highlights);
  let open: Code[] = [];
  let offset = 0;
  const add = (run: Run, length: number) => {
    const here = highlightsAt(offset);
    const person = here.find((each) => each.person !== undefined)?.person;
    const { emphasis, hint } = here.find((each) => each.emphasis) ?? {};
    const styles = open.flatMap((code) => (code.kind === 'open' ? [code.wrapper.style] : []));
    runs.push({
      ...(styles.length > 0 && { styles: [...new Set(styles)] }),
      ...(person !== undefined && { person }),
      ...(emphasis && { emphasis }),
      ...(hint && { hint }),
      ...run,
    });
    offset += length;
  };
  for (const piece of pieces) {
    if (!isCode(piece)) {
      const [start, end] = [offset, offset + piece.length];
      const inside = edges.slice(
        countLeading(edges, (each) => each <= start),
        countLeading(edges, (each) => each < end),
      );
      for (const edge of [...inside, end]) {
        add({ text: piece.slice(offset - start, edge - start) }, edge - offset);
      }
    } else if (piece.kind === 'atom') add(toChip(piece), 1);
    else {
      runs.push(toChip(piece));
      open = piece.kind === 'open' ? [...open, piece] : open.filter(isNot(piece));
    }
  }
  return runs;
}

/** Gives the highlights over an offset, in their given order. The offsets must not go back. */
function createSweep(highlights: readonly Highlight[]): (offset: number) => Highlight[] {
  const ahead = highlights
    .map((highlight, rank) => ({ highlight, rank }))
    .sort((a, b) => b.highlight.start - a.highlight.start);
  let over: typeof ahead = [];
  return (offset) => {
    const reached = ahead.splice(countLeading(ahead, ({ highlight }) => highlight.start > offset));
    over = over.concat(reached).filter(({ highlight }) => offset < highlight.end);
    return over.sort((a, b) => a.rank - b.rank).map(({ highlight }) => highlight);
  };
}

const isNot = (code: Code) => (other: Code) => other.number !== code.number;

function toChip(piece: Code): Run {
  const { kind, number } = piece;
  if (piece.kind !== 'atom') {
    const hint = piece.wrapper[piece.kind].slice(0, LONGEST_HINT);
    return { text: '', code: { kind, number, label: piece.wrapper.style }, hint };
  }
  const { display, role, source } = piece.atom;
  return {
    text: display,
    code: { kind, number, label: piece.label, ...(role === 'break' && { isBreak: true }) },
    ...(source !== display && { hint: source.slice(0, LONGEST_HINT) }),
  };
}

/** A stored text whose markup is not known any more. */
export function runsOfNotation(notation: string): Run[] {
  return readNotation(notation).map((each) =>
    typeof each === 'string'
      ? { text: each }
      : { text: each.kind === 'atom' ? each.label : '', code: each },
  );
}
