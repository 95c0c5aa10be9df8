import { skipGrading } from '../describers';
import type { Phrase } from '../phrases';

import { keyAt, keysOf, type Sentence } from '../sentence';
import { stemsOf } from '../words';
import type { Clause } from './clauses';
import { subjectOf, type Subject } from './subjects';
import { isLinking } from './verbs';

const SERVES_AS = stemsOf('lucr angaj activ început înce[pt] calific form particip vorb');

/** The people of a clause who are its own subject under another name. */
export function rolesIn(
  sentence: Sentence,
  clause: Clause,
  phrases: readonly Phrase[],
): [Phrase, Subject][] {
  const { verb, units } = clause;
  if (!verb) return [];
  const own = phrases.filter(({ head }) =>
    units.some(({ first, next }) => first <= head.first && head.first < next),
  );
  return own.flatMap((phrase): [Phrase, Subject][] => {
    const { head, place } = phrase;
    const start = skipGrading(
      sentence,
      verb.next + Number(/^(?:eu|tu|noi)$/.test(keyAt(sentence, verb.next))),
    );
    const isNamed =
      /^(?:numit|ales|aleas|desemnat|declarat|considerat)/.test(keyAt(sentence, start)) &&
      start + 1 === place.first;
    const isListed =
      /^, (?:nu|ci)$/.test(keysOf(sentence, place.first - 2, place.first - 1)) &&
      place.first > verb.first;
    const isPredicate =
      isLinking(verb) &&
      !/^(?:trebui|merit)/.test(verb.main) &&
      (start === place.first || isNamed || isListed);
    const isBare = !head.definite && place.first === head.first;
    const marker = keysOf(sentence, head.first - 3, head.first - 1);
    const isAs = /(?:^| )(?:ca|drept|în calitate de)$/.test(marker) && isBare;
    const isCapacity =
      isAs && (head.first < verb.first || SERVES_AS.test(verb.main) || marker.endsWith('de'));
    const isObjects = verb.particles.some((each) => /^(?:l|îl|o)$/.test(each));
    const subject =
      (isPredicate || (isCapacity && !isObjects)) && subjectOf(sentence, clause, head.number);
    return subject ? [[phrase, subject]] : [];
  });
}
