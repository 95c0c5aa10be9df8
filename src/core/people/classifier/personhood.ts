import type { Segment } from '../../formats/segment';
import { overlaps } from '../../text/span';
import { append } from '../collections';
import type { Mention, Selection } from '../mention';
import type { ScoredWord, Scores } from './scores';

/** The rules' opinion counts too: the model must be this sure, in logits, to overturn it. */
const TO_DROP = -1.5;
const TO_ADD = 0.5;

/** Makes a function that moves words between a segment's mentions and its doubtful words. */
export function createReviewer(
  scores: Scores,
): (selection: Selection, segment: Segment, index: number) => Selection {
  const bySegment = new Map<number, ScoredWord[]>();
  for (const words of scores) {
    for (const word of words) if (word.isOwn) append(bySegment, word.segment, word);
  }
  return (selection, { tags }, index) => {
    const words = bySegment.get(index);
    if (!words) return selection;
    const logits = new Map(words.map(({ start, person }) => [start, person]));
    const logitOf = ({ start }: Mention) => logits.get(start);
    const isDropped = (mention: Mention) =>
      (logitOf(mention) ?? 0) < TO_DROP && !tags.some((tag) => overlaps(tag, mention));
    const isAdded = (mention: Mention) => (logitOf(mention) ?? 0) > TO_ADD;
    const moved = new Set([
      ...selection.mentions.filter(isDropped),
      ...selection.doubtful.filter(isAdded),
    ]);
    if (moved.size === 0) return selection;
    const exchange = (kept: Mention[], other: Mention[]) =>
      [...kept.filter((each) => !moved.has(each)), ...other.filter((each) => moved.has(each))].sort(
        (a, b) => a.start - b.start,
      );
    return {
      tokens: selection.tokens,
      mentions: exchange(selection.mentions, selection.doubtful),
      doubtful: exchange(selection.doubtful, selection.mentions),
    };
  };
}
