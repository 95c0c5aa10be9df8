import {
  isChosen,
  isOpenQuestion,
  type MarkedMention,
  type Place,
  type Speaker,
} from '../../core/people/analysis';
import { linesOfSpeaker } from '../../core/people/cast/lines';
import { memoise } from '../../core/people/collections';
import type { Span } from '../../core/text/span';
import type { DocumentMarks, Mark } from '../../protocol/messages';
import { castOf } from '../people/cast';
import { byUrgency, fileSpanOf, toRange, type Snapshot } from '../snapshot';

/** Words that get a mark: a mention, or the "I" of a speaker whom the file names. */
export type Marked = { span: Span; place: Place; state: Mark['state'] } & (
  { mention: MarkedMention; speaker?: undefined } | { speaker: Speaker; mention?: undefined }
);

/** In the order of the file. The plural forms of a message share their words, and one mark. */
export const markedIn = memoise((snapshot: Snapshot): Marked[] => {
  const { source, analysis } = snapshot;
  const mentions = analysis.mentions.flatMap((mention): Marked[] => {
    const state = stateOf(mention);
    return state ? [{ span: fileSpanOf(snapshot, mention), place: mention, state, mention }] : [];
  });
  const lines = analysis.speakers.flatMap((speaker) =>
    linesOfSpeaker(source, speaker).map((place): Marked => ({
      span: fileSpanOf(snapshot, place),
      place,
      state: stateOfSpeaker(speaker),
      speaker,
    })),
  );
  return [...mentions, ...lines]
    .sort(
      (a, b) =>
        a.span.start - b.span.start ||
        (a.mention && b.mention ? byUrgency(a.mention, b.mention) : 0),
    )
    .filter(({ span }, index, all) => span.start !== all[index - 1]?.span.start);
});

export function marksOf(snapshot: Snapshot): Pick<DocumentMarks, 'marks' | 'openPeople'> {
  const marks = markedIn(snapshot).map(({ span, state, mention, speaker }): Mark => {
    const tags =
      mention?.tag && [mention.tag.open, mention.tag.close].map((half) => toRange(snapshot, half));
    return {
      range: toRange(snapshot, span),
      gender: (mention ?? speaker).gender,
      state,
      ...(tags && { tags }),
    };
  });
  return { marks, openPeople: countOpen(snapshot) };
}

/** Only speakers need the cast, which is too costly for every keystroke in a long text. */
function countOpen(snapshot: Snapshot): number {
  const { mentions, speakers } = snapshot.analysis;
  return speakers.length > 0
    ? castOf(snapshot).filter(({ standing, party }) => standing === 'open' && !party).length
    : new Set(mentions.filter(isOpenQuestion).map(({ person }) => person)).size;
}

/** Nothing for a mention that is not worth a mark. */
function stateOf(mention: MarkedMention): Mark['state'] | undefined {
  if (isOpenQuestion(mention)) return mention.gender === 'ambiguous' ? 'open' : 'likely';
  if (!mention.sure) return undefined;
  if (isChosen(mention)) return 'chosen';
  return mention.generic ? undefined : 'inferred';
}

function stateOfSpeaker(speaker: Speaker): Mark['state'] {
  if (speaker.sure) return isChosen(speaker) ? 'chosen' : 'inferred';
  return speaker.gender === 'ambiguous' ? 'open' : 'likely';
}
