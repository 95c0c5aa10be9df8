import type { Segment, SourceDocument } from '../formats/segment';
import { sliceRichText, type RichText, type Wrapper } from '../text/rich-text';
import { contains, shiftSpan, type Span } from '../text/span';
import type { PlannedSentence, TranslatedSentence } from './sentence';

/** The translated file. `results` answers `planned`, one for one. */
export function assembleTranslation(
  document: SourceDocument,
  planned: readonly PlannedSentence[],
  results: readonly TranslatedSentence[],
): string {
  const targetsBySegment = document.segments.map((): RichText[] => []);
  planned.forEach((sentence, index) => {
    targetsBySegment[sentence.segment]?.push(results[index]?.target ?? sentence.job.source);
  });
  return document.write(
    new Map(
      document.segments.map((segment, index) => [
        segment.id,
        joinSentences(segment, targetsBySegment[index] ?? []),
      ]),
    ),
  );
}

/** Puts the targets between the source's own gaps, and rejoins wrappers that a gap cut apart. */
function joinSentences(segment: Segment, targets: readonly RichText[]): RichText {
  const gapSpans = [...segment.sentences, { start: segment.text.length }].map(
    ({ start }, index): Span => ({ start: segment.sentences[index - 1]?.end ?? 0, end: start }),
  );
  const joined: RichText = { text: '', atoms: [], wrappers: [] };
  let carried: Wrapper[] = [];
  const append = (part: RichText | undefined, sourceStart: number): void => {
    if (!part?.text) return;
    const offset = joined.text.length;
    const crossing = crossingWrappers(segment, sourceStart);
    const pieces = part.wrappers.map((wrapper) => {
      const shifted = shiftSpan(wrapper, offset);
      const continued = wrapper.start === 0 && crossing.some((each) => sameMarkup(each, wrapper));
      const earlier = continued ? carried.find((each) => sameMarkup(each, wrapper)) : undefined;
      if (earlier) return Object.assign(earlier, { end: shifted.end });
      const added = { ...wrapper, ...shifted };
      joined.wrappers.push(added);
      return added;
    });
    joined.text += part.text;
    for (const atom of part.atoms) joined.atoms.push(atom);
    carried = pieces.filter(({ end }) => end === joined.text.length);
  };
  sliceRichText(segment, gapSpans).forEach((gap, index) => {
    append(gap, gapSpans[index]?.start ?? 0);
    append(targets[index], gapSpans[index]?.end ?? 0);
  });
  return joined;
}

function crossingWrappers(segment: Segment, offset: number): Wrapper[] {
  return segment.wrappers.filter((each) => contains(each, { start: offset - 1, end: offset + 1 }));
}

function sameMarkup(a: Wrapper, b: Wrapper): boolean {
  return a.open === b.open && a.close === b.close;
}
