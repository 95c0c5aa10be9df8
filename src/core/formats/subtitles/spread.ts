import type { BreakWords } from '../../languages/line-breaks';
import { sliceRichText, type RichText } from '../../text/rich-text';
import { countLeading } from '../../text/search';
import { splice, type Span } from '../../text/span';
import { layOut } from '../layout';
import { chooseBreaks, wordsOf } from './breaks';
import { readCueText, styleAt } from './cue-text';
import type { Mark, Slot } from './slots';
import type { Spelling } from './spelling';

/**
 * Each slot's share of a target, as one line of markup. With fewer words than slots, a word stays
 * on the screen through several cues.
 */
export function spread(
  target: RichText,
  slots: readonly Slot[],
  spelling: Spelling,
  language: BreakWords,
): string[] {
  const words = wordsOf(target.text);
  const weights = slots.map(({ weight }) => weight);
  const firsts =
    words.length < slots.length
      ? words.map((_, index) => index)
      : [0, ...chooseBreaks(words, weights, language)];
  const spans = firsts.map((first, index) => ({
    start: words[first]?.start ?? 0,
    end: words[(firsts[index + 1] ?? words.length) - 1]?.end ?? 0,
  }));
  const parts = sliceRichText(target, spans).map((part) =>
    layOut(part, spelling).replace(/[\r\n]+/g, ' '),
  );
  return slots.map(({ marks }, index) => {
    const part = parts[Math.floor((index * parts.length) / slots.length)] ?? '';
    return marks.length > 0 ? withMarks(part, marks, spelling) : part;
  });
}

/** Puts each mark between the words, as far through them as it was, and in the same order. */
function withMarks(markup: string, marks: readonly Mark[], spelling: Spelling): string {
  const cue = readCueText(markup, { start: 0, end: markup.length }, spelling);
  const { text, map } = cue;
  const names = [...new Set(marks.map(({ name }) => name))].filter(Boolean);
  // Half a pair must not stand inside a pair of another name, which it would cross.
  const isFree = ({ start }: Span) =>
    (styleAt(cue, start - 1).match(/(?<=<)\w+/g) ?? []).every((open) =>
      names.every((name) => name === open.toLowerCase()),
    );
  const gaps = wordsOf(text).slice(1).filter(isFree);
  let done = 0;
  const edits = marks.map(({ source, share, isBeforeSpace }) => {
    const ideal = share * text.length;
    const next = countLeading(gaps, ({ start }) => start < ideal);
    const [nearest] = gaps
      .slice(Math.max(0, next - 1), next + 1)
      .sort((a, b) => Math.abs(a.start - ideal) - Math.abs(b.start - ideal));
    const space = nearest && map.toSource({ start: nearest.start - 1, end: nearest.start });
    if (space && share > 0 && share < 1) {
      done = Math.max(done, isBeforeSpace ? space.start : space.end);
    } else if (share > 0.5) done = markup.length;
    return { start: done, end: done, text: source };
  });
  return splice(markup, edits);
}
