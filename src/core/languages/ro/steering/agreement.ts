import type { Gender } from '../../../gender';
import type { Replacement, Span } from '../../../text/span';
import { casedLike, compoundsOf, type Word } from '../../../translation/words';
import type { NounFeatures } from '../inflection/noun';
import { readAdjective, type Agreement } from '../inflection/common-adjectives';
import { agreeDeterminer, agreePossessive } from './determiners';
import { mendObjectPronoun } from './object-pronouns';
import { complementsAfter, linkingVerbAfter } from './predicates';

/** A noun or name in a translation, and the gender that its neighbours must show. */
export interface Head extends Span {
  gender: Gender;
  features: NounFeatures;
  isName: boolean;
}

const CLAUSE_START = /(?:^|[,;:("„] ?|(?<!\p{L})(?:că|dar|iar|când|dacă|deoarece|deși|încât) )$/iu;

/**
 * Mends the words beside a noun that the model leaves in the wrong gender even when it has the
 * noun right: "celor doi actrițe", "Stimate Maria", "l-a ales pe Maria".
 */
export function mendAgreement(text: string, head: Head): Replacement[] {
  const edits: Replacement[] = [];
  const change = (word: Word, form: string) => {
    if (form !== word.text.toLowerCase()) edits.push({ ...word, text: casedLike(word.text, form) });
  };
  const { gender, features } = head;
  const words = compoundsOf(text);
  const touches = (a: Span, b: Span) => text.slice(a.end, b.start) === ' ';

  const likePlural = gender === 'feminine' && features.case === 'oblique';
  const agreement: Agreement = { gender, number: likePlural ? 'plural' : features.number };
  let phrase: Span = { start: head.start, end: head.end };
  // A noun with its own article starts its phrase, except after "toți" or "ambii".
  const takesDeterminers = !features.definite || features.number === 'plural' || head.isName;
  for (const word of words.filter(({ end }) => takesDeterminers && end <= head.start).reverse()) {
    const lower = word.text.toLowerCase();
    const form = touches(word, phrase) && agreeDeterminer(lower, gender, features);
    if (!form || (head.isName && !lower.startsWith('stimat')) || isVerb(text, word)) break;
    change(word, likePlural ? (obliqueOf(form) ?? form) : form);
    phrase = { start: word.start, end: phrase.end };
  }

  for (const word of words.filter(({ start }) => !head.isName && start >= head.end)) {
    if (!touches(phrase, word)) break;
    const adjective = readAdjective(word.text);
    const form =
      agreePossessive(word.text, gender, features) ??
      (adjective && isAttribute(adjective, head) ? adjective.inflect(agreement) : undefined);
    if (!form) break;
    change(word, form);
    phrase = { start: phrase.start, end: word.end };
  }

  const isSubject = features.case === 'direct' && CLAUSE_START.test(text.slice(0, phrase.start));
  const verbEnd = isSubject ? linkingVerbAfter(text, phrase.end) : undefined;
  for (const word of verbEnd ? complementsAfter(text, verbEnd) : []) {
    const adjective = readAdjective(word.text);
    if (adjective?.number === features.number) change(word, adjective.inflect(agreement));
  }
  return [
    ...edits,
    ...mendObjectPronoun(text.slice(0, phrase.start), { gender, number: features.number }),
  ];
}

/** Several subjects take a feminine plural only if all are feminine. `heads` are ascending. */
export function mendJointPredicate(text: string, heads: readonly Head[]): Replacement[] {
  const groups: Head[][] = [];
  for (const head of heads) {
    const last = groups.at(-1)?.at(-1);
    const isJoined = last && /^(?:,|,? și) $/.test(text.slice(last.end, head.start));
    if (isJoined) groups.at(-1)?.push(head);
    else groups.push([head]);
  }
  return groups.flatMap((group) => {
    const [first, last] = [group[0], group.at(-1)];
    if (!first || !last || first === last || !/ și $/.test(text.slice(0, last.start))) return [];
    const gender = group.every((head) => head.gender === 'feminine') ? 'feminine' : 'masculine';
    // A list may start with somebody who is not among the heads.
    const isWhole = CLAUSE_START.test(text.slice(0, first.start).replace(/, $/, ' '));
    const verbEnd = isWhole ? linkingVerbAfter(text, last.end) : undefined;
    return (verbEnd ? complementsAfter(text, verbEnd) : []).flatMap((word) => {
      const adjective = readAdjective(word.text);
      if (adjective?.number !== 'plural') return [];
      return [{ ...word, text: adjective.inflect({ gender, number: 'plural' }) }];
    });
  });
}

/** A feminine adjective with no article takes its plural form: "unei tinere", "unei alte". */
function obliqueOf(feminine: string): string | undefined {
  if (feminine === 'altă') return 'alte';
  return readAdjective(feminine)?.inflect({ gender: 'feminine', number: 'plural' });
}

/** "A fost profesoară" holds the verb, not the adjective "former". */
function isVerb(text: string, word: Word): boolean {
  return (
    word.text === 'fost' && !/(?<!\p{L})(un|o|unui|unei|,) $/iu.test(text.slice(0, word.start))
  );
}

/** A feminine ending may be a verb's, so only a masculine one after a feminine noun is sure. */
function isAttribute(adjective: Agreement, { gender, features }: Head): boolean {
  if (adjective.number !== features.number || features.case === 'oblique') return false;
  return adjective.gender === 'masculine' || gender === 'feminine' || !features.definite;
}
