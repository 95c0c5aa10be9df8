import type { EnglishLexicon } from '../english/lexicon';
import type { Selection } from '../mention';
import { findClauses } from './clauses';
import { joinGroups } from './groups';
import { mendTags } from './mend-tags';
import { findNounPhrases } from './noun-phrases';
import { isPerson, type Phrase, type Syntax } from './phrase';
import { findQuotes } from './quotes';

export function parseSelection(selection: Selection, lexicon: EnglishLexicon): Syntax {
  const tokens = mendTags(selection);
  const phrases = joinGroups(tokens, findNounPhrases({ ...selection, tokens }, lexicon));
  const startingAt = new Map(phrases.map((phrase) => [phrase.firstToken, phrase]));
  const endingAt = new Map(phrases.map((phrase) => [phrase.lastToken, phrase]));
  const clauses = findClauses({ tokens, startingAt, endingAt });
  const people = phrases.flatMap(withInnerPhrases).filter(isPerson);
  const quotes = findQuotes(tokens, clauses, startingAt);
  let next = 0;
  for (const phrase of people) {
    while ((quotes[next]?.close ?? Infinity) < phrase.lastToken) next++;
    if ((quotes[next]?.open ?? Infinity) < phrase.lastToken) phrase.quote = quotes[next];
  }
  return { tokens, phrases, people, clauses, startingAt, endingAt };
}

function withInnerPhrases(phrase: Phrase): Phrase[] {
  // A prefix shares its phrase's owner and lists it.
  const inner = [phrase.prefix ?? phrase.owner ?? [], phrase.members ?? []].flat();
  for (const each of inner) each.clause = phrase.clause;
  return [...inner.flatMap(withInnerPhrases), phrase];
}
