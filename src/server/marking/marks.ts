import { isOpenQuestion, type MarkedMention } from '../../core/people/analysis';
import type { DocumentMarks, Mark } from '../../protocol/messages';
import { rangeOf, type Snapshot } from '../snapshot';

export function marksOf(snapshot: Snapshot): Pick<DocumentMarks, 'marks' | 'openPeople'> {
  const { mentions } = snapshot.analysis;
  const marks = mentions.flatMap((mention) => {
    const state = stateOf(mention);
    return state ? [{ range: rangeOf(snapshot, mention), gender: mention.gender, state }] : [];
  });
  return {
    // A link's title is a segment of its own, so the order of segments is not quite the file's.
    marks: marks.sort(
      ({ range: a }, { range: b }) =>
        a.start.line - b.start.line || a.start.character - b.start.character,
    ),
    openPeople: new Set(mentions.filter(isOpenQuestion).map(({ person }) => person)).size,
  };
}

/** Nothing for a mention that is not worth a mark. */
export function stateOf(mention: MarkedMention): Mark['state'] | undefined {
  if (isOpenQuestion(mention)) return mention.gender === 'ambiguous' ? 'open' : 'likely';
  if (!mention.sure) return undefined;
  const isChosen = mention.evidence.some(({ kind }) => kind === 'tag' || kind === 'decision');
  if (isChosen) return 'chosen';
  return mention.generic ? undefined : 'inferred';
}
