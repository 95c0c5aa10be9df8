import { OPENERS } from '../../text/abbreviations';
import type { Span } from '../../text/span';
import { wordSet } from '../../text/word-set';

interface Label extends Span {
  name: string;
  /** It is in capitals and the words after it are not. */
  isSure: boolean;
}

const NAME = String.raw`\p{Lu}[\p{L}.'’-]{0,24}`;
const LABEL = new RegExp(
  String.raw`(${NAME}(?: (?:${NAME}|#?\d{1,2}|&)){0,3})(?: ?[([][^()[\]\n]{1,40}[)\]])?:(?=\s|$|\p{Lu}\p{Ll})`,
  'uy',
);
/** What else stands before a colon. */
const NO_NAMES = wordSet(`note warning caution danger attention important notice tip hint step
  chapter part section lesson episode season act scene day week rule number question answer
  example exercise problem solution result reason summary conclusion update breaking news source
  subject title topic date time location place name age price total status error goal mission plan
  option fact idea bonus reminder translation subtitles captions music look listen remember
  imagine wait please sorry okay ok yes no well first second third next last finally one two three
  four five today tomorrow tonight yesterday previously coming again also plus ps p.s.`);

/** "MARIA:", "Dr. Hill (on the phone):". */
export function labelAt(text: string, start: number): Label | undefined {
  LABEL.lastIndex = start;
  const [whole, name] = LABEL.exec(text) ?? [];
  if (!whole || !name) return undefined;
  const end = start + whole.length;
  const after = text.slice(end, end + 60);
  const inCapitals = name === name.toUpperCase();
  const isSure = inCapitals && /\p{Ll}/u.test(after);
  const [first = ''] = name.toLowerCase().split(/[ '’]/);
  if (NO_NAMES.has(first) || (!isSure && OPENERS.has(first))) return undefined;
  return inCapitals || !/^\s*\p{Ll}/u.test(after) ? { start, end, name, isSure } : undefined;
}
