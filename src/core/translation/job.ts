import { ATOM, sliceRichText, type RichText } from '../text/rich-text';
import { shiftSpan, sliceSpan, type Span } from '../text/span';
import { splitLong } from './clauses';
import { joinTargets } from './join';
import { partiesOf } from './parties';
import type { Flag, SentenceJob, SentencePerson, TranslatedSentence } from './sentence';
import { together, type Steps } from './steps';
import { translateStretch, VOICE, type NumberedPerson, type Pipeline } from './stretch';
import { findAll } from './words';

/** In characters. T5 was trained on single sentences, and drops more the longer they get. */
const LONGEST_STRETCH = 360;

const IN_PIECES: Flag = {
  kind: 'markup',
  message: 'This was translated in pieces, to keep its links and emphasis. Check the wording.',
};

export function* translateJob(job: SentenceJob, pipeline: Pipeline): Steps<TranslatedSentence> {
  const { source } = job;
  const people = job.people.map((person, index) => ({ ...person, index }));
  const spans = linesOf(source).flatMap((line) =>
    splitLong(sliceSpan(source.text, line), LONGEST_STRETCH).map((span) =>
      shiftSpan(span, line.start),
    ),
  );
  const everybody = [...people, ...partiesOf(job).map((party) => ({ ...party, index: VOICE }))];
  const ascending = everybody.sort((a, b) => a.start - b.start);
  const result = yield* translateSpans(source, ascending, spans, pipeline);
  const questions = people.filter(({ undecided }) => undecided).map(undecidedFlag);
  const flags = new Map(
    [...result.flags, ...questions].map((flag) => [JSON.stringify(flag), flag]),
  );
  return { ...result, flags: [...flags.values()] };
}

function* translateSpans(
  source: RichText,
  people: readonly NumberedPerson[],
  spans: readonly Span[],
  pipeline: Pipeline,
): Steps<TranslatedSentence> {
  let unplaced = 0;
  const tasks = sliceRichText(source, spans).map((stretch, index) => {
    const { start = 0, end = 0 } = spans[index] ?? {};
    const own: NumberedPerson[] = [];
    for (let next; (next = people[unplaced]) && next.start < end; unplaced++) {
      const clipped = { start: Math.max(next.start, start), end: Math.min(next.end, end) };
      own.push({ ...next, ...shiftSpan(clipped, -start) });
    }
    return translateKeepingWrappers(stretch, own, pipeline);
  });
  const results = yield* together(tasks);
  const targets = results.map(({ target }) => target);
  const { target, offsets } = joinTargets(source, spans, targets);
  return {
    target,
    people: results.flatMap((result, index) =>
      result.people.map((person) => ({ ...person, ...shiftSpan(person, offsets[index] ?? 0) })),
    ),
    flags: results.flatMap(({ flags }) => flags),
  };
}

function* translateKeepingWrappers(
  source: RichText,
  people: readonly NumberedPerson[],
  pipeline: Pipeline,
): Steps<TranslatedSentence> {
  const whole = yield* translateStretch(source, people, pipeline);
  if (whole) return whole;
  // A wrapper fills each of these pieces or stays out of it, so there is always room.
  const edges = source.wrappers.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set(edges)].sort((a, b) => a - b).map((at) => ({ start: at, end: at }));
  const pieces = yield* translateSpans(source, people, between(source.text, cuts), pipeline);
  return { ...pieces, flags: [...pieces.flags, IN_PIECES] };
}

/** A forced line break parts an address or a verse, so no word may cross it. */
function linesOf({ text, atoms }: RichText): Span[] {
  const places = findAll(text, new RegExp(ATOM, 'g'));
  const breaks = places.filter((_, index) => atoms[index]?.role === 'break');
  return between(text, breaks);
}

/** The trimmed stretches of text between ascending cuts. */
function between(text: string, cuts: readonly Span[]): Span[] {
  return [...cuts, { start: text.length }].flatMap(({ start: until }, index) => {
    const stretch = text.slice(cuts[index - 1]?.end ?? 0, until);
    const start = until - stretch.trimStart().length;
    return start < until ? [{ start, end: start + stretch.trim().length }] : [];
  });
}

function undecidedFlag({ text, gender, index }: SentencePerson & { index: number }): Flag {
  const message =
    gender === 'ambiguous'
      ? `The text does not show the gender of “${text}”, so the default form is used.`
      : `“${text}” is translated as ${gender}, which is likely but not certain.`;
  return { kind: 'undecided', message, person: index };
}
