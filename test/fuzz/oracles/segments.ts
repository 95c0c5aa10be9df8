import type { Segment, SourceDocument } from '../../../src/core/formats/segment';
import { ATOM, countAtoms, type RichText } from '../../../src/core/text/rich-text';
import { contains, overlaps, sliceSpan, type Span } from '../../../src/core/text/span';
import { ensure, ensureSame } from '../target';

export function isWithin({ start, end }: Span, { length }: string): boolean {
  return Number.isInteger(start + end) && 0 <= start && start <= end && end <= length;
}

export function checkRichText({ text, atoms, wrappers }: RichText): void {
  ensure(countAtoms(text) === atoms.length, 'atoms and their places differ in number', text);
  const open: Span[] = [];
  for (const wrapper of wrappers) {
    ensure(isWithin(wrapper, text) && wrapper.start < wrapper.end, 'a wrapper is astray', wrapper);
    while (open.length > 0 && !open.slice(-1).some((outer) => overlaps(outer, wrapper))) open.pop();
    ensure(contains(open.at(-1) ?? wrapper, wrapper), 'wrappers cross', wrappers);
    open.push(wrapper);
  }
}

export function checkMarkupKept(source: RichText, target: RichText): void {
  checkRichText(target);
  const atomsOf = ({ atoms }: RichText) => atoms.map((atom) => atom.source).sort();
  const pairsOf = ({ wrappers }: RichText) => [...new Set(wrappers.map(({ open }) => open))].sort();
  ensureSame(atomsOf(target), atomsOf(source), 'a translation has other atoms');
  ensureSame(pairsOf(target), pairsOf(source), 'a translation has other wrappers');
}

/** What segment.ts promises of every document. */
export function checkSegments({ content, segments }: SourceDocument): void {
  ensure(new Set(segments.map(({ id }) => id)).size === segments.length, 'ids repeat');
  for (const segment of segments) {
    ensure(isWithin(segment.range, content), 'a segment lies outside the file', segment.range);
    checkRichText(segment);
    checkSentences(segment);
    checkOffsets(content, segment, segment.range);
    if (!segment.target) continue;
    checkRichText(segment.target);
    checkOffsets(content, segment.target, { start: 0, end: content.length });
  }
}

function checkSentences({ text, sentences }: Segment): void {
  let done = 0;
  for (const { start, end } of [...sentences, { start: text.length, end: Infinity }]) {
    const gap = text.slice(done, start).replaceAll(ATOM, '');
    ensure(done <= start && start < end, 'sentences are out of order', sentences);
    ensure(gap.trim() === '', 'text belongs to no sentence', gap);
    done = end;
  }
}

/** A letter maps to itself in the file, or to the escape that spells it. */
function checkOffsets(content: string, prose: Pick<Segment, 'text' | 'toFileSpan'>, range: Span) {
  for (const { 0: letter, index } of prose.text.matchAll(/\b[A-Za-z]|[A-Za-z]\b/g)) {
    const span = prose.toFileSpan({ start: index, end: index + 1 });
    const found = sliceSpan(content, span);
    ensure(contains(range, span), 'a word maps outside its segment', { letter, span });
    ensure(found === letter || /^[&\\<]/.test(found), 'a word maps to other text', [letter, found]);
  }
}
