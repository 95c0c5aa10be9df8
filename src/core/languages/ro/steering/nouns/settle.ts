import { overlaps, sliceSpan, type Span } from '../../../../text/span';
import { affinity, type Draft } from '../../../../translation/draft';
import type { SteeredPerson } from '../../../../translation/steering';
import { findWhole } from '../../../../translation/words';
import { agreeingWith, type Noun } from '../../inflection/noun';
import type { Romanian } from '../../lexicon';
import { TRUSTED_ENDING } from '../../lexicon/guess';
import { occurrencesOf, type StandIn } from '../stand-ins/words';
import { chooseReading } from './choose-reading';
import { feminineTitleBefore, findForm, linkedPhrase, samePair } from './locate';
import { isPredicate } from './predicate';
import { findName, renderName, renderNoun, type Rendering } from './render';
import { canStandIn, type Subject } from './subject';
import { writeRenderings } from './write';

/** One sentence and the people in it. */
export interface Scene {
  text: string;
  people: readonly SteeredPerson[];
  subjects: readonly Subject[];
  language: Romanian;
}

export interface Settled {
  draft: Draft;
  /** Subjects that are absent or in the wrong gender. */
  missed: Subject[];
  /** People whom the model turned from one into many, or the reverse. */
  renumbered: Subject[];
  /** A stand-in may still be in the draft, so it must never be shown. */
  leaks: boolean;
  /** A word was overwritten that was not plainly its person's noun. */
  guessed: boolean;
}

/**
 * Finds each subject in a translation and writes their proper word there. With `force`, a noun in
 * the wrong gender is overwritten too, though words far from it may then disagree.
 */
export function settle(
  scene: Scene,
  draft: Draft,
  standIns: ReadonlyMap<Subject, StandIn>,
  force = false,
): Settled {
  const renderings: Rendering[] = [];
  const missed: Subject[] = [];
  let leaks = false;
  const record = (subject: Subject, rendering: Rendering | undefined) => {
    const isFree = rendering && !renderings.some((each) => overlaps(each, rendering));
    if (isFree) renderings.push(rendering);
    else missed.push(subject);
    return isFree;
  };
  for (const [subject, standIn] of standIns) {
    const found = record(subject, overStandIn(scene, draft, subject, standIn, standIns));
    leaks ||= !found;
  }
  for (const subject of scene.subjects.filter((each) => !standIns.has(each))) {
    const isName = subject.person.kind === 'name';
    const rendering = isName
      ? overName(scene, draft, subject, renderings)
      : overNoun(scene, draft, subject, force && canStandIn(subject));
    record(subject, rendering);
  }
  const guessed = renderings.some((each) => each.guessed);
  const renumbered = renderings
    .filter(
      ({ subject: { person }, features }) =>
        person.kind === 'noun' &&
        (person.chosen || person.undecided) &&
        person.number !== features.number,
    )
    .map(({ subject }) => subject);
  return {
    draft: writeRenderings(draft, renderings, scene.language, force),
    missed,
    renumbered,
    leaks,
    guessed,
  };
}

function overStandIn(
  { text }: Scene,
  draft: Draft,
  subject: Subject,
  standIn: StandIn,
  standIns: ReadonlyMap<Subject, StandIn>,
): Rendering | undefined {
  const sharers = [...standIns.keys()]
    .filter((each) => standIns.get(each) === standIn)
    .sort((a, b) => a.person.start - b.person.start);
  const places = occurrencesOf(standIn, draft.text);
  const place = places[sharers.indexOf(subject)];
  if (!place || places.length !== sharers.length) return undefined;
  if (subject.person.kind === 'name') return renderName(text, draft.text, place, subject);
  const readings = (standIn.forms.get(place.text.toLowerCase()) ?? []).map((features) => ({
    features,
  }));
  const reading = chooseReading(readings, subject.person.number, draft.text.slice(0, place.start));
  const noun = subject.pair?.[subject.gender];
  return reading && noun && renderNoun(text, draft.text, place, subject, noun, reading.features);
}

function overName({ text }: Scene, draft: Draft, subject: Subject, taken: readonly Span[]) {
  const score = (span: Span) => affinity(draft, span, subject.person);
  const [place] = findName(text, draft.text, subject)
    .filter((each) => !taken.some((other) => overlaps(other, each)))
    .sort((a, b) => Number(score(b) > 0) - Number(score(a) > 0));
  return place && renderName(text, draft.text, place, subject);
}

function overNoun(
  scene: Scene,
  draft: Draft,
  subject: Subject,
  force: boolean,
): Rendering | undefined {
  const { text, language } = scene;
  const { person, gender, pair, accepted } = subject;
  if (!pair) return undefined;
  const others = scene.people.filter((each) => each !== person);
  const seen = findForm(draft, person, accepted, others, language);
  if (seen) {
    const { noun, features } = seen.reading;
    const span = { start: seen.start, end: seen.end };
    const wanted = (accepted.find((each) => samePair(each, seen.reading.pair)) ?? pair)[gender];
    const isMasculineForWoman =
      gender === 'feminine' &&
      (feminineTitleBefore(draft.text, span) ||
        (!!wanted.withoutTitle && !features.definite && isPredicate(draft.text, span.start)));
    if (noun.lemma === wanted.lemma || (isMasculineForWoman && noun.gender === 'masculine')) {
      return { ...span, subject, features, text: sliceSpan(draft.text, span) };
    }
    const agrees = agreeingWith(noun, features) === subject.agreeing;
    return agrees || force
      ? renderNoun(text, draft.text, span, subject, wanted, features)
      : undefined;
  }
  return overWrongWord(scene, draft, subject, pair[gender], force);
}

/** One wrong or invented word whose ending shows the right gender needs only respelling. */
function overWrongWord(
  { text, language }: Scene,
  draft: Draft,
  subject: Subject,
  noun: Noun,
  force: boolean,
): Rendering | undefined {
  const { person } = subject;
  const phrase = linkedPhrase(draft, person);
  const [head] = phrase;
  if (!head) return undefined;
  const guesses = language
    .guessReadings(head.text)
    .filter(
      ({ confidence, features }) =>
        force ||
        ((confidence >= TRUSTED_ENDING || /ul(ui)?$/.test(head.text)) &&
          features.number === person.number),
    );
  const likeliest = guesses.filter(({ confidence }) => confidence === guesses[0]?.confidence);
  const guess = chooseReading(likeliest, person.number, draft.text.slice(0, head.start));
  if (!guess) return undefined;
  const rendering = renderNoun(text, draft.text, head, subject, noun, guess.features);
  const whole = findWhole(draft.text, rendering.text).find(({ start }) => start === head.start);
  if (whole) return { ...rendering, end: whole.end };
  const isOneWord = phrase.length === 1 && !/[\s-]/.test(person.text);
  const agrees = agreeingWith(guess.noun, guess.features) === subject.agreeing;
  if (isOneWord && agrees) return rendering;
  return force
    ? { ...rendering, end: Math.max(rendering.end, phrase.at(-1)?.end ?? 0), guessed: true }
    : undefined;
}
