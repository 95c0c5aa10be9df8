import type { Span } from '../../text/span';
import type { EnglishLexicon } from '../english/lexicon';
import { nounFeatures, type Candidate } from './candidate';
import { FUNCTION_WORDS } from './grammar-words';
import { guessNumber, type NounMatcher } from './nouns';
import { hasPos, isDeterminer } from './phrases';
import { isIn } from './word-set';
import type { Word } from './words';

/**
 * A tag makes a mention of what it covers, whatever the rules thought. A candidate that reaches out
 * of a tag gives way, so that the user's choice of words stands.
 */
export function applyTags(
  tags: readonly Span[],
  words: readonly Word[],
  candidates: readonly Candidate[],
  lexicon: EnglishLexicon,
  matchNoun: NounMatcher,
): readonly Candidate[] {
  if (tags.length === 0) return candidates;
  const covered = tags
    .toSorted((a, b) => a.start - b.start)
    .map((tag) => ({ tag, words: [] as Word[], inside: [] as Candidate[] }));
  let next = 0;
  const groupOfWord = words.map((word) => {
    while ((covered[next]?.tag.end ?? Infinity) <= word.start) next++;
    const group = covered[next];
    if (!group || group.tag.start >= word.end) return undefined;
    group.words.push(word);
    return group;
  });
  const untouched = candidates.filter((candidate) => {
    const groups = groupOfWord.slice(candidate.first.index, candidate.last.index + 1);
    if (groups[0] === groups.at(-1)) groups[0]?.inside.push(candidate);
    return groups.every((group) => group === undefined);
  });
  const tagged = covered.flatMap((group) =>
    mentionsInTag(group.words, group.inside, lexicon, matchNoun),
  );
  return [...untouched, ...tagged].sort((a, b) => a.first.index - b.first.index);
}

function mentionsInTag(
  words: readonly Word[],
  inside: readonly Candidate[],
  lexicon: EnglishLexicon,
  matchNoun: NounMatcher,
): Candidate[] {
  const accepted = inside.filter(({ isAccepted }) => isAccepted);
  const phrase = headPhrase(words);
  const head = phrase.at(-1);
  if (!head) return accepted;
  if (accepted.some(({ first, last }) => first.index <= head.index && head.index <= last.index))
    return accepted;

  const pronoun = lexicon.pronoun(head.key);
  if (pronoun?.person === 3) return accepted;
  const others = accepted.filter(({ first }) => first.index > head.index);
  const made = pronoun
    ? {
        first: head,
        last: head,
        features: { kind: 'participant', number: pronoun.number ?? 'singular' } as const,
      }
    : (inside.find(({ last, features }) => last === head && features.kind !== 'unlisted') ??
      fromWords(phrase, head, matchNoun));
  const before = accepted.filter(({ last }) => last.index < made.first.index);
  return [...before, { ...made, isAccepted: true }, ...others];
}

/** The words up to the head: "the new teacher" of "the new teacher of music". */
function headPhrase(words: readonly Word[]): Word[] {
  const start = words.findIndex((word) => /^[\p{L}\p{N}]/u.test(word.text) || word.atom === 'word');
  if (start < 0) return words.slice(0, 1);
  const rest = words.slice(start);
  const end = rest.findIndex((word, at) => {
    if (at === 0) return false;
    if (at === rest.length - 1 && word.normal.startsWith("'")) return true;
    if (isDeterminer(rest[at - 1]) && word.pos !== 'PUNCT') return false;
    return (
      hasPos(word, 'ADP', 'PUNCT', 'AUX', 'SCONJ', 'PRON', 'SYM') ||
      rest[at - 1]?.pos === 'PRON' ||
      (word.pos === 'VERB' && at < rest.length - 1)
    );
  });
  return end < 0 ? rest : rest.slice(0, end);
}

function fromWords(
  phrase: readonly Word[],
  head: Word,
  matchNoun: NounMatcher,
): Omit<Candidate, 'isAccepted'> {
  for (const word of phrase.slice(-4)) {
    const match = matchNoun(word, ({ index }) => index <= head.index);
    if (match?.last === head)
      return { first: word, last: head, features: nounFeatures(match.noun) };
  }
  const first =
    phrase[
      phrase.findLastIndex(
        (word) => word !== head && (isIn(FUNCTION_WORDS, word) || !hasPos(word, 'NOUN', 'PROPN')),
      ) + 1
    ] ?? head;
  const isName = head.capital === 'chosen' || (head.pos === 'PROPN' && head.capital !== undefined);
  return {
    first,
    last: head,
    features: isName
      ? { kind: 'name', number: 'singular' }
      : { kind: 'unlisted', number: guessNumber(head) },
  };
}
