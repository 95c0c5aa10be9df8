import { DEVANAGARI_ABBREVIATIONS, fullStopAfter, OPENERS } from './abbreviations';
import { ATOM, type Atom, type RichText } from './rich-text';
import { countLeading } from './search';
import type { Span } from './span';

const TERMINATOR = /[.!?…।॥](?:[.!?…।॥]| \.(?![\p{L}\d]))*["'”’»)\]]*(?:\[\d{1,3}\])*/gu;
const NEXT_WORD = /["'“‘„«([¿¡—–-]{0,4}([\p{L}\d]{0,30})(\.?)/uy;
const HINDI_ABBREVIATION = new RegExp(`(?<![\\p{L}\\p{M}])(?:${DEVANAGARI_ABBREVIATIONS})$`, 'u');
/** No abbreviation is longer, and looking no further back keeps the time linear. */
const LOOK_BACK = 16;

/** Splits at sentence ends and at `break` atoms, but never within an ascending `unbroken` span. */
export function splitSentences(prose: RichText, unbroken: readonly Span[] = []): Span[] {
  const { text } = prose;
  const roles = atomRoles(prose);
  const isGap = (index: number) => /\s/.test(text[index] ?? '') || roles.get(index) === 'break';
  const sentences: Span[] = [];
  let start = 0;
  const skipGap = () => {
    while (start < text.length && isGap(start)) start++;
  };
  const cutAt = (offset: number) => {
    const around = unbroken[countLeading(unbroken, (span) => span.start < offset) - 1];
    if (offset <= start || (around && offset < around.end)) return;
    let end = offset;
    while (end > start && isGap(end - 1)) end--;
    if (end > start) sentences.push({ start, end });
    start = offset;
    skipGap();
  };
  const breaks = [...roles].filter(([, role]) => role === 'break').map(([index]) => index);
  let passed = 0;
  const cutAtBreaksBefore = (offset: number) => {
    for (let next; (next = breaks[passed]) !== undefined && next < offset; passed++) cutAt(next);
  };

  skipGap();
  for (const match of text.matchAll(TERMINATOR)) {
    cutAtBreaksBefore(match.index);
    const end = afterDecorations(text, match.index + match[0].length, roles);
    let next = end;
    while (/\s/.test(text[next] ?? '')) next++;
    if (next > end && endsSentence(text, start, match, next)) cutAt(end);
  }
  cutAtBreaksBefore(text.length);
  cutAt(text.length);
  return sentences;
}

function atomRoles({ text, atoms }: RichText): Map<number, Atom['role']> {
  let index = -1;
  return new Map(atoms.map(({ role }) => [(index = text.indexOf(ATOM, index + 1)), role]));
}

/** A footnote mark or an emoji after the full stop stays with its sentence. */
function afterDecorations(text: string, offset: number, roles: Map<number, Atom['role']>): number {
  let end = offset;
  for (let at = offset; roles.get(at) === 'decoration' || text[at] === ' '; at++) {
    if (text[at] === ATOM && !/[\p{L}\d]/u.test(text[at + 1] ?? '')) end = at + 1;
  }
  return end;
}

function endsSentence(text: string, start: number, stop: RegExpExecArray, next: number): boolean {
  if (/[,;:)\]]/.test(text[next] ?? '') || stop.index <= start) return false;
  if (/^[।॥]/.test(stop[0])) return true;
  NEXT_WORD.lastIndex = next;
  const [, nextWord = '', nextStop] = NEXT_WORD.exec(text) ?? [];
  const isInitial = nextWord.length === 1 && nextStop === '.';
  const isOpener = OPENERS.has(nextWord.toLowerCase()) && !isInitial;
  const isLowerCase = /^\p{Ll}+$/u.test(nextWord);
  const isWrittenInLowerCase = /\p{Ll}/u.test(text[start] ?? '');
  if (/\.\s?\.|…/.test(stop[0])) return /^\p{Lu}/u.test(nextWord) && nextWord !== 'I';
  if (!stop[0].startsWith('.')) {
    if (/^[!?]+$/.test(stop[0])) return !isLowerCase || isWrittenInLowerCase;
    return !isLowerCase && !continuesQuotation(text.slice(next, next + 60));
  }
  const before = text.slice(Math.max(start, stop.index - LOOK_BACK), stop.index);
  if (/^(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[IVX]{1,4})$/.test(before)) return false;
  if (HINDI_ABBREVIATION.test(before)) return false;
  const word = /[\p{L}\d][\p{L}\d.]*$/u.exec(before)?.[0] ?? '';
  const verdict = fullStopAfter(word, nextWord);
  if (verdict === 'never') return false;
  if (verdict === 'perhaps') return isOpener && !isLowerCase;
  return !isLowerCase || isWrittenInLowerCase || /^(?:s?he|they|we|the)$/.test(nextWord);
}

/** As in: "Who is there?" Anna asked. */
function continuesQuotation(after: string): boolean {
  return /^(?:\p{Lu}[\p{L}.]* ){1,3}(?:said|asked|cried|shouted|replied|whispered|exclaimed)[.,]/u.test(
    after,
  );
}
