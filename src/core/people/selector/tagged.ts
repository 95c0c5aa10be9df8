import type { Span } from '../../text/span';
import { nounFeatures, unlistedFeatures, type Candidate } from './candidate';
import type { NounMatcher } from './nouns/match';
import { hasPos, is, matches } from './words/matching';
import { isDeterminer, isPossessiveEnding } from './words/phrases';
import type { Word } from './words/word';

/** The words under one tag, and the candidates that lie wholly among them. */
interface Tagged {
  words: Word[];
  candidates: Candidate[];
}

/**
 * A tag makes a mention of what it covers, whatever the rules thought. A candidate that reaches out
 * of a tag gives way, so that the user's choice of words stands.
 */
export function applyTags(
  tags: readonly Span[],
  words: readonly Word[],
  candidates: readonly Candidate[],
  matchNoun: NounMatcher,
): Candidate[] {
  const tagOfWord = groupByTag(tags, words);
  const untouched = candidates.filter((candidate) => {
    const touched = tagOfWord.slice(candidate.first.index, candidate.last.index + 1);
    if (touched[0] === touched.at(-1)) touched[0]?.candidates.push(candidate);
    return touched.every((tagged) => tagged === undefined);
  });
  const made = [...new Set(tagOfWord)].flatMap((tagged) =>
    tagged ? mentionsIn(tagged, matchNoun) : [],
  );
  return [...untouched, ...made].sort((a, b) => a.first.index - b.first.index);
}

/** A tag on part of a word takes the whole word. */
function groupByTag(tags: readonly Span[], words: readonly Word[]): (Tagged | undefined)[] {
  const groups = tags
    .toSorted((a, b) => a.start - b.start)
    .map((tag): Tagged & { tag: Span } => ({ tag, words: [], candidates: [] }));
  let next = 0;
  return words.map((word) => {
    while ((groups[next]?.tag.end ?? Infinity) <= word.start) next++;
    const group = groups[next];
    if (!group || group.tag.start >= word.end) return undefined;
    group.words.push(word);
    return group;
  });
}

function mentionsIn({ words, candidates }: Tagged, matchNoun: NounMatcher): Candidate[] {
  const accepted = candidates.filter(({ isAccepted }) => isAccepted);
  const phrase = upToHead(words);
  const head = phrase.at(-1);
  if (!head || head.entry.pronoun?.person === 3) return accepted;
  const holdsHead = ({ first, last }: Candidate) =>
    first.index <= head.index && head.index <= last.index;
  if (accepted.some(holdsHead)) return accepted;
  const doubtful = candidates.find((each) => holdsHead(each) && each.features.kind !== 'unlisted');
  const { first, last, features } = doubtful ?? readHead(phrase, head, matchNoun);
  const others = accepted.filter(
    (each) => each.last.index < first.index || each.first.index > last.index,
  );
  return [...others, { first, last, features, isAccepted: true }];
}

/** "The new teacher" of "the new teacher of music". */
function upToHead(words: readonly Word[]): Word[] {
  const phrase: Word[] = [];
  let depth = 0;
  for (const word of words) {
    const last = phrase.at(-1);
    const hasHead = last !== undefined && mayBeHead(last) && depth === 0;
    if (matches(word, /^[\p{L}\p{N}]/u) || word.atom?.role === 'word') {
      if (last && depth === 0 && followsHead(word, hasHead, word === words.at(-1))) break;
      phrase.push(word);
    } else if (hasHead && !leadsOn(word)) break;
    // Brackets and quotation marks before the head hold a description: the "new" teacher.
    else if (is(word, '(', '[', '“', ')', ']', '”', '"')) depth = last ? 1 - depth : 0;
  }
  return phrase;
}

function mayBeHead(word: Word): boolean {
  return (
    hasPos(word, 'NOUN', 'PROPN', 'PRON', 'X') &&
    !is(word, 'my', 'your', 'his', 'her', 'our', 'their')
  );
}

/** The marks inside "R&D lead" and "Ann's teacher". */
function leadsOn(mark: Word): boolean {
  const isGlued = mark.previous?.end === mark.start && mark.next?.start === mark.end;
  return isPossessiveEnding(mark) || (isGlued && is(mark, '&', '/', '+'));
}

function followsHead(word: Word, hasHead: boolean, isLast: boolean): boolean {
  if (isDeterminer(word.previous)) return false;
  if (hasPos(word, 'ADP', 'AUX', 'SCONJ', 'PRON') || hasPos(word.previous, 'PRON')) return true;
  // The last word is more likely a noun that the tagger took for a verb.
  return word.pos === 'VERB' && !isLast && (hasHead || word.previous?.pos !== 'PUNCT');
}

function readHead(
  phrase: readonly Word[],
  head: Word,
  matchNoun: NounMatcher,
): Omit<Candidate, 'isAccepted'> {
  const { pronoun, firstName } = head.entry;
  if (pronoun)
    return {
      first: head,
      last: head,
      features: { kind: 'participant', number: pronoun.number ?? 'singular' },
    };
  for (const first of phrase.slice(-4)) {
    const match = matchNoun(first, ({ index }) => index <= head.index);
    if (match?.last === head) return { first, last: head, features: nounFeatures(match.noun) };
  }
  const first =
    phrase[phrase.findLastIndex((word) => word !== head && !hasPos(word, 'NOUN', 'PROPN')) + 1] ??
    head;
  const isName = head.capital === 'chosen' || (head.capital && (head.pos === 'PROPN' || firstName));
  return {
    first,
    last: head,
    features: isName ? { kind: 'name', number: 'singular' } : unlistedFeatures(head),
  };
}
