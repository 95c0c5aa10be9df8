import { oppositeGender, type Gender } from '../../src/core/gender';
import { genderOf, type NaturalCase } from './cases';
import { findForms, type Sighting } from './forms';
import { writeOut, type Mark } from './marks';
import {
  AFTER_NOUN,
  BEFORE_NOUN,
  countClitics,
  genderByEnding,
  hasFunctionWord,
  predicatePlaces,
  wordsOf,
  type Words,
} from './words';

interface Finding {
  problem: 'wrong-gender' | 'noun-missing' | 'word-missing';
  /** The output's words that are of the wrong gender, or the reference's that were not found. */
  words: string;
}

export interface NaturalScore {
  /** Whether every word that agrees with a tagged person is right. A missing noun is wrong. */
  verdict: 'right' | 'wrong' | 'cannot-tell';
  findings: Finding[];
}

interface Comparison {
  mark: Mark;
  gender: Gender;
  reference: Words;
  /** Where the mark stands in the reference. */
  place: number;
  output: Words;
}

/** Judges gender alone, by the case's own word lists: it shares nothing with the product. */
export function scoreNaturalCase(testCase: NaturalCase, output: string): NaturalScore {
  const tagged = (person: number): Gender => genderOf(testCase, person);
  const texts = { reference: wordsOf(testCase.right), output: wordsOf(output) };
  const findings = testCase.marked.flatMap((mark, index) => {
    if (typeof mark === 'string') return [];
    const place = wordsOf(writeOut(testCase.marked.slice(0, index), tagged)).length;
    const judge = mark.isNoun ? judgeNoun : judgeAgreeingWord;
    return judge({ ...texts, mark, gender: tagged(mark.person), place }) ?? [];
  });
  if (findings.length === 0) return { verdict: 'right', findings };
  const isWrong = findings.some(({ problem }) => problem !== 'word-missing');
  return { verdict: isWrong ? 'wrong' : 'cannot-tell', findings };
}

function judgeNoun(comparison: Comparison): Finding | undefined {
  const { mark, gender, output } = comparison;
  const wrong = wrongForm(comparison);
  if (wrong) return wrong;
  const sightings = rightForms(comparison);
  if (sightings.length === 0) return { problem: 'noun-missing', words: mark.wordings[0][gender] };
  return wrongGender(
    sightings
      .filter(({ shows }) => shows === gender)
      .flatMap((noun) => wrongDeterminers(output, noun, gender)),
  );
}

function wrongDeterminers(words: Words, { start, end }: Sighting, gender: Gender): Words {
  const wrong = oppositeGender(gender);
  let first = start;
  while (BEFORE_NOUN.has(words[first - 1] ?? '')) first--;
  return [
    ...words.slice(first, start).filter((word) => BEFORE_NOUN.get(word) === wrong),
    ...words.slice(end, end + 1).filter((word) => AFTER_NOUN.get(word) === wrong),
  ];
}

function judgeAgreeingWord(comparison: Comparison): Finding | undefined {
  const { mark, gender } = comparison;
  const masculine = wordsOf(mark.wordings[0].masculine);
  if (masculine.join() === 'un') return wrongArticle(comparison);
  const wrong = wrongForm(comparison);
  if (wrong || rightForms(comparison).length > 0) return wrong;
  if (countClitics(masculine, 'masculine') > 0) return wrongClitic(comparison);
  if (hasFunctionWord(masculine)) return undefined;
  const predicate = predicateInSamePlace(comparison);
  const shown = genderByEnding(predicate);
  if (!shown) return { problem: 'word-missing', words: mark.wordings[0][gender] };
  return shown === gender ? undefined : wrongGender([predicate]);
}

function rightForms({ mark, gender, output }: Comparison): Sighting[] {
  return findForms(mark, output).filter(({ shows }) => shows !== oppositeGender(gender));
}

/** The reference may hold the same word for someone or something else, so only a surplus counts. */
function wrongForm({ mark, gender, reference, output }: Comparison): Finding | undefined {
  const wrongIn = (words: Words) =>
    findForms(mark, words).filter(({ shows }) => shows === oppositeGender(gender));
  const surplus = wrongIn(output).slice(wrongIn(reference).length);
  return wrongGender(surplus.flatMap(({ start, end }) => output.slice(start, end)));
}

/** "O" and "un" are too common to count: they must stand before the same word as in the reference. */
function wrongArticle({ mark, gender, reference, place, output }: Comparison): Finding | undefined {
  const wrong = mark.wordings[0][oppositeGender(gender)].toLowerCase();
  const next = reference[place + 1];
  const isFound = output.some((word, at) => word === wrong && output[at + 1] === next);
  return wrongGender(isFound ? [wrong] : []);
}

/** For a verb that the case does not list. */
function wrongClitic({ gender, reference, output }: Comparison): Finding | undefined {
  const wrong = oppositeGender(gender);
  const gained = (each: Gender) => countClitics(output, each) - countClitics(reference, each);
  const isSwapped = gained(wrong) > 0 && gained(gender) < 0;
  return wrongGender(isSwapped ? [wrong === 'feminine' ? 'o' : 'îl'] : []);
}

/** An unlisted synonym can be found only if both sentences have as many predicates. */
function predicateInSamePlace({ reference, place, output }: Comparison): string {
  const expected = predicatePlaces(reference);
  const actual = predicatePlaces(output);
  if (expected.length !== actual.length) return '';
  return output[actual[expected.indexOf(place)] ?? -1] ?? '';
}

function wrongGender(words: Words): Finding | undefined {
  return words.length > 0 ? { problem: 'wrong-gender', words: words.join(' ') } : undefined;
}
