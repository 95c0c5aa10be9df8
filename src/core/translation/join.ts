import { sliceRichText, type RichText, type Wrapper } from '../text/rich-text';
import { shiftSpan, type Span } from '../text/span';

export interface Joined {
  target: RichText;
  /** Where each of the given targets starts. */
  offsets: number[];
}

/**
 * Puts the targets of ascending spans between the source's own gaps, and rejoins the wrappers that
 * the spans' edges cut apart.
 */
export function joinTargets(
  source: RichText,
  spans: readonly Span[],
  targets: readonly RichText[],
): Joined {
  const gapSpans = [...spans, { start: source.text.length }].map(({ start }, index): Span => ({
    start: spans[index - 1]?.end ?? 0,
    end: start,
  }));
  const depthAt = createDepthCounter(source.wrappers);
  const texts: string[] = [];
  const target: RichText = { text: '', atoms: [], wrappers: [] };
  const offsets: number[] = [];
  let length = 0;
  /** The wrappers that reach the end of what is joined so far, outermost first. */
  let reaching: Wrapper[] = [];

  function append(part: RichText | undefined, sourceOffset: number, isGap: boolean): void {
    if (!part?.text) return;
    const cut = depthAt(sourceOffset);
    let unbroken = true;
    const pieces = part.wrappers.flatMap((wrapper, depth) => {
      const earlier = reaching[depth];
      const shifted = { ...wrapper, ...shiftSpan(wrapper, length) };
      unbroken &&= depth < cut && wrapper.start === 0 && sameMarkup(wrapper, earlier);
      if (unbroken && earlier) return [Object.assign(earlier, { end: shifted.end })];
      // Its words have moved away from the gap, and markup round a bare space is worth nothing.
      if (isGap && depth < cut && part.text.trim() === '') return [];
      target.wrappers.push(shifted);
      return [shifted];
    });
    texts.push(part.text);
    length += part.text.length;
    for (const atom of part.atoms) target.atoms.push(atom);
    reaching = pieces.filter(({ end }) => end === length);
  }

  sliceRichText(source, gapSpans).forEach((gap, index) => {
    append(gap, gapSpans[index]?.start ?? 0, true);
    if (index < spans.length) offsets.push(length);
    append(targets[index], gapSpans[index]?.end ?? 0, false);
  });
  return { target: { ...target, text: texts.join('') }, offsets };
}

/** Counts the wrappers that an offset cuts. It must be asked in ascending order. */
function createDepthCounter(wrappers: readonly Wrapper[]): (offset: number) => number {
  let open: Wrapper[] = [];
  let unreached = 0;
  return (offset) => {
    for (let next; (next = wrappers[unreached]) && next.start < offset; unreached++)
      open.push(next);
    open = open.filter(({ end }) => end > offset);
    return open.length;
  };
}

function sameMarkup(a: Wrapper, b: Wrapper | undefined): boolean {
  return a.open === b?.open && a.close === b.close;
}
