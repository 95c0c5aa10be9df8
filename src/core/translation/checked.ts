import { contains, overlaps, shiftSpan, sliceSpan } from '../text/span';
import { attempt, attemptHiding, widenToWords, type Approach, type Attempt } from './attempt';
import { clauseGap } from './clauses';
import { editDraft, editLinked, insertionPoint, joinDrafts, type Draft } from './draft';
import { UNKNOWN } from './engine';
import { costOf, findFaults, flagsOf, type Fault } from './faults';
import { checkLiterals, type Literal } from './literals';
import type { Flag } from './sentence';
import type { Steering } from './steering';
import { together, type Steps } from './steps';
import { findAll, isCapitalised } from './words';

const WIDE_BEAM = 4;
/** A sentence is halved at most this many times over, into eight clauses. */
const DEEPEST_SPLIT = 3;

interface Judged extends Attempt {
  faults: Fault[];
}

/** Translates, tries other ways while something is wrong, and flags what stays wrong. */
export function* translateChecked(text: string, approach: Approach): Steps<Draft> {
  const { draft, faults } = yield* bestAttempt(text, approach, 0);
  const flagged = { ...draft, flags: flagsOf(faults) };
  const unknowns = findAll(draft.text, new RegExp(UNKNOWN, 'g'));
  const written = editDraft(
    flagged,
    unknowns.map((unknown) => ({ ...unknown, text: '' })),
  );
  if (/[\p{L}\p{N}]/u.test(written.text)) return mendLiterals(text, written, approach.steering);
  const untranslated = { text, links: [], people: [], flags: flagsOf(['language']) };
  return untranslated;
}

function* bestAttempt(text: string, approach: Approach, depth: number): Steps<Judged> {
  const { steering, beam, frame } = approach;
  const judge = (made: Attempt): Judged => {
    const faults = findFaults(text, made.draft, steering);
    if (!made.finished && !faults.includes('runaway')) faults.push('runaway');
    return { ...made, faults };
  };
  let best = judge(yield* attempt(text, approach));
  const hiding = (markOf: (number: number) => string) => () => {
    const draft = best.draft.text;
    const hidden = widenToWords(text, checkLiterals(text, draft, steering).lost);
    return hidden.length > 0 && attemptHiding(text, hidden, markOf, { ...approach, draft });
  };
  const retries = [
    () =>
      best.faults.includes('language') &&
      !frame &&
      attempt(text, { ...approach, frame: steering.anchor }),
    // The model takes a heading in Title Case for a name, and copies it.
    () => best.faults.includes('language') && attempt(inSentenceCase(text), approach),
    hiding((number) => `Z${number}`),
    () => beam < WIDE_BEAM && attempt(text, { ...approach, beam: WIDE_BEAM }),
    hiding((number) => `[${number}]`),
    () => depth < DEEPEST_SPLIT && attemptInHalves(text, approach, depth),
  ];
  for (const retry of retries) {
    // Choices leave a retry nothing to change.
    if (best.faults.length === 0 || approach.choices) break;
    const steps = retry();
    const made = steps && (yield* steps);
    const other = made && judge(made);
    if (other && costOf(other.faults) < costOf(best.faults)) best = other;
  }
  return best;
}

function inSentenceCase(text: string): string {
  return text.replace(/(?<= )[A-Z](?=[a-z]+\b)/g, (capital) => capital.toLowerCase());
}

function* attemptInHalves(text: string, approach: Approach, depth: number): Steps<Attempt | false> {
  const gap = clauseGap(text);
  if (!gap) return false;
  const halves = [
    { start: 0, end: gap.start },
    { start: gap.end, end: text.length },
  ];
  const [first, second] = yield* together(
    halves.map((half) => {
      const tags = approach.tags
        ?.filter((tag) => contains(half, tag))
        .map((tag) => ({ ...tag, ...shiftSpan(tag, -half.start) }));
      return bestAttempt(sliceSpan(text, half), { ...approach, tags }, depth + 1);
    }),
  );
  if (!first || !second) return false;
  const rest = continueSentence(text.slice(gap.end), second.draft);
  return {
    draft: joinDrafts(first.draft, ' ', rest, gap.end),
    finished: first.finished && second.finished,
  };
}

/** Takes away the capital that the model gives to a stretch from the middle of a sentence. */
export function continueSentence(source: string, draft: Draft): Draft {
  const first = /^\p{Lu}\p{Ll}*(?![\p{L}\p{N}])/u.exec(draft.text)?.[0];
  if (!first || isCapitalised(source) || source.includes(first)) return draft;
  return { ...draft, text: first.toLowerCase() + draft.text.slice(first.length) };
}

/** Leaves each placeholder and number in the draft exactly once. */
function mendLiterals(source: string, given: Draft, steering: Steering): Draft {
  const { found, extra } = checkLiterals(source, given.text, steering);
  const numbers = found
    // The model groups digits in any of three ways, and a copied "1,500" reads as one and a half.
    .filter(({ literal, target }) => literal.text.includes(',') && /^\d/.test(target.text))
    .map(({ literal, target }) => ({ ...target, text: steering.localiseNumber(literal.text) }));
  const doubles = extra.map(({ start, end }) => ({
    start: given.text[start - 1] === ' ' ? start - 1 : start,
    end,
    text: '',
  }));
  let draft = editDraft(given, [...numbers, ...doubles]);
  const flags = [...draft.flags];
  if (extra.length > 0) flags.push({ kind: 'markup', message: 'A repeated item was taken out.' });
  for (const literal of checkLiterals(source, draft.text, steering).lost) {
    draft = putBack(source, draft, literal, steering);
    flags.push(lossOf(literal));
  }
  return { ...draft, flags };
}

/** A changed number is overwritten; anything else goes in beside its neighbours. */
function putBack(source: string, draft: Draft, literal: Literal, steering: Steering): Draft {
  const text = literal.text.includes(',') ? steering.localiseNumber(literal.text) : literal.text;
  const { found } = checkLiterals(source, draft.text, steering);
  const changed = findAll(draft.text, /\d+(?:[.,]\d+| \d{3}(?!\d))*/g).find(
    (number) => !found.some(({ target }) => overlaps(target, number)),
  );
  if (literal.kind === 'number' && changed) {
    return editLinked(draft, [{ ...changed, text, source: literal }]);
  }
  const at = insertionPoint(draft, literal.start);
  const spaced = at === 0 ? `${text} ` : ` ${text}`;
  return editLinked(draft, [{ start: at, end: at, text: spaced, source: literal }]);
}

function lossOf({ kind, text }: Literal): Flag {
  const advice = 'was put back after the model lost it. Check its place.';
  return kind === 'placeholder'
    ? { kind: 'markup', message: `A link, code or name ${advice}` }
    : { kind: 'incomplete', message: `“${text}” ${advice}` };
}
