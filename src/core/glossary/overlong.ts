import { counted } from '../text/counted';
import type { Term } from './term';

/** In characters. A longer entry is a passage, and searching for it takes the square of its length. */
const LONGEST_TERM = 1000;
/** Enough of an entry to search for it. */
const OPENING = /^.{0,40}/su;
const MOST_NAMED = 10;

export function isTermSized(term: Term): boolean {
  return overlongPartOf(term) === undefined;
}

/** Tells the user which entries are not used, and why. */
export function describeOverlong(terms: readonly Term[]): string[] {
  const notices = terms.flatMap((term) => {
    const part = overlongPartOf(term);
    if (!part) return [];
    const opening = OPENING.exec(term.source)?.[0] ?? '';
    const name = opening === term.source ? opening : `${opening.trimEnd()}…`;
    return (
      `The entry “${name}” is not used: its ${part.name} has ${counted(part.length, 'character')}, ` +
      `and the limit is ${LONGEST_TERM.toLocaleString('en')}. Shorten it, or put it in a translation memory.`
    );
  });
  const more = notices.length - MOST_NAMED;
  if (more <= 0) return notices;
  const rest = `${counted(more, 'more entry is', 'more entries are')} too long, and not used.`;
  return [...notices.slice(0, MOST_NAMED), rest];
}

function overlongPartOf({ source, targets, forbidden = [] }: Term) {
  const parts = { English: [source], translation: targets, 'forbidden translation': forbidden };
  for (const [name, texts] of Object.entries(parts)) {
    const long = texts.find(({ length }) => length > LONGEST_TERM);
    if (long) return { name, length: long.length };
  }
  return undefined;
}
