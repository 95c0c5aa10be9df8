import { overlaps } from '../../../../text/span';
import { predicateOf } from '../predicates';
import { keyAt, wordOf, type Link, type Sentence } from '../sentence';
import { TITLE } from '../titles';
import { wordsAfter } from './after';
import { wordsBefore } from './before';
import { objectLinks, partitiveLinks, relativeLinks } from './distant';
import { mayBeThing } from './doubts';
import type { Head, Mention } from './heads';
import { placeOf, type Place } from './place';
import { verbOfSubject } from './subjects';

/** A head with every word in the sentence that agrees with it. */
export interface Phrase {
  head: Head;
  place: Place;
  /** The first token after its own words. */
  next: number;
  links: Link[];
  /** Where a noun that says what it is would start. */
  predicateAt?: number;
  person?: number;
}

const FURTHEST_NAME = 4;

/** The sentence's people. A word that describes one, as "tânără" may, is not another. */
export function readPhrases(sentence: Sentence, mentions: readonly Mention[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const mention of mentions) {
    const phrase = readPhrase(sentence, mention);
    const previous = phrases.at(-1);
    if (!phrase) continue;
    const isShared = previous && phrase.place.first <= previous.head.last;
    const isInTail = previous && phrase.head.first < previous.next;
    if (isShared && isPlainAdjective(previous.head) && !isPlainAdjective(phrase.head)) {
      phrases.splice(-1, 1, { ...phrase, person: phrase.person ?? previous.person });
    } else if (isInTail) {
      previous.person ??= phrase.person;
    } else {
      phrases.push(isShared ? withoutLead(sentence, phrase) : phrase);
    }
  }
  return phrases;
}

/** These stand before other nouns: "o tânără profesoară". */
function isPlainAdjective({ reading }: Head): boolean {
  return (
    reading !== undefined && /^(?:tânăr|bătrân|sărac|iubit)$/.test(reading.pair.masculine.lemma)
  );
}

/** In "o femeie medic", the article is the first noun's. */
function withoutLead(sentence: Sentence, phrase: Phrase): Phrase {
  const { start } = wordOf(sentence, phrase.head);
  const place = { first: phrase.head.first, opensClause: false };
  const links = phrase.links
    .filter((link) => link.start > start)
    .map((link) => ({ ...link, doubtful: true }));
  return { ...phrase, place, links, predicateAt: undefined };
}

/** Takes the reading that accounts for most words, and of those the one with fewest faults. */
function readPhrase(sentence: Sentence, { heads, person }: Mention): Phrase | undefined {
  const score = ({ head, links, place }: Phrase) =>
    links.reduce(
      (sum, { shows }) => sum + (shows === head.gender ? 20 : 10),
      head.first - place.first,
    );
  const [best] = heads.map((head) => phraseOf(sentence, head)).sort((a, b) => score(b) - score(a));
  if (!best) return undefined;
  const isUnsure = person === undefined && mayBeThing(sentence, best.head);
  return { ...best, person, links: doubted(best.links, isUnsure) };
}

function phraseOf(sentence: Sentence, head: Head): Phrase {
  const lead =
    head.kind === 'noun' ? wordsBefore(sentence, head) : { first: head.first, links: [] };
  const place = placeOf(sentence, lead.first, head.number);
  const { next, links } = wordsAfter(sentence, head, place);
  const canBeSubject =
    place.opensClause &&
    !head.isOblique &&
    head.reading?.features.case !== 'vocative' &&
    (head.definite || lead.first < head.first);
  const verb = canBeSubject ? verbOfSubject(sentence, head, next) : undefined;
  const predicate = verb && predicateOf(sentence, verb, head.number);
  const distant = [
    ...(predicate?.links ?? []),
    ...relativeLinks(sentence, head, place, afterTitledName(sentence, head, next)),
    ...objectLinks(sentence, head, place, next),
    ...partitiveLinks(sentence, head, place),
  ];
  return {
    head,
    place,
    next,
    predicateAt: predicate?.nounAt,
    links: [
      ...lead.links,
      ...links,
      ...doubted(distant, mayAgreeWithName(sentence, head, next)),
    ].filter((link, index, all) => all.findIndex((other) => overlaps(other, link)) === index),
  };
}

/** A title and its name are one person: "doamna Lee, al cărei tată". */
function afterTitledName(sentence: Sentence, head: Head, next: number): number {
  let at = next;
  if (TITLE.test(keyAt(sentence, head.last))) while (sentence.tokens[at]?.isName) at++;
  return at;
}

function doubted(links: readonly Link[], doubtful: boolean): Link[] {
  return links.map((link) => ({ ...link, doubtful: link.doubtful || doubtful }));
}

/** "Ministrul educației, Ana Pop, a fost numită" agrees with the name. */
export function mayAgreeWithName(sentence: Sentence, { reading }: Head, next: number): boolean {
  if (!reading) return false;
  const { pair, gender } = reading;
  if (pair.status !== 'fixed' && (gender === 'feminine' || !sentence.servesBoth(pair)))
    return false;
  return sentence.tokens
    .slice(next, next + FURTHEST_NAME)
    .some(
      ({ isName }, index) =>
        isName && !/^(?:lui|din|la|în|de|cu|pe)$/.test(keyAt(sentence, next + index - 1)),
    );
}
