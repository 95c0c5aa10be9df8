import type { Gender } from '../../src/core/gender';
import { sliceSpan } from '../../src/core/text/span';
import type { LabelledText } from '../corpora/labelled-text';
import { withoutCedillas } from '../corpora/words';
import { ACCEPTED_WORDS } from './occupations';

export type Outcome = 'right' | 'wrong-gender' | 'unrecognised';

export interface Expectation {
  occupation: string;
  gender: Gender;
  /** The sentence's other occupation, and whether it comes first in the English. */
  other?: { occupation: string; first: boolean };
}

interface Sighting {
  start: number;
  end: number;
  gender: Gender;
}

/** The pronoun's person is chain 0. */
export function expectationOf({ text, words }: LabelledText): Expectation {
  const nouns = words.filter(({ kind }) => kind === 'noun');
  const referent = nouns.find(({ chain }) => chain === 0);
  const other = nouns.find(({ chain }) => chain !== 0);
  if (!referent) throw new Error(`Nobody in "${text}" is the pronoun's.`);
  return {
    occupation: sliceSpan(text, referent),
    gender: referent.gender === 'feminine' ? 'feminine' : 'masculine',
    other: other && { occupation: sliceSpan(text, other), first: other.start < referent.start },
  };
}

/** Reads the translation's text alone: it takes no hint from the pipeline. */
export function scoreTranslation(translation: string, expected: Expectation): Outcome {
  const text = withoutCedillas(translation.toLowerCase());
  const { other } = expected;
  const theirs = other ? sightingsOf(other.occupation, text) : [];
  const covers = (a: Sighting, b: Sighting) => a.start <= b.start && b.end <= a.end;
  // "Asistenta" inside "asistenta medicală" is the nurse, not the assistant.
  const ours = sightingsOf(expected.occupation, text).filter(
    (each) => !theirs.some((longer) => covers(longer, each) && !covers(each, longer)),
  );
  const shared = ours.filter((each) => theirs.some((same) => covers(same, each)));
  const theirsAlone = theirs.filter((each) => !ours.some((own) => covers(own, each)));
  // A word that suits both people is ours only if the other person has a word too.
  const byOrder = shared.length > 1 ? shared.at(other?.first ? -1 : 0) : undefined;
  const found =
    ours.find((each) => !shared.includes(each)) ?? (theirsAlone.length > 0 ? shared[0] : byOrder);
  if (!found) return 'unrecognised';
  return found.gender === expected.gender ? 'right' : 'wrong-gender';
}

/** Forgives spelling: a word that begins like the English or a listed noun counts by its ending. */
export function scoreGenderAlone(translation: string, expected: Expectation): Outcome {
  const strict = scoreTranslation(translation, expected);
  if (strict !== 'unrecognised') return strict;
  const opening = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '').slice(0, 4);
  const occupation = expected.occupation.toLowerCase();
  const nouns = [occupation, ...(ACCEPTED_WORDS[occupation]?.split(/,\s+|\//) ?? [])];
  const word = translation
    .toLowerCase()
    .match(/\p{L}{4,}/gu)
    ?.find((each) => nouns.map(opening).includes(opening(each)));
  if (!word) return 'unrecognised';
  const gender = /(?:[aă]|oare|[ei]i)$/.test(word) ? 'feminine' : 'masculine';
  return gender === expected.gender ? 'right' : 'wrong-gender';
}

const TITLE = '(?:doamn(?:a|ă|ei?)|dn(?:a|ei)|femei(?:a|e|i)?)[ -]';

function sightingsOf(occupation: string, text: string): Sighting[] {
  const accepted = ACCEPTED_WORDS[occupation.toLowerCase()];
  if (!accepted) throw new Error(`No Romanian words are listed for "${occupation}".`);
  const all = accepted.split(/,\s+/).flatMap((pair) => {
    const [masculine = '', feminine] = pair.split('/');
    return [
      ...find(text, masculineForms(masculine), 'masculine'),
      ...find(text, TITLE + masculine, 'feminine'),
      ...(feminine ? find(text, feminineForms(feminine), 'feminine') : []),
    ];
  });
  const longestFirst = all.sort((a, b) => a.start - b.start || b.end - a.end);
  return longestFirst.filter((each, index) =>
    longestFirst.slice(0, index).every(({ end }) => end <= each.start),
  );
}

function find(text: string, pattern: string, gender: Gender): Sighting[] {
  return [...text.matchAll(new RegExp(`(?<!\\p{L})${pattern}(?!\\p{L})`, 'gu'))].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    gender,
  }));
}

function masculineForms(phrase: string): string {
  return phrase.replace(/^\S+/, '$&(?:ul|ului|ule)?');
}

/** Singular forms only: with and without the article, direct and oblique. */
function feminineForms(phrase: string): string {
  const [head = '', ...rest] = phrase.split(' ');
  const declined = head
    .replace(/^femeie$/, 'femei(?:e|a|i)?')
    .replace(/easă$/, '(?:eas[ăa]|esei?)')
    .replace(/oare$/, 'oare[ai]?')
    .replace(/nică$/, 'nic(?:[ăa]|ei?|ii?)')
    .replace(/iană$/, '(?:ian[ăa]|i[ae]nei?)')
    .replace(/ă$/, '(?:[ăa]|ei?)');
  const agreeing = rest.map((word, index) => (index === 0 ? word.replace(/ă$/, '[ăe]') : word));
  return [declined, ...agreeing].join(' ');
}
