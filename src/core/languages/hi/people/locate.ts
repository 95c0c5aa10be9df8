import type { SourcePerson } from '../../../check/proofreader';
import { overlaps, type Span } from '../../../text/span';
import { wordsOf } from '../../../translation/words';
import { isFunctionWord } from '../grammar/modifiers';
import { nounEndingAt, type NounPlace } from '../grammar/nominals';
import type { Word } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { soundPattern } from '../sounds';

/** The words for each person of the source. A name has no readings. */
export type Places = Map<number, NounPlace>;

export function spanOf({ first, last }: NounPlace): Span {
  return { start: first.start, end: last.end };
}

export function locate(
  people: readonly SourcePerson[],
  words: readonly Word[],
  lexicon: Lexicon,
): Places {
  const nouns = words
    .flatMap((word) => nounEndingAt(word, lexicon) ?? [])
    // "माता-पिता" is neither of its halves.
    .filter(
      ({ first, last }) =>
        !last.isJoined && !(first.before?.isJoined && nounEndingAt(first.before, lexicon)),
    );
  const places: Places = new Map();
  const isFree = (place: NounPlace) =>
    ![...places.values()].some((taken) => overlaps(spanOf(taken), spanOf(place)));
  const candidates = people.map((person) => {
    if (person.kind === 'pronoun') return [];
    return person.kind === 'name'
      ? namePlaces(person.text, words)
      : nounPlaces(person.lemma, nouns, lexicon);
  });
  // Hindi orders people otherwise than English, so whoever has a noun of their gender keeps it.
  for (const mustFit of [true, false]) {
    people.forEach(({ gender }, index) => {
      if (places.has(index)) return;
      const free = candidates[index]?.filter(isFree) ?? [];
      const place = mustFit
        ? free.find(({ readings }) => gender && readings[0]?.shows === gender)
        : free[0];
      if (place) places.set(index, place);
    });
  }
  return places;
}

function nounPlaces(lemma: string, nouns: readonly NounPlace[], lexicon: Lexicon): NounPlace[] {
  const senses = lexicon.nounsFor(lemma);
  return nouns
    .map((place) => {
      const readings = senses.flatMap((sense) =>
        place.readings.filter(({ noun }) => noun === sense),
      );
      return { ...place, readings };
    })
    .filter(({ readings }) => readings.length > 0);
}

/** Runs of words that are copies of the name's words, or sound like them. */
function namePlaces(name: string, words: readonly Word[]): NounPlace[] {
  const parts = wordsOf(name).filter(({ text }) => text.length > 1);
  const patterns = parts.flatMap(({ text }) => [text, soundPattern(text)]).filter(Boolean);
  const pattern = new RegExp(`^(?:${patterns.join('|')})$`, 'iu');
  const isPart = (word: Word | undefined) =>
    !!word &&
    !word.isMark &&
    !isFunctionWord(word) &&
    !word.kind?.match(/adverb|place|thing/) &&
    pattern.test(word.key);
  return words.flatMap((first) => {
    if (!isPart(first) || isPart(first.before)) return [];
    let last = first;
    while (last.after && isPart(last.after)) last = last.after;
    const isVerb =
      first === last && first.verbs.some(({ form }) => /^(?:past|copula|future)$/.test(form));
    return isVerb ? [] : [{ first, last, readings: [] }];
  });
}
