import { findAtoms } from '../text/find-atoms';
import { ATOM, type RichText, type Wrapper } from '../text/rich-text';
import { sliceSpan, type Span } from '../text/span';
import { detached, fitted } from './compact';
import type { AtomPiece, ClosePiece, Passage, Piece, TextPiece } from './draft';
import { OffsetMap } from './offset-map';
import { factsOf, pairMarkup } from './pair-markup';

/** A draft's rich text, and where it all stands in the untagged file. */
export interface Prose<D extends Passage = Passage> extends RichText {
  draft: D;
  range: Span;
  map: OffsetMap;
  /** The span of each atom. */
  atomSpans: Span[];
  /** In the order of the wrappers. */
  pairs: Pair[];
}

/** The markup of a wrapper. */
export interface Pair {
  wrapper: Wrapper;
  open: Span;
  close: Span & Pick<ClosePiece, 'portable'>;
  around?: Pair;
}

/** Pasted text is full of them. Only one that ties a number to its unit is worth keeping. */
const NO_BREAK_SPACE = /(?<!\d)[\u00A0\u202F]/g;

/** Returns nothing for a blank draft. */
export function readProse<D extends Passage>(untagged: string, draft: D): Prose<D> | undefined {
  const pieces = trim(pairMarkup(draft.pieces));
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return undefined;
  const range = { start: first.start, end: last.end };
  const map = new OffsetMap();
  const prose: Prose<D> = {
    text: '',
    atoms: [],
    wrappers: [],
    draft,
    range,
    map,
    atomSpans: [],
    pairs: [],
  };
  let opened: Pair | undefined;
  let given: Set<Piece> | undefined;
  const markupOf = (piece: Piece) => {
    if (!draft.markupOf) return sliceSpan(untagged, piece);
    const isFound = piece.kind === 'atom' && !(given ??= new Set(pieces)).has(piece);
    return draft.markupOf(isFound ? { ...piece, kind: 'text', text: piece.display } : piece);
  };
  for (const piece of withAtomsFound(pieces)) {
    const offset = prose.text.length;
    if (piece.kind === 'text') {
      prose.text += piece.text.replace(NO_BREAK_SPACE, ' ');
      map.add(piece.text.length, piece);
    } else if (piece.kind === 'atom') {
      prose.text += ATOM;
      map.add(1, piece);
      const { role, source = markupOf(piece), closer = '', display } = piece;
      prose.atoms.push({ role, source: source + closer, display, ...factsOf(piece) });
      prose.atomSpans.push(piece);
    } else if (piece.kind === 'open') {
      const style = piece.style === 'code' ? 'other' : piece.style;
      const wrapper = { start: offset, end: offset, style, open: markupOf(piece), close: '' };
      prose.wrappers.push(wrapper);
      opened = { wrapper, open: piece, close: piece, around: opened };
      prose.pairs.push(opened);
    } else if (opened) {
      Object.assign(opened.wrapper, { end: offset, close: piece.portable ?? markupOf(piece) });
      opened.close = piece;
      opened = opened.around;
    }
  }
  if (!prose.text) return undefined;
  prose.text = detached(prose.text);
  [prose.atoms, prose.atomSpans] = [fitted(prose.atoms), fitted(prose.atomSpans)];
  [prose.wrappers, prose.pairs] = [fitted(prose.wrappers), fitted(prose.pairs)];
  return prose;
}

function trim(pieces: Piece[]): Piece[] {
  const isKept = (piece: Piece) => piece.kind !== 'text' || piece.text.trim() !== '';
  const kept = pieces.slice(
    Math.max(0, pieces.findIndex(isKept)),
    pieces.findLastIndex(isKept) + 1,
  );
  const first = kept[0];
  if (first?.kind === 'text') kept[0] = cut(first, first.text.search(/\S/), first.text.length);
  const last = kept.at(-1);
  if (last?.kind === 'text') kept[kept.length - 1] = cut(last, 0, last.text.trimEnd().length);
  return kept;
}

export function cut(piece: TextPiece, from: number, to: number): TextPiece {
  if (from === 0 && to === piece.text.length) return piece;
  const text = piece.text.slice(from, to);
  if (piece.text.length !== piece.end - piece.start) return { ...piece, text };
  return { kind: 'text', start: piece.start + from, end: piece.start + to, text };
}

function* withAtomsFound(pieces: readonly Piece[]): Generator<Piece> {
  let run: TextPiece[] = [];
  for (const piece of pieces) {
    if (piece.kind === 'text') run.push(piece);
    else {
      yield* splitAtAtoms(run);
      run = [];
      yield piece;
    }
  }
  yield* splitAtAtoms(run);
}

function* splitAtAtoms(run: readonly TextPiece[]): Generator<TextPiece | AtomPiece> {
  const text = detached(run.map((piece) => piece.text).join(''));
  const sites = findAtoms(text);
  if (sites.length === 0) return yield* run;
  const map = new OffsetMap();
  for (const piece of run) map.add(piece.text.length, piece);
  let offset = 0;
  let done = 0;
  let next = 0;
  for (const piece of run) {
    const end = offset + piece.text.length;
    for (let site; (site = sites[next]) && site.start < end; next++) {
      if (site.start > done) yield cut(piece, done - offset, site.start - offset);
      yield {
        kind: 'atom',
        ...map.toSource(site),
        role: site.role,
        display: sliceSpan(text, site),
      };
      done = site.end;
    }
    if (done < end) yield cut(piece, done - offset, end - offset);
    done = Math.max(done, end);
    offset = end;
  }
}
