import type { RichText, Wrapper } from '../text/rich-text';
import { contains, overlaps, sliceSpan, type Span } from '../text/span';
import { affinity, bestRun, insertionPoint, spanning, type Draft } from './draft';
import { findAll, type Word } from './words';

interface Nest {
  wrapper: Wrapper;
  inner: Nest[];
}

const UNIT = /\uFFFC|[\p{L}\p{M}\p{N}]+(?:(?:-|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;

/**
 * Puts the source's wrappers round the words that translate theirs, nested as they were. Returns
 * nothing if the target has too few words to give each wrapper its own.
 */
export function projectWrappers(source: RichText, draft: Draft): Wrapper[] | undefined {
  const whole = (text: string) => ({ start: 0, end: text.length });
  const units = unitsOf(draft);
  const placed: Wrapper[] = [];

  function place(nests: Nest[], from: Span, into: Span): boolean {
    const taken = new Map<Nest, Span>();
    const freeRuns = () => runsOutside(units, into, [...taken.values()]);
    for (const nest of nests) {
      const fillsParent = contains(nest.wrapper, from);
      const span = fillsParent ? into : linkedSpan(source.text, draft, freeRuns(), nest.wrapper);
      if (span) taken.set(nest, span);
    }
    for (const nest of nests.filter((each) => !taken.has(each))) {
      const near = insertionPoint(draft, nest.wrapper.start);
      const distance = (word: Word) => Math.abs(word.start - near);
      const [word] = freeRuns()
        .flat()
        .sort((a, b) => distance(a) - distance(b));
      if (!word) return false;
      taken.set(nest, word);
    }
    const ascending = [...taken].sort(([, a], [, b]) => a.start - b.start);
    return ascending.every(([{ wrapper, inner }, span], index) => {
      const room = {
        start: Math.max(into.start, placedEnd(ascending, index)),
        end: ascending[index + 1]?.[1].start ?? into.end,
      };
      const { start, end } = withPunctuation(source.text, wrapper, draft.text, span, room);
      Object.assign(span, { end });
      placed.push({ ...wrapper, start, end });
      return place(inner, wrapper, { start, end });
    });
  }

  return place(nest(source.wrappers), whole(source.text), whole(draft.text)) ? placed : undefined;
}

function placedEnd(ascending: [Nest, Span][], index: number): number {
  return ascending[index - 1]?.[1].end ?? 0;
}

/** Words, atoms, and symbols that were kept from the source. */
function unitsOf(draft: Draft): Word[] {
  const words = findAll(draft.text, UNIT);
  const symbols = draft.links
    .filter(({ target }) => !words.some((word) => overlaps(word, target)))
    .map(({ target }) => ({ ...target, text: sliceSpan(draft.text, target) }));
  return [...words, ...symbols].sort((a, b) => a.start - b.start);
}

function nest(wrappers: readonly Wrapper[]): Nest[] {
  const roots: Nest[] = [];
  const open: Nest[] = [];
  for (const wrapper of wrappers) {
    for (let top; (top = open.at(-1)) && !contains(top.wrapper, wrapper);) open.pop();
    const added = { wrapper, inner: [] };
    (open.at(-1)?.inner ?? roots).push(added);
    open.push(added);
  }
  return roots;
}

function runsOutside(units: readonly Word[], within: Span, taken: readonly Span[]): Word[][] {
  const runs: Word[][] = [[]];
  for (const unit of units.filter((each) => contains(within, each))) {
    if (taken.some((span) => overlaps(span, unit))) runs.push([]);
    else runs.at(-1)?.push(unit);
  }
  return runs;
}

function linkedSpan(source: string, draft: Draft, runs: Word[][], wrapper: Span): Span | undefined {
  const hasWords = (text: string) => text.search(UNIT) >= 0;
  const [only, ...others] = runs;
  const outside = source.slice(0, wrapper.start) + source.slice(wrapper.end);
  if (only && others.length === 0 && hasWords(sliceSpan(source, wrapper)) && !hasWords(outside)) {
    return spanning(only.filter(({ text }) => hasWords(text)));
  }
  const weigh = (words: Word[]) =>
    words.reduce((sum, word) => sum + Math.max(0, affinity(draft, word, wrapper)), 0);
  const candidates = runs.map((run) => bestRun(draft, run, wrapper));
  return spanning(candidates.sort((a, b) => weigh(b) - weigh(a))[0] ?? []);
}

/** Takes in the marks at a span's edges if the source's wrapper did: "**Note:**", "[“Title”]". */
function withPunctuation(source: string, wrapper: Span, target: string, span: Span, room: Span) {
  const isMark = (character = ' ') => !/[\p{L}\p{M}\p{N}\s\uFFFC\p{Cs}]/u.test(character);
  let { start, end } = span;
  for (let at = wrapper.start; at < wrapper.end && isMark(source[at]); at++) {
    if (start > room.start && isMark(target[start - 1])) start--;
  }
  for (let at = wrapper.end - 1; at >= wrapper.start && isMark(source[at]); at--) {
    const hasText = sliceSpan(source, wrapper).search(UNIT) >= 0;
    if (hasText && end < room.end && isMark(target[end])) end++;
  }
  // A quotation or a bracket that opens inside also closes inside, and the reverse.
  for (const [opener = '', closer = ''] of ['„”', '“”', '«»', '()']) {
    const count = (mark: string) => target.slice(start, end).split(mark).length;
    if (count(opener) > count(closer) && end < room.end && target[end] === closer) end++;
    if (count(closer) > count(opener) && start > room.start && target[start - 1] === opener)
      start--;
  }
  return { start, end };
}
