import type { Segment } from '../../core/formats/segment';
import type { Place } from '../../core/people/analysis';
import { contains, overlaps, type Span } from '../../core/text/span';
import { meets, mentionAt, type Snapshot } from '../snapshot';

const LETTER = /[\p{L}\p{M}\d]/u;
/** A longer selection is a passage, not the name of one person. */
const MOST_WORDS = 5;

/**
 * What a user means to tag with a selection: the mention or word at a cursor, the few words that
 * are selected, or the people in a passage.
 */
export function selectedPlaces(snapshot: Snapshot, selection: Span): Place[] {
  const isCursor = selection.start === selection.end;
  const atCursor = isCursor && mentionAt(snapshot, selection);
  if (atCursor) return [placeOf(atCursor)];
  const { segments } = snapshot.source;
  const touched = segments.flatMap((segment, index) => {
    const words = meets(segment.range, selection) && wholeWords(segment, selection);
    return words ? [{ segment: index, ...words }] : [];
  });
  const innermost = touched.findLast(({ segment }) => {
    const range = segments[segment]?.range;
    return range && contains(range, selection);
  });
  const selected = innermost ? [innermost] : touched;
  return selected.flatMap((place) => {
    const people = snapshot.analysis.mentions.filter(
      (mention) => mention.segment === place.segment && overlaps(mention, place),
    );
    const text = segments[place.segment]?.text.slice(place.start, place.end) ?? '';
    const isPassage = selected.length > 1 || text.split(/\s+/).length > MOST_WORDS;
    const hasDeterminer = /^(?:the|an?|my|our|your|his|her|their|this|that)\s/i.test(text);
    const meansPeople = isPassage || people.length > 1 || (hasDeterminer && people.length > 0);
    return meansPeople ? people.map(placeOf) : [place];
  });
}

function placeOf({ segment, start, end }: Place): Place {
  return { segment, start, end };
}

/** Grows a selection to whole words and drops whatever else is at its edges. */
function wholeWords(segment: Segment, selection: Span): Span | undefined {
  const isLetter = (index: number) => LETTER.test(segment.text[index] ?? '');
  let start = segment.toTextOffset(selection.start);
  let end = segment.toTextOffset(selection.end);
  if (selection.start < selection.end) {
    while (start < end && !isLetter(start)) start++;
    while (start < end && !isLetter(end - 1)) end--;
    if (start === end) return undefined;
  }
  while (isLetter(start - 1)) start--;
  while (isLetter(end)) end++;
  const words = { start, end };
  return start < end && meets(segment.toFileSpan(words), selection) ? words : undefined;
}
