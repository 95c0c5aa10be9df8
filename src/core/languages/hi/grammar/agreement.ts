import { oppositeGender, type Gender, type GrammaticalNumber } from '../../../gender';
import type { Replacement } from '../../../text/span';
import { genderOf, withEnding, type Ending } from '../endings';
import type { Lexicon } from '../lexicon';
import { decline, hasTwoRoots, type Noun } from '../lexicon/nouns';
import type { Clause } from './clauses';
import { modifiersOf } from './modifiers';
import type { NounPlace } from './nominals';
import { predicatesOf } from './predicates';
import type { VerbGroup } from './verb-group';
import { verbOf, type Word } from './words';

/** Words that show a gender, and their text in the other one. */
export interface Agreeing extends Replacement {
  shows: Gender;
  /** Where the words are a noun. */
  noun?: Noun;
}

export interface Concord {
  /** How many people there are. */
  number: GrammaticalNumber;
  /** The words agree in the plural, as they do with तुम, आप and one respected person. */
  isPlural: boolean;
  prefersGlide: boolean;
  lexicon: Lexicon;
}

export function isPluralVerb({ person, agreeing }: VerbGroup): boolean {
  const hasPlural = agreeing.some(({ ending }) => ending === 'े' || ending === 'ीं');
  return person === 'many' || person === 'तुम' || hasPlural;
}

/** The verb and the predicates. Nothing where a noun such as भाई or इंसान decides the gender. */
export function agreeingInClause(clause: Clause, subjectEnd: number, concord: Concord): Agreeing[] {
  const { nouns, words, adverbial } = predicatesOf(clause, subjectEnd, concord.lexicon);
  const ofNouns = nouns.flatMap((place) => agreeingInPhrase(place, place.isOblique, true, concord));
  const all = [
    ...ofNouns.filter(({ start }) => start >= subjectEnd),
    ...words.flatMap((word) => flipWord(word, concord.isPlural, concord)),
    ...adverbial
      .flatMap((word) => flipWord(word, concord.isPlural, concord))
      .filter(({ shows }) => shows === 'feminine'),
    ...clause.verb.agreeing.flatMap((word) => {
      const endsGroup = word === clause.verb.last && !verbOf(word, 'future');
      return flipWord(word, concord.isPlural, concord, endsGroup);
    }),
  ];
  return inOrder(all);
}

/** A noun for a person, with the words before it that agree. */
export function agreeingInPhrase(
  { first, last, readings }: NounPlace,
  oblique: boolean,
  isPredicate: boolean,
  concord: Concord,
): Agreeing[] {
  const { number, isPlural } = concord;
  const reading =
    readings.find((each) => each.oblique === oblique && each.number === number) ?? readings[0];
  if (reading?.noun.fixed) return [];
  const modifiers = modifiersOf(first, isPredicate).flatMap((word) => {
    const isMasculine = word.ending && genderOf(word.ending) === 'masculine';
    return flipWord(word, isMasculine ? word.ending === 'े' : oblique || isPlural, concord);
  });
  if (!reading?.shows || last.text.includes('/')) return modifiers;
  const { noun, shows } = reading;
  const gender = oppositeGender(shows);
  // Respect makes a masculine plural, but leaves a feminine singular: "आप अच्छे लड़के हैं".
  const isRespected = isPlural && gender === 'masculine';
  const text = decline(noun, {
    gender,
    oblique,
    number: isRespected && !oblique ? 'plural' : number,
  });
  return [...modifiers, { start: first.start, end: last.end, text, shows, noun }];
}

/** Whether the words say that somebody is a brother or a wife, which no setting changes. */
export function statesGender(words: readonly Agreeing[]): boolean {
  return words.some(({ noun }) => noun && hasTwoRoots(noun));
}

export function inOrder(words: readonly Agreeing[]): Agreeing[] {
  return words
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((word, at, all) => word.start >= (all[at - 1]?.end ?? 0));
}

/** Nothing for a masculine of the wrong number, which is an adverb or somebody else's. */
function flipWord(word: Word, isPlural: boolean, concord: Concord, endsGroup = false): Agreeing[] {
  if (!word.ending) return [];
  const shows = genderOf(word.ending);
  const masculine = isPlural ? 'े' : 'ा';
  if (shows === 'masculine' && word.ending !== masculine) return [];
  const feminine = isPlural && endsGroup ? 'ीं' : 'ी';
  const ending: Ending = shows === 'feminine' ? masculine : feminine;
  const text = withEnding(word.text, ending, concord.prefersGlide);
  return [{ start: word.start, end: word.end, text, shows }];
}
