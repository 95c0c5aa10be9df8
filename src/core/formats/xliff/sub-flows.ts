import { append } from '../../people/collections';
import { sliceSpan, splice, type Replacement, type Span } from '../../text/span';
import type { XmlElement } from '../xml/tree';

/** A tag of a `sub`, or a section in which the like is only text. */
const TOKEN =
  /<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->|<\?[^]*?\?>|<(\/?)(?:[^\s<>/:]+:)?sub(?=[\s/>])(?:"[^"]*"|'[^']*'|[^>"'])*>/g;

/** Puts new content into the `sub` elements that the markup has copied from the file. */
export function withSubsFilled(
  markup: string,
  content: string,
  subs: readonly { holder: XmlElement; inner: string }[],
): string {
  if (subs.length === 0) return markup;
  const fillings = new Map<string, string[]>();
  for (const { holder, inner } of subs) {
    const opening = content.slice(holder.start, holder.inner.start);
    const closing = content.slice(holder.inner.end, holder.end);
    append(fillings, sliceSpan(content, holder), opening + inner + closing);
  }
  const uses = new Map<string, number>();
  const edits = outermostSubsIn(markup).flatMap((span): Replacement[] => {
    const original = sliceSpan(markup, span);
    const [own = [], used = 0] = [fillings.get(original), uses.get(original)];
    uses.set(original, used + 1);
    // Equal ones take their translations in turn, and again in each plural form.
    const text = own[used % own.length];
    return text === undefined ? [] : [{ ...span, text }];
  });
  return splice(markup, edits);
}

function outermostSubsIn(markup: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { 0: tag, 1: slash, index } of markup.matchAll(TOKEN)) {
    if (slash === '' && !tag.endsWith('/>')) open.push(index);
    const start = slash ? open.pop() : undefined;
    if (start !== undefined && open.length === 0) spans.push({ start, end: index + tag.length });
  }
  return spans;
}
