import type { Segment } from '../../formats/segment';
import type { EnglishLexicon } from '../english/lexicon';
import type { Selection, Token } from '../mention';
import { toMention } from './candidate';
import { collectCandidates } from './collect';
import { readContexts } from './context';
import { resolveEchoes } from './names/echoes';
import { judgeName } from './names/judge';
import { findNameRuns } from './names/runs';
import { createNounMatcher } from './nouns/match';
import { applyTags } from './tagged';
import { createEntryReader } from './words/entries';
import { toSentences, toWords } from './words/sentences';
import { tokenise } from './words/tokenise';

/** Finds the people and animals in a segment of English prose. */
export function createSelector(lexicon: EnglishLexicon): (segment: Segment) => Selection {
  const entryOf = createEntryReader(lexicon);
  const matchNoun = createNounMatcher(lexicon);
  return (segment) => {
    const words = toWords(segment, tokenise(segment, lexicon), entryOf);
    const contexts = readContexts(toSentences(words));
    const names = contexts.flatMap((context) =>
      findNameRuns(context).flatMap((run) => judgeName(run, context, lexicon.vocabulary()) ?? []),
    );
    const nameAt = new Map(resolveEchoes(names).map((name) => [name.first, name]));
    const found = contexts.flatMap((context) => collectCandidates(context, nameAt, matchNoun));
    const selection: Selection = { tokens: words.map(toToken), mentions: [], doubtful: [] };
    for (const candidate of applyTags(segment.tags, words, found, matchNoun)) {
      const list = candidate.isAccepted ? selection.mentions : selection.doubtful;
      list.push(toMention(candidate, segment.text));
    }
    return selection;
  };
}

function toToken({ start, end, text, normal, pos, sentence }: Token): Token {
  return { start, end, text, normal, pos, sentence };
}
