import type { Gender } from '../gender';
import type { Span } from '../text/span';

/** Stands in an engine's output for a character that its vocabulary cannot write. */
export const UNKNOWN = '\uFFFD';

/** A person in a request's text, and the gender to give them. */
export interface TaggedSpan extends Span {
  gender: Gender;
  /** The dictionary form of the noun to call them by. */
  word?: string;
}

export interface EngineRequest {
  text: string;
  /** Ascending, and only for an engine that `readsTags`. */
  tags?: readonly TaggedSpan[];
  /** The translation must be one choice from each slot, parted by spaces. The first is the usual. */
  choices?: readonly (readonly string[])[];
  /** A translation that this one will resemble. It saves time, and does not steer. */
  draft?: string;
  /** The translation must begin with this. It is part of the output. */
  prefix?: string;
}

/** Says which source word a target word comes from. A word is a run of letters and digits. */
export interface WordLink {
  source: Span;
  target: Span;
  /** From 0 to 1. */
  weight: number;
}

export interface EngineOutput {
  text: string;
  /** False when decoding was stopped by a loop or by the length limit. */
  finished: boolean;
  /** Mean log-probability of the tokens. */
  score: number;
  /** One for each target word, in order; empty if the engine cannot align. */
  links: WordLink[];
}

export interface EngineOptions {
  /** 1, the default, is greedy. */
  beam?: number;
  signal?: AbortSignal;
}

/** Translates plain sentences and knows nothing of markup. Throws `EngineError`. */
export interface Engine {
  readonly readsTags?: boolean;
  /** Whether the model's vocabulary holds this character. */
  canRead(character: string): boolean;
  /** One output for each request, in order. */
  translate(requests: readonly EngineRequest[], options?: EngineOptions): Promise<EngineOutput[]>;
}
