import type { Gender } from '../../src/core/gender';
import type { Span } from '../../src/core/text/span';

/** The head words of a reference to somebody. */
export interface LabelledWord extends Span {
  kind: 'noun' | 'name' | 'pronoun';
  /**
   * Words with the same number are the same person, and others are not. A pronoun may be alone in
   * its chain. Missing where the corpus only says that this is a person.
   */
  chain?: number;
  /** What the text shows of this person, where the corpus says. */
  gender?: Gender | 'ambiguous';
}

/** The shape that every corpus is read into, for training and for measuring. */
export interface LabelledText {
  /** Texts of one group (twins, a template, a document) stay on one side of the split. */
  group: string;
  text: string;
  /** Ascending. */
  words: LabelledWord[];
  /** Words that look like people here but are not. */
  notPeople?: Span[];
  /** Present when every person is labelled, apart from these words that the corpus leaves open. */
  unjudged?: Span[];
}

export function inTextOrder(words: readonly LabelledWord[]): LabelledWord[] {
  return words.toSorted((a, b) => a.start - b.start);
}
