import type { Gender } from '../../src/core/gender';
import type { Mark, Wording } from './marks';
import { hasFunctionWord, wordsOf, type Words } from './words';

/** `none` is a wording that is right for either gender. */
export type Shown = Gender | 'none';

export interface Sighting {
  start: number;
  end: number;
  shows: Shown;
}

const AUXILIARIES = /^-?(am|ai|a|ați|au)$/;
const WOMAN = /^(doamn(a|ă|ei|ele|elor)|femei[ae]?)$/;

/** Every place where the words hold a form of the mark, longest form first. */
export function findForms(mark: Mark, words: Words): Sighting[] {
  const forms = [...formsOf(mark)]
    .map(([form, shows]) => ({ form: form.split(' '), shows }))
    .sort((a, b) => b.form.length - a.form.length);
  const sightings: Sighting[] = [];
  for (let start = 0; start < words.length; start++) {
    const found = forms.find(({ form }) => form.every((word, at) => words[start + at] === word));
    if (!found) continue;
    const end = start + found.form.length;
    const before = words[start - 1] ?? '';
    const isMasculine = found.shows === 'masculine';
    if (isMasculine && AUXILIARIES.test(before) && /^\S+[ts]$/.test(found.form.join(' '))) {
      // The participle of "a invitat" agrees with nobody, and is no noun.
      if (!mark.isNoun) sightings.push({ start, end, shows: 'none' });
    } else if (isMasculine && mark.isNoun && WOMAN.test(before)) {
      sightings.push({ start: start - 1, end, shows: 'feminine' });
    } else {
      sightings.push({ start, end, shows: found.shows });
    }
    start = end - 1;
  }
  return sightings;
}

/** Later entries win: a listed form beats a derived one, and "președinte" stays masculine. */
function formsOf({ wordings, isNoun }: Mark): Map<string, Shown> {
  const gendered = wordings.filter(({ feminine, masculine }) => feminine !== masculine);
  const inflecting = gendered.filter(
    ({ masculine }) => isNoun || !hasFunctionWord(wordsOf(masculine)),
  );
  const entries = (forms: string[], shows: Shown) =>
    forms.map((form) => [wordsOf(form).join(' '), shows] as const);
  const derived = (gender: Gender) =>
    entries(
      inflecting.flatMap((wording) => otherCases(wording, gender)),
      gender,
    );
  const listed = (gender: Gender) =>
    entries(
      gendered.map((wording) => wording[gender]),
      gender,
    );
  const neutral = wordings.filter((wording) => !gendered.includes(wording));
  return new Map([
    ...derived('feminine'),
    ...derived('masculine'),
    ...listed('feminine'),
    ...listed('masculine'),
    ...entries(
      neutral.map(({ feminine }) => feminine),
      'none',
    ),
  ]);
}

/** A pattern that finds the ending of a word, and all the endings of its declension. */
type Declension = readonly [RegExp, string];

const SINGULAR: Record<Gender, readonly Declension[]> = {
  feminine: [
    [/(?<=oar)(e|ea|ei|eo)$/, 'e ea ei eo'],
    [/(easă|easa|esei)$/, 'easă easa ese esei'],
    [/(ă|a|ei|e|o)$/, 'ă a e ei o'],
  ],
  masculine: [
    [/(?<=[aeio]|[bct]r)(ului|ul|u)$/, 'u ul ului'],
    [/(?<!ul)(elui|ele|e)$/, 'e ele elui'],
    [/(ului|ule|ul|)$/, ' ul ului ule'],
  ],
};
const PLURAL: Record<Gender, readonly Declension[]> = {
  feminine: [[/(elor|ele|e)$/, 'e ele elor']],
  masculine: [[/(ilor|ii|i)$/, 'i ii ilor']],
};

/** A translation may need another case or article than the reference. Only the head inflects. */
function otherCases(wording: Wording, gender: Gender): string[] {
  const [head = '', ...rest] = wording[gender].toLowerCase().split(' ');
  const isPlural = /^\S*(?<!u)(i|ilor)( |$)/.test(wording.masculine);
  const declension = (isPlural ? PLURAL : SINGULAR)[gender].find(([ending]) => ending.test(head));
  if (!declension) return [];
  const [ending, endings] = declension;
  return endings.split(' ').map((each) => [head.replace(ending, each), ...rest].join(' '));
}
