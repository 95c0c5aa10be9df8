import type { SentencePair, SourcePerson } from '../../../check/proofreader';
import { overlaps, type Span } from '../../../text/span';
import { withoutAccents, wordsOf } from '../../../translation/words';
import type { RoleWord } from '../../target-language';
import type { ExpectedPerson } from '../grammar/expectations';
import { keyAt, wordOf, type Sentence, type Stretch } from '../grammar/sentence';
import type { Romanian } from '../lexicon';
import type { NounReading } from '../lexicon/readings';
import {
  areCognates,
  candidatesIn,
  likeness,
  mayBeCognates,
  sensesOf,
  type Candidate,
} from './nouns';
import { titleBefore } from './titles';

/** `of` is an index into the source's people. */
export type Located = ExpectedPerson & { of: number };

interface Match extends Stretch {
  of: number;
  score: number;
  readings?: readonly NounReading[];
}

/** A noun that only its place suggests must stand this near, as a share of the sentence. */
const FURTHEST_GUESS = 0.45;
/** No sentence names more, and each is compared with each noun. */
const MOST_PEOPLE = 60;

/** Finds the source's people in the target: by name, by the lexicon, and last by what is left. */
export function locate(sentence: Sentence, pair: SentencePair, language: Romanian): Located[] {
  const { source, people } = pair;
  if (people.length > MOST_PEOPLE) return [];
  const nouns = people.flatMap((each) =>
    each.kind === 'noun' || each.kind === 'unlisted' ? [each] : [],
  );
  const listed = nouns.length > 0 ? candidatesIn(sentence) : [];
  const isUnlisted = (noun: RoleWord) => {
    const senses = sensesOf(noun, language);
    return !listed.some(({ readings }) => readings.some((each) => likeness(each.pair, senses) > 0));
  };
  const unlisted = nouns.filter(isUnlisted);
  const mustGuess = unlisted.some(({ gender }) => gender !== undefined);
  const candidates = mustGuess
    ? candidatesIn(sentence, (word) => language.guessReadings(word))
    : listed;
  const others = (unlisted.length > 0 ? wordsOf(source) : []).filter(
    (word) => !people.some((each) => overlaps(each, word)),
  );
  const otherSenses = others.flatMap(({ text }) =>
    sensesOf({ lemma: text, number: 'plural' }, language),
  );
  const isSpokenFor = ({ first, readings }: Candidate) =>
    readings.some((reading) => likeness(reading.pair, otherSenses) > 0) ||
    others.some(({ text }) => mayBeCognates(text, keyAt(sentence, first)));
  const free = new Set(candidates.filter((candidate) => !isSpokenFor(candidate)));

  const matches = people.flatMap((person, of): Match[] => {
    if (person.kind === 'pronoun') return [];
    const distance = (stretch: Stretch) =>
      Math.abs(
        middle(wordOf(sentence, stretch)) / sentence.text.length - middle(person) / source.length,
      );
    if (person.kind === 'name') {
      return namesIn(sentence, person).map((each) => ({ ...each, of, score: 9 - distance(each) }));
    }
    const senses = sensesOf(person, language);
    return candidates.flatMap((candidate) => {
      const best = Math.max(...candidate.readings.map((each) => likeness(each.pair, senses)));
      const readings = candidate.readings.filter(
        (each) => likeness(each.pair, senses) === best && each.features.number === person.number,
      );
      const isCognate = areCognates(person.lemma, keyAt(sentence, candidate.first));
      const isLeft =
        unlisted.includes(person) &&
        free.has(candidate) &&
        distance(candidate) < FURTHEST_GUESS &&
        mayStandFor(candidate, person, sentence);
      if (readings.length === 0 || (best === 0 && !isCognate && !isLeft)) return [];
      // Of two people with one noun, each is taken to be the one of their own gender.
      const agrees = readings.some(({ gender }) => gender === person.gender);
      const kinship = best > 0 ? 4 + best : isCognate ? 3 : candidate.isGuessed ? 0 : 1;
      const score = kinship + Number(candidate.isNominal) * 1.5 + (agrees && best > 0 ? 1 : 0);
      return [{ ...candidate, of, readings, score: score - distance(candidate) }];
    });
  });

  const chosen: Match[] = [];
  for (const match of matches.sort((a, b) => b.score - a.score)) {
    const clashes = ({ of, first, last }: Match) =>
      of === match.of || (first <= match.last && match.first <= last);
    if (!chosen.some(clashes)) chosen.push(match);
  }
  return chosen.map((match) => {
    const { first, last, readings, of } = withTitle(sentence, match, chosen);
    const { start, end } = wordOf(sentence, { first, last });
    return { start, end, of, readings, gender: people[of]?.gender };
  });
}

function middle({ start, end }: Span): number {
  return (start + end) / 2;
}

/** Whether a noun that the lexicon does not give for this person could still be the one. */
function mayStandFor(candidate: Candidate, person: SourcePerson & RoleWord, sentence: Sentence) {
  const { readings, isNominal, isGuessed, first } = candidate;
  if (!isNominal || sentence.tokens[first]?.isName || person.category === 'animal') return false;
  // It may be part of a name: "King's Road".
  if (person.start > 0 && /^\p{Lu}\p{Ll}/u.test(person.text)) return false;
  if (!isGuessed) return true;
  // Things have these endings too, but no feminine: "documentul".
  const { has } = sentence.dictionary;
  const features = { number: 'singular', definite: true, case: 'oblique' } as const;
  return readings.some(
    ({ pair, features: own }) =>
      (own.definite || /^(?:un|o|pe|un[ue]i)$/.test(keyAt(sentence, first - 1))) &&
      has(pair.feminine.form(features)) &&
      has(pair.masculine.form({ ...features, number: 'plural' })) &&
      !sentence.dictionary.isIn(pair.masculine.lemma, 'neuter'),
  );
}

/** A name may gain diacritics, and a woman's name inflects: "Mariei", "Ancăi". */
function namesIn(sentence: Sentence, { text }: RoleWord): Stretch[] {
  const plain = (word: string) => withoutAccents(word).toLowerCase();
  const parts = wordsOf(text).map((word) => plain(word.text));
  const isPart = (at: number) => {
    const token = sentence.tokens[at];
    const key = plain(token?.key.split('-')[0] ?? '');
    return (
      /^\p{Lu}/u.test(token?.text ?? '') &&
      parts.some((part) => key === part || key.replace(/[ea]i$/, 'a') === part)
    );
  };
  return sentence.tokens.flatMap((_, first) => {
    if (!isPart(first) || isPart(first - 1)) return [];
    let last = first;
    while (isPart(last + 1)) last++;
    return [{ first, last }];
  });
}

/** A title that is not itself one of the people takes the place of the word after it. */
function withTitle(sentence: Sentence, match: Match, all: readonly Match[]): Match {
  const title = titleBefore(sentence, match.first, !match.readings);
  const isTaken =
    title && all.some(({ first, last }) => first <= title.first && title.first <= last);
  return isTaken ? match : { ...match, ...title };
}
