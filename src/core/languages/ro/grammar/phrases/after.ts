import {
  adjectivalArticles,
  adjectiveForms,
  isPossessive,
  pointers,
  possessiveArticles,
  possessives,
  SELF,
} from '../../inflection/agreeing-words';
import { afterConjunction, describerAt, endsPhrase } from '../describers';
import { isTitleForEither, keyAt, linkAmong, linkOf, type Link, type Sentence } from '../sentence';
import { mayBelongElsewhere, mayDescribeAnother, mayNotBeAttribute } from './doubts';
import type { Head } from './heads';
import type { Place } from './place';

/** The words of a phrase that come after its noun. */
export interface Tail {
  /** The first token after the phrase. */
  next: number;
  links: Link[];
}

const MOST_ADJECTIVES = 4;
const GENITIVE =
  /^(?:un(?:ui|ei|or)|acest(?:ui|ei|or)a?|.{2,}(?:ului|elui|[ie]lor|[^aeiou](?:ei|ii)|iei))$/;

export function wordsAfter(sentence: Sentence, head: Head, place: Place): Tail {
  const tail: Tail = { next: head.last + 1, links: [] };
  if (head.kind !== 'noun') {
    const self = linkAmong(sentence.tokens[tail.next], SELF[head.number]);
    return self ? { next: tail.next + 1, links: [self] } : tail;
  }
  for (const read of [possessive, pointer, attributes, possessiveArticle]) {
    const { next, links } = read(sentence, head, place, tail.next);
    tail.next = next;
    tail.links.push(...links);
  }
  return tail;
}

type Reader = (sentence: Sentence, head: Head, place: Place, at: number) => Tail;

const possessive: Reader = (sentence, head, _, at) => {
  const key = keyAt(sentence, at);
  if (!head.definite) return { next: at, links: [] };
  if (/^(?:lui|ei|lor|dumneavoastră|dvs)$/.test(key) && !sentence.tokens[at + 1]?.isName) {
    return { next: at + 1, links: [] };
  }
  // Typed without accents, "să" is "sa".
  const link = linkAmong(
    sentence.tokens[at],
    possessives(head),
    key === 'sa' && !/[ăâîșțşţ]/.test(sentence.text.slice(0, 400)),
  );
  return link ? { next: at + 1, links: [link] } : { next: at, links: [] };
};

const pointer: Reader = (sentence, head, place, at) => {
  // After a verb, "asta" may be its object: "a spus băiatul asta".
  const mayBeObject =
    !place.opensClause && /^a(?:ceasta|sta|ia|cestea|stea)$/.test(keyAt(sentence, at));
  const link = head.definite && linkAmong(sentence.tokens[at], pointers(head), mayBeObject);
  return link ? { next: at + 1, links: [link] } : { next: at, links: [] };
};

const attributes: Reader = (sentence, head, place, from) => {
  const tail: Tail = { next: from, links: [] };
  const article = head.definite && linkAmong(sentence.tokens[from], adjectivalArticles(head));
  if (article && /^mar[ei]$/.test(keyAt(sentence, from + 1)))
    return { next: from + 2, links: [article] };
  let at: number | undefined = article ? from + 1 : from;
  for (let count = 0; at !== undefined && count < MOST_ADJECTIVES; count++) {
    const describer = describerAt(sentence, at);
    const token = describer && sentence.tokens[describer.at];
    if (!describer || !token) break;
    // In "doamna director", the second noun keeps its own gender.
    if (head.gender === 'feminine' && isTitleForEither(sentence, token.key)) break;
    const forms = adjectiveForms(describer.paradigm, head);
    const link = linkOf(token, forms);
    if (!link && token.key !== forms.masculine) break;
    const isJoined = count > 0 && at > tail.next;
    const isLast = /^[.!?]?$/.test(keyAt(sentence, describer.at + 1));
    if (isJoined && !isLast && (describer.isParticiple || !endsPhrase(sentence, describer.at + 1)))
      break;
    if (link) {
      const isIntroduced = article && count === 0;
      const doubtful =
        (isJoined && describer.isParticiple) ||
        tail.links.some((each) => each.doubtful && each.shows !== head.gender) ||
        mayDescribeAnother(sentence, head, place, describer, link.shows) ||
        (!isIntroduced && mayNotBeAttribute(sentence, head, place, describer));
      if (isIntroduced) tail.links.push({ ...article, doubtful });
      tail.links.push({ ...link, doubtful });
    }
    tail.next = describer.at + 1;
    if (keyAt(sentence, tail.next) === ',') break;
    at = afterConjunction(sentence, tail.next) ?? tail.next;
  }
  return tail;
};

/** "O prietenă a mea", "un coleg al Mariei". */
const possessiveArticle: Reader = (sentence, head, place, at) => {
  const link = linkAmong(sentence.tokens[at], possessiveArticles(head));
  const owner = sentence.tokens[at + 1];
  const isOwner = owner && (isPossessive(owner.key) || GENITIVE.test(owner.key));
  if (!link || !isOwner || /^căr(?:ui|ei|or)$/.test(owner.key)) return { next: at, links: [] };
  const doubtful = mayBelongElsewhere(sentence, head, place, link.shows);
  const own = linkAmong(owner, possessives({ ...head, isOblique: false }), doubtful);
  // An owner who is a person has a phrase of their own.
  const next = sentence.readingsOf(owner.key).length > 0 ? at + 1 : at + 2;
  return { next, links: [{ ...link, doubtful }, ...(own ? [own] : [])] };
};
