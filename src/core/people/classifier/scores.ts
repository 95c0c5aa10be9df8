import type { ModelOutput } from './model';
import type { Window, WindowWord } from './windows';

/** A pronoun or a possible mention, with what the model thinks of it. */
export interface ScoredWord extends WindowWord {
  /** The logit of its being a person. */
  person: number;
  /** The logit of its being the same person as another word of the same window. */
  linkTo(other: ScoredWord): number;
}

/** The words of each window that the model has read. */
export type Scores = readonly (readonly ScoredWord[])[];

export function scoreWords({ words }: Window, output: ModelOutput): ScoredWord[] {
  const scored: ScoredWord[] = words.map((word, index) => ({
    ...word,
    person: output.person[index] ?? 0,
    linkTo(other) {
      const at = scored.indexOf(other);
      const isPronoun = word.role === 'pronoun';
      const asks = isPronoun === (other.role === 'pronoun') ? index > at : isPronoun;
      return (asks ? output.links[index]?.[at] : output.links[at]?.[index]) ?? 0;
    },
  }));
  return scored;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
