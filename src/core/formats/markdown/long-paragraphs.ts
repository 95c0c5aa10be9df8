import type { Root, RootContent } from 'mdast';
import { splice } from '../../text/span';

// The parser's time grows with the square of a paragraph's markup. So it is shown a paragraph of
// thousands of words as several, parted where no link, code or emphasis seems to be open.

const LONG = 10_000;
const LONGEST = 3 * LONG;
/** A mark that is not closed within so many characters is taken to be a stray one. */
const LONGEST_MARKUP = 2000;
const GAP = '\n\n';

const EVENTS = new RegExp(
  [
    String.raw`(?<block>[\r\n][ \t]{0,8}(?:(?<!\r)\n|\r|[|>#<]|(?:[-*+]|\d{1,9}[.)]) ))`,
    String.raw`(?<opens>[[(<]|(?<![^\s[(])[*_~\x60]+(?=\S))`,
    String.raw`(?<closes>[\])>]|(?<=\S)[*_~\x60]+(?!\w))`,
    String.raw` [A-Za-z](?=[A-Za-z])`,
  ].join('|'),
  'g',
);

/** The tree that `parse` gives, except that such a paragraph's text nodes leave out the gaps. */
export function parseWithShortParagraphs(text: string, parse: (text: string) => Root): Root {
  const cuts = text.length > LONG ? findCuts(text) : [];
  if (cuts.length === 0) return parse(text);
  const gaps = cuts.map((start) => ({ start, end: start + GAP.length, text: GAP }));
  const children = rejoin(parse(splice(text, gaps)).children, cuts);
  return children ? { type: 'root', children } : parse(text);
}

/** Each is the offset of a space and a word's first letter, which the gap takes the place of. */
function findCuts(text: string): number[] {
  const cuts: number[] = [];
  let open: number[] = [];
  let start = 0;
  for (const { index, groups = {} } of text.matchAll(EVENTS)) {
    if (groups.block) [start, open] = [index, []];
    else if (groups.opens) open.push(index);
    else if (groups.closes) open.pop();
    else {
      const isInMarkup = index - (open.at(-1) ?? -Infinity) < LONGEST_MARKUP;
      if (index - start < (isInMarkup ? LONGEST : LONG)) continue;
      cuts.push(index);
      [start, open] = [index, []];
    }
  }
  return cuts;
}

/** Nothing if a cut lay in anything but a paragraph of the top level. */
function rejoin(
  blocks: readonly RootContent[],
  cuts: readonly number[],
): RootContent[] | undefined {
  const joined: RootContent[] = [];
  let mended = 0;
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.position?.start.offset !== (cuts[mended] ?? NaN) + GAP.length) joined.push(block);
    else if (last?.type === 'paragraph' && block.type === 'paragraph' && last.position) {
      for (const child of block.children) last.children.push(child);
      last.position.end = block.position.end;
      mended++;
    } else return undefined;
  }
  return mended === cuts.length ? joined : undefined;
}
