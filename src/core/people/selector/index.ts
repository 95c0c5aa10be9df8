import type { Segment } from '../../formats/segment';
import type { EnglishLexicon } from '../english/lexicon';
import type { Selection } from '../mention';
import { toMention, type Candidate, type Context } from './candidate';
import { readContexts } from './context';
import { resolveEchoes } from './echoes';
import { findNameRuns } from './name-runs';
import { judgeName, titleOf } from './names';
import { createNounMatcher, judgeNoun, unlistedNoun, type NounMatcher } from './nouns';
import { applyTags } from './tagged';
import { readSentences, type Sentence, type Word } from './words';

/** Finds the people and animals in a segment of English prose. */
export function createSelector(lexicon: EnglishLexicon): (segment: Segment) => Selection {
  const matchNoun = createNounMatcher(lexicon);
  return (segment) => {
    const { all, sentences } = readSentences(segment, lexicon);
    const contexts = readContexts(sentences, lexicon);
    const names = resolveEchoes(
      contexts.flatMap((context) =>
        findNameRuns(context.words, context).flatMap((run) => judgeName(run, context) ?? []),
      ),
      lexicon.vocabulary(),
    );
    const nameAt = new Map(names.map((name) => [name.first, name]));
    const found = contexts.flatMap((context) => findCandidates(context, nameAt, matchNoun));
    const candidates = applyTags(segment.tags, all, found, lexicon, matchNoun);
    const mentions = (wanted: boolean) =>
      candidates
        .filter(({ isAccepted }) => isAccepted === wanted)
        .map((each) => toMention(each, segment.text));
    return {
      tokens: all.map(({ start, end, text, normal, pos, sentence }) => ({
        start,
        end,
        text,
        normal,
        pos,
        sentence,
      })),
      mentions: mentions(true),
      doubtful: mentions(false),
    };
  };
}

/** In order and without overlaps. An accepted reading of a word beats a doubtful one. */
function findCandidates(
  context: Context & Sentence,
  nameAt: ReadonlyMap<Word, Candidate>,
  matchNoun: NounMatcher,
): Candidate[] {
  const found: Candidate[] = [];
  const isFree = (word: Word) => nameAt.get(word)?.isAccepted !== true;
  for (let word = context.words[0]; word; word = word.next) {
    const name = nameAt.get(word);
    const noun = name?.isAccepted ? undefined : nounAt(word, context, nameAt, isFree, matchNoun);
    const candidate: Candidate | undefined = noun?.isAccepted
      ? noun
      : (name ?? noun ?? unlistedNoun(word, context));
    if (!candidate) continue;
    if (candidate.features.title && found.at(-1)?.last.start === candidate.features.title.start)
      found.pop();
    found.push(candidate);
    word = candidate.last;
  }
  return found;
}

function nounAt(
  word: Word,
  context: Context,
  nameAt: ReadonlyMap<Word, Candidate>,
  isFree: (word: Word) => boolean,
  matchNoun: NounMatcher,
): Candidate | undefined {
  const match = matchNoun(word, isFree);
  if (!match) return undefined;
  const noun = judgeNoun(match, context, match.last.next && nameAt.get(match.last.next));
  // "Madam President", "Mr Speaker".
  const { previous } = word;
  const title = previous?.capital && word.capital && context.lexicon.title(previous.key);
  if (!previous || !title || title.isNoun) return noun;
  return {
    ...noun,
    isAccepted: true,
    features: { ...noun.features, title: titleOf([{ word: previous, title }]) },
  };
}
