import type { Candidate } from './candidate';
import type { Context } from './context';
import { judgeNoun, unlistedNoun } from './nouns/judge';
import type { NounMatcher } from './nouns/match';
import { around } from './words/phrases';
import type { Word } from './words/word';

/**
 * A sentence's nouns together with its names, in order and without overlaps. An accepted reading
 * of a word beats a doubtful one; between equals, the name wins.
 */
export function collectCandidates(
  context: Context,
  nameAt: ReadonlyMap<Word, Candidate>,
  matchNoun: NounMatcher,
): Candidate[] {
  const beginsName = (word: Word | undefined) =>
    word !== undefined && nameAt.get(word)?.isAccepted === true;

  const candidateAt = (word: Word): Candidate | undefined => {
    const name = nameAt.get(word);
    if (name?.isAccepted) return name;
    const match = matchNoun(word, (each) => !beginsName(each));
    if (!match) return name ?? unlistedNoun(word, context);
    const pastTitles = around(match.last, 'next', 3).find(
      (each) => beginsName(each) || !each.capital || !each.entry.title,
    );
    const noun = judgeNoun(match, beginsName(pastTitles), context);
    return noun?.isAccepted ? noun : (name ?? noun);
  };

  const found: Candidate[] = [];
  for (let word = context.words[0]; word; word = word.next) {
    const candidate = candidateAt(word);
    if (!candidate) continue;
    found.push(candidate);
    word = candidate.last;
  }
  // "Aunt" in "Aunt Mary" is her title, not a second mention.
  const titleStarts = new Set(found.map(({ features }) => features.title?.start));
  return found.filter(({ last }) => !titleStarts.has(last.start));
}
