import { textOf } from '../xml/tree';
import { asMark, fragmentsOf, hasLetters, isLinkField, shownText } from './inlines';
import type { Group, Inline } from './inlines';
import { valueOf } from './styles';

/** A heading gathers a bookmark at each update of the contents. Any more than this stay marks. */
const MOST_OPEN = 50;

/** Word marks fields, bookmarks and comments by their two ends. This makes a group of each. */
export function withRangesGrouped(inlines: readonly Inline[]): Inline[] {
  const nested = inlines.map((inline) =>
    inline.kind === 'group' ? { ...inline, children: withRangesGrouped(inline.children) } : inline,
  );
  return groupBetween(groupBetween(nested, fieldEnd, toField), rangeEnd, toRange).flatMap(
    simplified,
  );
}

interface End {
  opens: boolean;
  id: string;
}

/** An end whose partner is in another paragraph, or crosses another range, stays a mark. */
function groupBetween(
  inlines: readonly Inline[],
  endOf: (inline: Inline) => End | undefined,
  make: (first: Inline, between: Inline[], last: Inline) => Inline[],
): Inline[] {
  const grouped: Inline[] = [];
  const open: { id: string; index: number }[] = [];
  for (const inline of inlines) {
    const end = endOf(inline);
    if (end?.opens && open.length < MOST_OPEN) open.push({ id: end.id, index: grouped.length });
    const at = end && !end.opens ? open.findLastIndex(({ id }) => id === end.id) : -1;
    const [first, ...between] = at < 0 ? [] : grouped.splice(open.splice(at)[0]?.index ?? 0);
    for (const each of first ? make(first, between, inline) : [inline]) grouped.push(each);
  }
  return grouped;
}

function fieldPart(inline: Inline): string | undefined {
  return inline.kind === 'mark' && inline.name === 'fldChar'
    ? valueOf(inline.element, 'fldCharType')
    : undefined;
}

function fieldEnd(inline: Inline): End | undefined {
  const part = fieldPart(inline);
  return part === 'begin' || part === 'end' ? { opens: part === 'begin', id: '' } : undefined;
}

function toField(first: Inline, between: Inline[], last: Inline): Inline[] {
  const resultStart =
    between.findIndex((each) => fieldPart(each) === 'separate') + 1 || between.length;
  const code = between.slice(0, resultStart);
  const instruction = code
    .map((each) => (each.kind === 'mark' ? textOf(each.element) : ''))
    .join('');
  const group = groupOf('field', [first, ...code], between.slice(resultStart), last);
  if (isLinkField(instruction)) return [{ ...group, name: 'hyperlink' }];
  return [/^\s*(?:TOC|INDEX)\b/i.test(instruction) ? group : asMark(group)];
}

function rangeEnd(inline: Inline): End | undefined {
  const [, kind, side] =
    /^(bookmark|commentRange|perm|move\w+Range)(Start|End)$/.exec(inline.name) ?? [];
  if (inline.kind !== 'mark' || !inline.element || !kind) return undefined;
  return { opens: side === 'Start', id: `${kind} ${valueOf(inline.element, 'id')}` };
}

function toRange(first: Inline, between: Inline[], last: Inline): Inline[] {
  const group = groupOf(
    first.name.replace('Start', ''),
    [first],
    between.flatMap(simplified),
    last,
  );
  if (hasLetters(group)) return [group];
  return between.length === 0 ? [asMark(group)] : [first, ...between, last];
}

function groupOf(name: string, opening: Inline[], children: Inline[], last: Inline): Group {
  const [open, close] = [opening.flatMap(fragmentsOf), fragmentsOf(last)];
  return {
    kind: 'group',
    name,
    start: opening[0]?.start ?? 0,
    end: last.end,
    open,
    close,
    children,
  };
}

/** A group without words passes through whole, but an inserted space or comma is still text. */
function simplified(inline: Inline): Inline[] {
  if (inline.kind !== 'group' || hasLetters(inline)) return [inline];
  const isInserted = /^(?:ins|moveTo)$/.test(inline.name);
  const isText = inline.children.every(({ kind }) => kind === 'words');
  return isInserted && isText && isPunctuation(shownText(inline))
    ? inline.children
    : [asMark(inline)];
}

/** Text that follows the target language's rules, however it was formatted. */
export function isPunctuation(text: string): boolean {
  return /^[\s.,;:!?'"‘’“”()–—-]*$/.test(text);
}
