import type { Reading } from './analysis';
import { CONFIDENCE, SURE } from './confidence';
import type { TextCue } from './cues/cue';
import { explain } from './cues/explain';
import type { Support } from './cues/spread';
import type { Grouping } from './merge';
import type { Reference } from './references';

export const AMBIGUOUS: Reading = { gender: 'ambiguous', sure: false, confidence: 0, evidence: [] };

/** A person with more cues than this for each contradiction outweighs it. */
const CUES_PER_CONTRADICTION = 4;

/** The reading that some supports give, if they agree; the stronger side's, if they do not. */
export function weigh(
  supports: readonly Support[],
  reference: Reference,
  contested = false,
): Reading {
  const [strongest] = supports;
  if (!strongest) return AMBIGUOUS;
  const { gender, kind } = strongest.cue;
  const opposed = supports.find(({ cue }) => cue.gender !== gender);
  if (opposed?.confidence === strongest.confidence) return AMBIGUOUS;
  const selfEvident = strongest.steps === 0 && kind !== 'name';
  const doubted = opposed !== undefined || (contested && !selfEvident);
  const confidence = Math.min(strongest.confidence, doubted ? CONFIDENCE.contested : 1);
  const evidence = supports
    .filter(({ cue }) => cue.gender === gender)
    .map((each) => explain(each, reference));
  return { gender, sure: confidence >= SURE, confidence, evidence };
}

/** The people about whom the text contradicts itself. */
export function contestedPeople(grouping: Grouping, cues: readonly TextCue[]): Set<number> {
  const balance = new Map<number, number>();
  for (const { from, to } of grouping.contradictions) {
    for (const person of [from, to].map(grouping.personOf)) {
      balance.set(person, (balance.get(person) ?? 0) + CUES_PER_CONTRADICTION);
    }
  }
  for (const { reference } of cues) {
    const person = grouping.personOf(reference);
    const left = balance.get(person);
    if (left !== undefined) balance.set(person, left - 1);
  }
  return new Set([...balance].filter(([, left]) => left >= 0).map(([person]) => person));
}
