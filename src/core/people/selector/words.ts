import type { Segment } from '../../formats/segment';
import { ATOM, type Atom } from '../../text/rich-text';
import type { EnglishLexicon } from '../english/lexicon';
import { keyOf, normalise } from '../english/spelling';
import type { Token } from '../mention';
import { FUNCTION_WORDS, NEVER_POSSESSORS } from './grammar-words';
import { restorePastTense } from './retag';
import { tagWords } from './tagger';
import { tokenise } from './tokenise';

/** A token with its neighbours in the sentence. Emoji and the like are nobody's neighbour. */
export interface Word extends Token {
  index: number;
  /** See `keyOf`. */
  key: string;
  /**
   * `chosen` is a capital that the writer chose; `forced` comes with the start of a sentence or
   * with a heading's style, and says nothing.
   */
  capital?: 'chosen' | 'forced';
  atom?: Atom['role'];
  /** Whether it is an atom of inline code. */
  isCode: boolean;
  previous?: Word;
  next?: Word;
}

export interface Sentence {
  words: Word[];
  /** All in capitals, all in lower case, or in Title Case. */
  isCaseless: boolean;
}

const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
const OPENS_CLAUSE = /^[:"“‘([—–•|]$/;

export function readSentences(
  segment: Segment,
  lexicon: EnglishLexicon,
): { all: Word[]; sentences: Sentence[] } {
  const groups: Word[][] = [];
  let sentence = 0;
  let atoms = 0;
  const all = tokenise(segment, lexicon).map((span, index): Word => {
    while ((segment.sentences[sentence + 1]?.start ?? Infinity) <= span.start) sentence++;
    const text = segment.text.slice(span.start, span.end);
    const atom = text === ATOM ? segment.atoms[atoms++] : undefined;
    const word: Word = {
      start: span.start,
      end: span.end,
      text,
      normal: normalise(text),
      key: keyOf(text),
      pos: 'SYM',
      sentence,
      index,
      atom: atom?.role,
      isCode: /^(?:`|<code)/.test(atom?.source ?? ''),
    };
    if (word.atom !== 'decoration' && !EMOJI.test(text)) (groups[sentence] ??= []).push(word);
    return word;
  });
  return { all, sentences: groups.filter(Boolean).map((words) => readSentence(words, lexicon)) };
}

function readSentence(words: Word[], lexicon: EnglishLexicon): Sentence {
  const isCaseless = hasUniformCase(words);
  let isFirst = true;
  words.forEach((word, at) => {
    word.previous = words[at - 1];
    word.next = words[at + 1];
    if (/^\p{Lu}/u.test(word.text)) word.capital = isCaseless || isFirst ? 'forced' : 'chosen';
    const opensQuote = word.normal === "'" && word.previous?.end !== word.start;
    if (opensQuote || word.atom === 'break' || OPENS_CLAUSE.test(word.text)) isFirst = true;
    else if (word.atom || /^\p{L}/u.test(word.text)) isFirst = false;
  });
  const tags = tagWords(words.map((word) => spellingForTagger(word, lexicon)));
  let openQuotes = 0;
  words.forEach((word, at) => {
    word.pos = word.atom ? 'X' : (tags[at] ?? 'X');
    if (word.normal === "'s") word.pos = isVerbS(word) ? 'AUX' : 'PART';
    if (word.normal !== "'") return;
    const endsWord = word.previous?.end === word.start && word.previous.pos !== 'PUNCT';
    word.pos =
      endsWord && openQuotes === 0 && word.previous?.normal.endsWith('s') ? 'PART' : 'PUNCT';
    openQuotes = word.previous?.end === word.start ? 0 : 1;
  });
  for (const word of words)
    restorePastTense(
      word,
      ({ key }) => lexicon.noun(key) !== undefined || !lexicon.vocabulary().isOrdinary(key),
    );
  return { words, isCaseless };
}

function hasUniformCase(words: readonly Word[]): boolean {
  const content = words.filter(
    (word) => /^\p{L}/u.test(word.text) && !FUNCTION_WORDS.has(word.normal),
  );
  const isLower = (word: Word) => /^\p{Ll}/u.test(word.text);
  if (words.every((word) => word.text === word.text.toLowerCase())) return true;
  // "Mary is with John" has no lower-case content word either, but a heading would have "Is".
  return (
    !content.some(isLower) &&
    !words.some((word) => /^(?:is|was|are|were|am|has|had|s?he|me)$/.test(word.text))
  );
}

/** The tagger takes nearly any capitalised word for a name. */
function spellingForTagger(word: Word, lexicon: EnglishLexicon): string {
  if (word.atom === 'word') return 'It';
  if (word.normal === "'s") return isVerbS(word) ? 'is' : "'s";
  if (word.normal === 'i') return 'I';
  if (!word.capital) return word.normal.replace(/[“”]/, '"');
  const isShouted = word.text.length > 1 && word.text === word.text.toUpperCase();
  const isPlain = FUNCTION_WORDS.has(word.normal) || lexicon.vocabulary().isOrdinary(word.key);
  return isPlain && (word.capital === 'forced' || isShouted) ? word.normal : word.text;
}

/** Whether 's stands for "is" or "has". */
function isVerbS({ previous, next }: Word): boolean {
  return (
    NEVER_POSSESSORS.has(previous?.normal ?? '') ||
    /^(?:a|an|the|not|been|got|gone|my|your|his|her|our|their|here|there|going)$/.test(
      next?.normal ?? '',
    )
  );
}
