import { ENGLISH_BREAKS } from '../../languages/line-breaks';
import { fullStopAfter, OPENERS } from '../../text/abbreviations';

// Whether a sentence goes on over the end of a line or a cue. `before` and `after` are the few
// words on each side.

const STOP = /(?:[.!?…।॥]|--|[–—])["'”’»)\]]*$/;
const OPEN_END = /(?:\.\.\.|…|--|[–—])$/;

export function startsSmall(after: string): boolean {
  return /^["'“‘([]*\p{Ll}/u.test(after);
}

export function endsSentence(before: string, after: string): boolean {
  if (!STOP.test(before)) return false;
  if (OPEN_END.test(before)) return !startsSmall(after) && !/^(?:\.\.\.|…)/.test(after);
  if (/[!?]["”’']$/.test(before)) return !startsSmall(after);
  const word = /([\p{L}\d][\p{L}\d.]*)\.$/u.exec(before)?.[1];
  const verdict = word && fullStopAfter(word, firstWordOf(after));
  if (verdict !== 'perhaps') return verdict !== 'never';
  return !after || (!startsSmall(after) && OPENERS.has(firstWordOf(after).toLowerCase()));
}

/** The words cannot be the last of their sentence. */
export function needsMore(before: string): boolean {
  const last = /\S*$/.exec(before)?.[0] ?? '';
  return last.endsWith(',') || (last !== 'A' && ENGLISH_BREAKS.leading.has(last.toLowerCase()));
}

/** A sentence starts although the one before has no full stop. */
export function startsAnew(before: string, after: string, openers = OPENERS): boolean {
  const word = firstWordOf(after);
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(word);
  return isCapitalised && openers.has(word.toLowerCase()) && !needsMore(before);
}

/** Broadcast subtitles give each speaker a colour. */
export function isColourChange(style: string, next: string): boolean {
  const [colour, nextColour] = [style, next].map((each) => /<(?:font|c\.)[^>]*>/i.exec(each)?.[0]);
  return colour !== undefined && nextColour !== undefined && colour !== nextColour;
}

function firstWordOf(text: string): string {
  return /^["'“‘([]*([\p{L}\d]*)/u.exec(text)?.[1] ?? '';
}
