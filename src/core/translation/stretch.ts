import type { Gender } from '../gender';
import type { RichText } from '../text/rich-text';
import { shiftSpan, sliceSpan, type Span } from '../text/span';
import { mergeTwins } from './both-forms';
import { continueSentence, translateChecked } from './checked';
import { editDraft, relink, type Draft } from './draft';
import { coreOf } from './edges';
import type { Engine } from './engine';
import { recase } from './letter-case';
import { PLACEHOLDER } from './literals';
import { protect } from './protect';
import { placeAtoms, restore } from './restore';
import type { SentencePerson, TranslatedSentence } from './sentence';
import type { Guidance, Steering } from './steering';
import { together, type Steps } from './steps';
import { projectWrappers } from './wrappers';

export interface Pipeline {
  engine: Pick<Engine, 'canRead' | 'readsTags'>;
  steering: Steering;
  beam: number;
  raw: boolean;
}

/** One of the job's people, with a span that counts in the text at hand. */
export type NumberedPerson = SentencePerson & { index: number };

/** The index of an "I", "we" or "you" that is none of the job's people. */
export const VOICE = -1;

/**
 * Translates text that is short enough for the model: protect, steer, restore. Gives nothing if
 * the translation has no room for the source's wrappers.
 */
export function* translateStretch(
  source: RichText,
  people: readonly NumberedPerson[],
  pipeline: Pipeline,
): Steps<TranslatedSentence | undefined> {
  const unchanged = { target: source, people: [], flags: [] };
  if (!/\p{L}/u.test(source.text) || !/\s|^.{0,400}$/su.test(source.text)) return unchanged;
  const masked = protect(source, pipeline.engine);
  if (!/\p{L}/u.test(masked.text.replace(PLACEHOLDER, ''))) return unchanged;

  const core = coreOf(masked.text);
  const inCore = people.map((person) => ({
    ...person,
    ...shiftSpan(masked.forward(person), -core.start),
  }));
  const names = inCore.filter(({ kind }) => kind === 'name');
  const cased = recase(sliceSpan(masked.text, core), names);
  let draft = yield* translatePeople(cased.text, inCore, pipeline);
  draft = withEdges(cased.restore(continueSentence(cased.text, draft)), masked.text, core);
  draft = editDraft(draft, pipeline.steering.punctuate(draft.text));

  const { draft: restored, atoms } = placeAtoms(source, restore(source, masked, draft));
  const wrappers = projectWrappers(source, restored);
  const { text, flags } = restored;
  return wrappers && { target: { text, atoms, wrappers }, people: restored.people, flags };
}

function* translatePeople(
  text: string,
  everybody: readonly NumberedPerson[],
  { engine, steering, beam, raw }: Pipeline,
): Steps<Draft> {
  const translate = (wording: string, guidance?: Guidance) =>
    translateChecked(wording, { ...guidance, steering, beam });
  if (raw) return yield* translate(text);
  const people = everybody.filter(({ index }) => index !== VOICE);
  function* steer(forBoth: Gender): Steps<Draft> {
    const steered = everybody.map((each) => ({
      ...each,
      gender: each.gender === 'both' ? forBoth : each.gender,
    }));
    const task = {
      ...{ text, translate, readsTags: engine.readsTags ?? false },
      people: steered.filter(({ index }) => index !== VOICE),
      voices: steered.filter(({ index }) => index === VOICE),
    };
    const draft = yield* steered.length > 0 ? steering.steer(task) : translate(text);
    return steering.verify(draft, task);
  }
  const both = new Set(people.filter(({ gender }) => gender === 'both').map(({ index }) => index));
  if (both.size === 0) return yield* steer('masculine');
  const [masculine, feminine] = yield* together([steer('masculine'), steer('feminine')]);
  if (!masculine || !feminine) return yield* translate(text);
  const merged = mergeTwins(masculine, feminine, steering);
  return {
    ...merged,
    people: merged.people.map((each) =>
      both.has(each.person) ? { ...each, gender: 'both' } : each,
    ),
  };
}

function withEdges(draft: Draft, text: string, core: Span): Draft {
  const end = draft.text.length;
  return editDraft(relink(draft, { back: (span) => shiftSpan(span, core.start) }), [
    { start: 0, end: 0, text: text.slice(0, core.start) },
    { start: end, end, text: text.slice(core.end) },
  ]);
}
