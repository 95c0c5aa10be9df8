import { isAlsoVerb, paradigmOf, withoutArticle } from '../../inflection/adjectives';
import {
  adjectiveForms,
  articledForms,
  determiners,
  formsOf,
  ORDINALS,
  pairsOf,
  possessives,
  quantifiers,
} from '../../inflection/agreeing-words';
import { keyAt, linkAmong, linkOf, type Link, type Sentence } from '../sentence';
import { COORDINATORS, FUNCTION_WORDS, PREPOSITIONS } from '../words';
import type { Head } from './heads';

/** The words of a phrase that come before its noun. */
export interface Lead {
  /** Where the phrase starts. */
  first: number;
  links: Link[];
}

const LONGEST_LEAD = 7;
const NUMERAL = /^(?:\d+|trei|patru|cinci|șase|șapte|opt|zece)$/;
const ORDINAL_ARTICLES = pairsOf('al/a de-al/de-a');
const FORMER = pairsOf('fost/fostă foști/foste');

export function wordsBefore(sentence: Sentence, head: Head): Lead {
  const lead = head.definite ? quantifier(sentence, head) : determined(sentence, head);
  // "Stimați doamne și domni" agrees with the whole list.
  const next = keyAt(sentence, head.last + 1);
  const opensList =
    head.number === 'plural' && head.gender === 'feminine' && COORDINATORS.has(next);
  return opensList
    ? { ...lead, links: lead.links.map((link) => ({ ...link, doubtful: true })) }
    : lead;
}

function quantifier(sentence: Sentence, head: Head): Lead {
  const token = sentence.tokens[head.first - 1];
  const isSalutation = head.reading?.features.case === 'vocative';
  if (isSalutation && token?.key === (head.number === 'singular' ? 'dragă' : 'dragi'))
    return { first: head.first - 1, links: [] };
  const all =
    NUMERAL.test(token?.key ?? '') && linkAmong(sentence.tokens[head.first - 2], quantifiers(head));
  if (all) return { first: head.first - 2, links: [all] };
  const link = linkAmong(token, isSalutation ? pairsOf('stimate/stimată') : quantifiers(head));
  return link ? { first: head.first - 1, links: [link] } : { first: head.first, links: [] };
}

/** Adjectives count only once a determiner before them has shown that the phrase reaches so far. */
function determined(sentence: Sentence, head: Head): Lead {
  let lead: Lead = { first: head.first, links: [] };
  const links: (Link | undefined)[] = [];
  const reach = (first: number) => {
    lead = { first, links: links.filter((link) => link !== undefined) };
  };
  for (let at = head.first - 1; at >= head.first - LONGEST_LEAD; at--) {
    const token = sentence.tokens[at];
    if (!token?.isWord) break;
    const { key } = token;
    const determiner = formsOf(key, determiners(head));
    const ordinal = head.number === 'singular' ? linkAmong(token, ORDINALS) : undefined;
    const article = ordinal && linkAmong(sentence.tokens[at - 1], ORDINAL_ARTICLES);
    if (article) {
      links.push(ordinal, article);
      reach(--at);
    } else if (determiner) {
      if ((key === 'o' && isPronoun(sentence, at)) || keyAt(sentence, at - 1) === 'ora') break;
      // "Fosta ministru" is how the press names a woman.
      const isTolerated =
        /^(?:fosta|noua|actuala)$/.test(key) && head.reading?.pair.status === 'disputed';
      links.push(linkOf(token, determiner, isTolerated));
      reach(at);
      if (!takesDeterminer(key, head)) break;
    } else if (head.number === 'plural' && NUMERAL.test(key)) {
      reach(at);
    } else {
      const articled = articledAdjective(sentence, at, head);
      if (articled) {
        links.push(articled);
        reach(at);
        break;
      }
      const paradigm = paradigmOf(key, sentence.dictionary);
      const inner =
        linkAmong(token, [...possessives(head), ...FORMER]) ??
        (paradigm && linkOf(token, adjectiveForms(paradigm, head)));
      const isOwner =
        /^(?:lui|ei|lor|dumneavoastră)$/.test(key) &&
        formsOf(keyAt(sentence, at - 1), determiners(head));
      if (!inner && !isOwner && !/^(?:mai|foarte|mare|mari)$/.test(key)) break;
      links.push(inner);
      // With no article, "fost" is the noun's only where it cannot be the verb's.
      if (formsOf(key, FORMER) && /^(?:ca|drept|de|,)$/.test(keyAt(sentence, at - 1))) reach(at);
    }
  }
  return lead;
}

/** "Un alt", "cei doi" and "toți acești" stack; nothing of the phrase comes before "un". */
function takesDeterminer(key: string, head: Head): boolean {
  return head.number === 'plural' || /^alt[ăe]?$/.test(key);
}

/** "O" is "her" before a verb: "o critic". */
function isPronoun(sentence: Sentence, at: number): boolean {
  const [previous, next] = [keyAt(sentence, at - 1), keyAt(sentence, at + 1)];
  const followsVerb = /^(?:e|este|era|ești|sunt|are|am|ai|avea)$|[aiu]t$/.test(previous);
  if (followsVerb || PREPOSITIONS.has(previous) || next === 'fată') return false;
  return (
    next.endsWith('i') ||
    next === 'mai' ||
    (sentence.dictionary.isIn(next, 'verb') && isAlsoVerb(next, sentence.dictionary))
  );
}

function articledAdjective(sentence: Sentence, at: number, head: Head): Link | undefined {
  const token = sentence.tokens[at];
  if (!token || token.isName || FUNCTION_WORDS.has(token.key)) return undefined;
  const { dictionary } = sentence;
  for (const bare of withoutArticle(token.key)) {
    const paradigm = paradigmOf(bare, dictionary);
    if (!paradigm) continue;
    // It may be a noun that the next word describes: "tânăra medic", "candidatul femeie".
    const isNoun =
      sentence.readingsOf(token.key).length > 0 ||
      paradigmOf(keyAt(sentence, head.first), dictionary) !== undefined ||
      (at < head.first - 1 && !formsOf(keyAt(sentence, at + 1), possessives(head)));
    const link = linkOf(token, articledForms(paradigm, head), isNoun);
    if (link) return link;
  }
  return undefined;
}
