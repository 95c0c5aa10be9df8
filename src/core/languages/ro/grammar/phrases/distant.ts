import { pairsOf } from '../../inflection/agreeing-words';
import { cliticAt, cliticBefore } from '../clitics';
import { linkingVerbAt, predicateOf } from '../predicates';
import { keyAt, keysOf, linkAmong, type Link, type Sentence } from '../sentence';
import { COORDINATORS } from '../words';
import { mayBelongElsewhere } from './doubts';
import type { Head } from './heads';
import { placeOf, type Place } from './place';

const WHOSE = pairsOf('cărui/cărei');
const TO_WHOM = pairsOf('căruia/căreia');
const ONE_OF = pairsOf(
  'unul/una unuia/uneia niciunul/niciuna unii/unele mulți/multe câțiva/câteva doi/două puțini/puține',
);

/** "Fata pe care am văzut-o", "fata care este obosită", "fata al cărei tată". */
export function relativeLinks(sentence: Sentence, head: Head, place: Place, next: number): Link[] {
  const at = keyAt(sentence, next) === ',' ? next + 1 : next;
  let links: (Link | undefined)[] = [];
  if (keysOf(sentence, at, at + 1) === 'pe care') {
    links = [cliticAt(sentence, at + 2, head.number)];
  } else if (keyAt(sentence, at) === 'care') {
    const verb = linkingVerbAt(sentence, at + 1, head.number === 'singular' ? 'one' : 'they');
    links = verb ? predicateOf(sentence, verb, head.number).links : [];
  } else if (/^căr(?:ui|ei)a$/.test(keyAt(sentence, at)) && head.number === 'singular') {
    links = [linkAmong(sentence.tokens[at], TO_WHOM)];
  } else if (/^(?:al|a|ai|ale)$/.test(keyAt(sentence, at)) && head.number === 'singular') {
    links = [linkAmong(sentence.tokens[at + 1], WHOSE)];
  }

  return links
    .filter((link) => link !== undefined)
    .map((link) => ({
      ...link,
      doubtful: link.doubtful || mayBelongElsewhere(sentence, head, place, link.shows),
    }));
}

/** The pronoun that doubles an object with "pe", before it or after it. */
export function objectLinks(sentence: Sentence, head: Head, place: Place, next: number): Link[] {
  const pe = place.first - 1;
  if (keyAt(sentence, pe) !== 'pe' || head.isOblique) return [];
  const isFronted =
    placeOf(sentence, pe, head.number).opensClause && keyAt(sentence, pe - 1) !== 'și';
  const link = isFronted
    ? cliticAt(sentence, next, head.number)
    : cliticBefore(sentence, pe, head.number);
  if (!link) return [];
  const opensList =
    head.number === 'plural' &&
    (COORDINATORS.has(keyAt(sentence, next)) || keyAt(sentence, next) === ',');
  // "O face pe șeful" is an idiom: he plays the boss.
  const isIdiom = head.definite && /f[aă]c/.test(link.text) && link.shows === 'feminine';
  return [{ ...link, doubtful: link.doubtful || opensList || isIdiom }];
}

/** "Unul dintre vecini" most often has the gender of the group, but need not. */
export function partitiveLinks(sentence: Sentence, head: Head, { first }: Place): Link[] {
  const isOneOf = /^din(?:tre)?$/.test(keyAt(sentence, first - 1)) && head.number === 'plural';
  const link = isOneOf && linkAmong(sentence.tokens[first - 2], ONE_OF, true);
  return link ? [link] : [];
}
