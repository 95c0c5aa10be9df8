import type { Atom } from '../../../text/rich-text';
import type { Token } from '../../mention';
import type { Entry } from './entries';

/** A token with its neighbours in the sentence. Emoji and the like are nobody's neighbour. */
export interface Word extends Token {
  index: number;
  entry: Entry;
  /**
   * `chosen` is a capital that the writer chose; `forced` comes with the start of a sentence or
   * with a heading's style, and says nothing.
   */
  capital?: 'chosen' | 'forced';
  atom?: Atom;
  previous?: Word;
  next?: Word;
}

/** Neighbouring words of one sentence, both ends included. */
export interface Phrase {
  first: Word;
  last: Word;
}

export interface Sentence {
  words: Word[];
  /** All in capitals, all in lower case, or in Title Case. */
  isCaseless: boolean;
}
