/** A stretch of text from which every trace of gender is gone. */
export interface ModelInput {
  /** Words and punctuation, each with its leading space. Null hides a pronoun. */
  pieces: (string | null)[];
  /** For each piece: 0 shows no gender, 1 the gender that came first here, 2 the other one. */
  sides: number[];
  /** The pieces to score, ascending. */
  heads: number[];
}

/** Logits, indexed like the heads. */
export interface ModelOutput {
  person: number[];
  /** `links[a][b]`: is `a` the same person as `b`? `a` is the pronoun, or else the later word. */
  links: number[][];
}

/** Throws `EngineError`. */
export type ClassifierModel = (input: ModelInput) => Promise<ModelOutput>;
