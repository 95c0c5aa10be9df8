import { cliticAt, cliticBefore } from './clitics';
import { describerAt } from './describers';
import { mayBelongElsewhere } from './doubts';
import type { Head } from './heads';
import { placeOf, type Place } from './place';
import { linkingVerbAt, predicateOf } from './predicates';
import { keyAt, keysOf, linkAmong, linkOf, pairsOf, type Link, type Sentence } from './sentence';
import { COORDINATORS } from './words';

const WHOSE = pairsOf('cărui/cărei');
const ONE_OF = pairsOf(
  'unul/una unuia/uneia niciunul/niciuna unii/unele mulți/multe câțiva/câteva',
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

/** Words outside the phrase that most often agree with it, but need not. */
export function looseLinks(sentence: Sentence, head: Head, place: Place, next: number): Link[] {
  const { first } = place;
  const participle = (at: number, doubtful: boolean) => {
    const describer = describerAt(sentence, at);
    if (!describer?.isParticiple || head.isOblique) return undefined;
    return linkOf(sentence.tokens[describer.at], describer.paradigm[head.number], doubtful);
  };
  const isOneOf = keyAt(sentence, first - 1) === 'dintre' && head.number === 'plural';
  const isAfterAside = first === 2 && keyAt(sentence, 1) === ',';
  const isAfterPassive = head.definite && keyAt(sentence, first - 2) === 'fost';
  const opensAside = place.opensClause && head.definite && keyAt(sentence, next) === ',';
  const arrives =
    place.opensClause &&
    /^au? (?:venit|plecat|ajuns|intrat|ieșit|murit)$/.test(keysOf(sentence, next, next + 1));
  return [
    isOneOf && linkAmong(sentence.tokens[first - 2], ONE_OF, true),
    isAfterAside && participle(0, true),
    isAfterPassive && participle(first - 1, true),
    opensAside && participle(next + 1, first > 0 || head.kind !== 'noun'),
    arrives && participle(next + 2, true),
  ].filter((link) => link !== undefined && link !== false);
}
