import { overlaps, type Replacement, type Span } from '../text/span';
import { bestRun, editDraft, type Draft } from './draft';
import { capitalise } from '../text/capitalise';
import { wordSet } from '../text/word-set';
import { compoundsOf, isCapitalised, wordsOf } from './words';

/** English in the letter case that the model knows, and the way back. Offsets do not change. */
export interface Recased {
  text: string;
  restore(draft: Draft): Draft;
}

const SMALL_WORDS = wordSet(`a about after an and are as at be before but by can do for from how
  if in into is it its my not of on or our that the this to vs what when why with without you your`);

/** Short words that are written in capitals for emphasis. Any other short one is an acronym. */
const EMPHATIC = wordSet(`again alert all also am any asked avoid back bad best big both check click
  close could did does done don down draft each end error even ever every exact false fast few final
  first free full get go good got great had has hate have he help her here him his hot huge just
  keep last late least left less lot love made make many may me might more most much must need never
  new next no none note now off old once one only open other out over own quite read real right safe
  sale same save see shall she so some soon start still stop sure than them then there these they
  think those tip today too top true try two until up use very wait want was way we were where which
  while who whole will work would wrong yes yet`);

/** Acronyms that look like words, for sentences in which everything is in capitals. */
const ACRONYMS = wordSet(`AI API ASCII CEO CFO CIA CPU CTO DNA EU FAQ FBI GPU ID IP ISBN ISO JSON
  NASA NATO OK OS PIN README SIM UI UK UN UNESCO UNICEF URL USA USB UTC VAT VIP YAML`);

/** `names` keep their capital when the words round them lose theirs. */
export function recase(text: string, names: readonly Span[]): Recased {
  const words = wordsOf(text).filter((word) => /^\p{L}+$/u.test(word.text));
  const inFileName = ({ start, end }: Span) =>
    /^[._]\w/.test(text.slice(end, end + 2)) || text[start - 1] === '_';
  const upper = words.filter((word) => word.text === word.text.toUpperCase() && !inFileName(word));
  const emphatic = upper.filter(({ text: word }) => isShouted(word));
  const isPossibleWord = (word: string) => /[AEIOUY]/.test(word) || /^(S|T|M|D|LL)$/.test(word);
  const wordlike = upper.filter((word) => isPossibleWord(word.text) && !ACRONYMS.has(word.text));
  const allCaps =
    upper.length === words.length &&
    (emphatic.length > 0 || wordlike.some((word) => word.text.length > 3));
  // In a shouted phrase the short words are shouted too.
  const shouted = allCaps
    ? wordlike
    : wordlike.filter((word) => emphatic.some((each) => inOnePhrase(text, word, each)));

  const titleCase = !allCaps && isTitleCase(words.map((word) => word.text));
  const small = titleCase ? words.filter((word) => SMALL_WORDS.has(word.text.toLowerCase())) : [];
  const lowered = [...shouted, ...small].filter((word) => word.text !== 'I');
  const characters = text.split('');
  for (const word of lowered) {
    const lower = word.text.toLowerCase();
    const opens = /(?:^|[.?!:]\s+|(?:^|\s)["[])["'(]*$/.test(text.slice(0, word.start));
    const cased = opens || names.some((name) => overlaps(name, word));
    if (lower.length !== word.text.length) continue;
    characters.splice(word.start, lower.length, ...(cased ? capitalise(lower) : lower).split(''));
  }
  return {
    text: characters.join(''),
    restore: (draft) =>
      editDraft(
        draft,
        allCaps ? shout(draft, wordsOf(draft.text)) : shoutWords(draft, text, shouted),
      ),
  };
}

function isShouted(word: string): boolean {
  const lower = word.toLowerCase();
  if (ACRONYMS.has(word) || word === 'IT' || word === 'WHO' || word === 'AM') return false;
  const isLongWord = word.length >= 6 && !/[^AEIOUY]{5}/.test(word);
  return word.length > 1 && (isLongWord || EMPHATIC.has(lower) || SMALL_WORDS.has(lower));
}

function inOnePhrase(text: string, a: Span, b: Span): boolean {
  return /^[\p{Lu} ']*$/u.test(text.slice(Math.min(a.start, b.start), Math.max(a.end, b.end)));
}

function isTitleCase(words: readonly string[]): boolean {
  const long = words.filter((word) => word.length > 3 && !SMALL_WORDS.has(word));
  return words.length > 1 && long.length > 0 && long.every(isCapitalised);
}

function shoutWords(draft: Draft, source: string, shouted: readonly Span[]): Replacement[] {
  const phrases: Span[] = [];
  for (const { start, end } of shouted) {
    const last = phrases.at(-1);
    if (last && inOnePhrase(source, last, { start, end })) last.end = end;
    else phrases.push({ start, end });
  }
  const words = compoundsOf(draft.text);
  return shout(draft, [...new Set(phrases.flatMap((phrase) => bestRun(draft, words, phrase)))]);
}

function shout(draft: Draft, words: readonly Span[]): Replacement[] {
  return words.map(({ start, end }) => ({
    start,
    end,
    text: draft.text.slice(start, end).toUpperCase(),
  }));
}
