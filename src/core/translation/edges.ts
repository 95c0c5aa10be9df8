import type { Span } from '../text/span';

const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", '(': ')', '[': ']', '«': '»' }));

/**
 * The text without the bullets, quotes and brackets at its edges. The model drops or invents
 * these, above all when their other half is in another sentence.
 */
export function coreOf(text: string): Span {
  let [start, end] = [0, text.length];
  for (let before = -1; before !== end - start;) {
    before = end - start;
    start +=
      /^(?:\s+|[^\p{L}\p{N}\s"'([«]+\s+|\.{3})/u.exec(text.slice(start, end))?.[0].length ?? 0;
    if (opensAll(text.slice(start, end))) start++;
    end -= /\s+[^\p{L}\p{N}\s.!?"')\]»%]*$/u.exec(text.slice(start, end))?.[0].length ?? 0;
    if (closesNothing(text.slice(start, end))) end--;
  }
  return { start, end };
}

function opensAll(text: string): boolean {
  const closer = CLOSERS.get(text.charAt(0));
  if (!closer) return false;
  const closed = withoutApostrophes(text).indexOf(closer, 1);
  return closed < 0 || closed === text.length - 1;
}

function closesNothing(text: string): boolean {
  const last = text.slice(-1);
  const opener = [...CLOSERS].find(([, closer]) => closer === last)?.[0];
  // An apostrophe or an inch mark belongs to its word.
  if (!opener || /s'$|\d"$/.test(text)) return false;
  const count = (mark: string) => withoutApostrophes(text).split(mark).length - 1;
  return opener === last ? count(last) % 2 === 1 : count(last) > count(opener);
}

function withoutApostrophes(text: string): string {
  return text.replace(/(?<=\p{L})'(?=\p{L})/gu, ' ');
}
