import { overlaps, sliceSpan, type Span } from '../../../../text/span';
import { wordSet } from '../../../../text/word-set';
import { affinity, bestRun, GUESSED, type Draft } from '../../../../translation/draft';
import type { SteeredPerson } from '../../../../translation/steering';
import { compoundsOf, type Word } from '../../../../translation/words';
import { TITLE } from '../../grammar/titles';
import { CLOSED_WORDS, formsOf } from '../../inflection/agreeing-words';
import type { NounPair } from '../../inflection/noun';
import type { Romanian } from '../../lexicon';
import type { NounReading } from '../../lexicon/readings';
import { chooseReading } from './choose-reading';

export interface FoundForm extends Span {
  reading: NounReading;
}

const LONGEST_ROLE = 6;
const WEAK_LINK = 0.35;

export function samePair(a: NounPair, b: NounPair): boolean {
  return a.masculine.lemma === b.masculine.lemma && a.feminine.lemma === b.feminine.lemma;
}

/** Where the draft holds a form of one of the pairs that is this person's, longest form first. */
export function findForm(
  draft: Draft,
  person: SteeredPerson,
  pairs: readonly NounPair[],
  others: readonly Span[],
  language: Romanian,
): FoundForm | undefined {
  const words = compoundsOf(draft.text);
  const sightings = words.flatMap((first, index) =>
    words.slice(index, index + LONGEST_ROLE).flatMap(({ end }) => {
      const span = { start: first.start, end };
      const readings = language
        .readingsOf(sliceSpan(draft.text, span))
        .filter(({ pair }) => pairs.some((each) => samePair(each, pair)));
      const reading = chooseReading(readings, person.number, draft.text.slice(0, span.start));
      return reading ? [{ ...span, reading, score: affinity(draft, span, person) }] : [];
    }),
  );
  // A form that is linked elsewhere is still ours if the link is weak and is to nobody else.
  const isOthers = (span: Span) => others.some((other) => affinity(draft, span, other) > 0);
  return sightings
    .filter((each) => each.score > 0 || (each.score > -WEAK_LINK && !isOthers(each)))
    .sort((a, b) => b.score - a.score || b.end - b.start - (a.end - a.start))[0];
}

const SMALL_WORDS = wordSet(`a al ale ai ca că cu de din după e este i îi îl în la le lui o pe
  pentru să se și sunt către despre`);

const LEADING_ADJECTIVE =
  /^(?:no(?:u|uă)|fostă?|tânăr(?:ă|a|ul|ului)?|tiner(?:ei|ii|ele)|bună?|(?:bătrân|mic)(?:ul|a)|viito(?:rul|area))$/;

/** The words that the links give to a person, from the first that can be a noun. */
export function linkedPhrase(draft: Draft, person: SteeredPerson): Word[] {
  const isContent = ({ text }: Word) => {
    const lower = text.toLowerCase();
    return (
      !SMALL_WORDS.has(lower) &&
      !/^\p{L}{1,2}-/u.test(lower) &&
      !(formsOf(lower, CLOSED_WORDS) && !TITLE.test(lower)) &&
      !LEADING_ADJECTIVE.test(lower)
    );
  };
  // Links guessed from position alone could have an unrelated word overwritten.
  if (!draft.links.some(({ weight, source }) => weight > GUESSED && overlaps(source, person)))
    return [];
  const run = bestRun(draft, compoundsOf(draft.text), person);
  return run.slice(Math.max(0, run.findIndex(isContent)), run.findLastIndex(isContent) + 1);
}

/** The word before a span, if it is a title that makes a masculine role a woman's. */
export function feminineTitleBefore(text: string, span: Span): boolean {
  return /(?<!\p{L})(doamn\p{L}+|dn[aăe]i?\.?|femei\p{L}*)[ -]$/iu.test(text.slice(0, span.start));
}
