import type { Gender } from '../gender';
import { contains, overlaps, shiftSpan, type Span } from './span';

/** Stands in `RichText.text` for one atom. */
export const ATOM = '\uFFFC';

/** Something that must come through translation untouched. */
export interface Atom {
  /**
   * `word` takes a word's place in the sentence (code, URL, placeholder, image); `decoration`
   * does not (emoji, footnote mark, lone HTML tag); `break` is a forced line break.
   */
  role: 'word' | 'decoration' | 'break';
  /** Written back to the file as it is. */
  source: string;
  /** What a reader sees in its place. */
  display: string;
  /** For a placeholder that holds a number: one that the model reads in its place. */
  count?: number;
  /** For a placeholder that holds a person's name: their gender, where the message fixes it. */
  gender?: Gender;
}

/** Markup around translatable words: emphasis, a link, a pair of HTML tags. */
export interface Wrapper extends Span {
  style: 'emphasis' | 'strong' | 'strike' | 'link' | 'other';
  open: string;
  close: string;
}

/** Prose without markup, and the markup beside it. Source and target share this shape. */
export interface RichText {
  text: string;
  /** The nth atom belongs to the nth `ATOM` in the text. */
  atoms: Atom[];
  /** Well nested and never empty; an outer wrapper comes before those inside it. */
  wrappers: Wrapper[];
}

export function plainRichText(text: string): RichText {
  return { text, atoms: [], wrappers: [] };
}

export function countAtoms(text: string): number {
  return text.split(ATOM).length - 1;
}

/** Cuts out ascending spans; a wrapper that crosses an edge is clipped to it. */
export function sliceRichText(whole: RichText, spans: readonly Span[]): RichText[] {
  let atomsBefore = 0;
  let counted = 0;
  let unreached = 0;
  let open: Wrapper[] = [];
  return spans.map((span) => {
    atomsBefore += countAtoms(whole.text.slice(counted, span.start));
    counted = span.start;
    for (let next; (next = whole.wrappers[unreached]) && next.start < span.end; unreached++) {
      open.push(next);
    }
    open = open.filter((wrapper) => overlaps(wrapper, span));
    const text = whole.text.slice(span.start, span.end);
    return {
      text,
      atoms: whole.atoms.slice(atomsBefore, atomsBefore + countAtoms(text)),
      wrappers: open.map((wrapper) => ({ ...wrapper, ...clip(wrapper, span) })),
    };
  });
}

function clip(inner: Span, outer: Span): Span {
  const clipped = contains(outer, inner)
    ? inner
    : { start: Math.max(inner.start, outer.start), end: Math.min(inner.end, outer.end) };
  return shiftSpan(clipped, -outer.start);
}
