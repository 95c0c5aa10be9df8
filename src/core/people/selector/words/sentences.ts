import type { Segment } from '../../../formats/segment';
import { ATOM } from '../../../text/rich-text';
import type { Span } from '../../../text/span';
import { normalise } from '../../english/spelling';
import { MINOR_WORDS } from '../lists/grammar-words';
import type { Entry } from './entries';
import { is, isIn } from './matching';
import { assignPartsOfSpeech } from './parts-of-speech';
import type { Sentence, Word } from './word';

const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
/** So many capitalised dictionary words are Title Case even before a full stop. */
const FEWEST_HEADING_WORDS = 4;
const OPENS_CLAUSE = /^[:"“‘([—–•|]$/;

export function toWords(
  segment: Segment,
  spans: readonly Span[],
  entryOf: (spelling: string) => Entry,
): Word[] {
  let sentence = 0;
  let atoms = 0;
  return spans.map(({ start, end }, index) => {
    while ((segment.sentences[sentence + 1]?.start ?? Infinity) <= start) sentence++;
    const text = segment.text.slice(start, end);
    const normal = normalise(text);
    const atom = text === ATOM ? segment.atoms[atoms++] : undefined;
    return { start, end, text, normal, pos: 'SYM', sentence, index, entry: entryOf(normal), atom };
  });
}

/** Links each word to its neighbours, and fills in its capital and its part of speech. */
export function toSentences(words: readonly Word[]): Sentence[] {
  const groups: Word[][] = [];
  for (const word of words) {
    const isDecoration = word.atom?.role === 'decoration' || EMOJI.test(word.text);
    if (!isDecoration) (groups[word.sentence] ??= []).push(word);
  }
  return groups.filter(Boolean).map(toSentence);
}

function toSentence(words: Word[]): Sentence {
  const isCaseless = hasUniformCase(words);
  let isFirst = true;
  words.forEach((word, at) => {
    word.previous = words[at - 1];
    word.next = words[at + 1];
    if (/^\p{Lu}/u.test(word.text)) word.capital = isCaseless || isFirst ? 'forced' : 'chosen';
    if (opensClause(word)) isFirst = true;
    else if (word.atom || /^\p{L}/u.test(word.text)) isFirst = false;
  });
  assignPartsOfSpeech(words);
  return { words, isCaseless };
}

function opensClause(word: Word): boolean {
  const opensQuote = is(word, "'") && word.previous?.end !== word.start;
  return opensQuote || word.atom?.role === 'break' || OPENS_CLAUSE.test(word.text);
}

function hasUniformCase(words: readonly Word[]): boolean {
  const lacks = (letter: RegExp) => !words.some(({ text }) => letter.test(text));
  if (lacks(/\p{Lu}/u) || lacks(/\p{Ll}/u)) return true;
  // "Ask Grace." has no word in lower case either, but a heading has no full stop.
  const suitsHeading = (word: Word) => !/^\p{Ll}/u.test(word.text) || isIn(MINOR_WORDS, word);
  if (!words.every(suitsHeading)) return false;
  const plain = words.filter(
    ({ text, entry }) =>
      /^\p{Lu}/u.test(text) && entry.isOrdinary && !entry.title && !entry.isSurname,
  );
  return !is(words.at(-1), '.') || plain.length >= FEWEST_HEADING_WORDS;
}
