import type { ModelOutput } from './model';
import type { Window, WindowWord } from './windows';

/** A pronoun or a possible mention, with what the model thinks of it. */
export interface ScoredWord extends WindowWord {
  /** Counts the words of its window. */
  index: number;
  /** The logit of its being a person. */
  person: number;
  /** Its row of the model's links. */
  links: readonly number[];
}

/** The words of each window that the model has read. */
export type Scores = readonly (readonly ScoredWord[])[];

export function scoreWords({ words }: Window, output: ModelOutput): ScoredWord[] {
  return words.map(({ segment, start, end, role, isOwn }, index) => {
    const [person, links] = [output.person[index] ?? 0, output.links[index] ?? []];
    return { segment, start, end, role, isOwn, index, person, links };
  });
}

/** The logit of two words of one window being the same person. */
export function linkLogit(a: ScoredWord, b: ScoredWord): number {
  const isPronoun = a.role === 'pronoun';
  const asks = isPronoun === (b.role === 'pronoun') ? a.index > b.index : isPronoun;
  return (asks ? a.links[b.index] : b.links[a.index]) ?? 0;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
