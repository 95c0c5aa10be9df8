import type { Romanian } from '../lexicon';
import type { Gender } from '../../../gender';
import type { ReadResource } from '../../../resources';
import type { Word } from '../../../translation/words';
import { checkSentence } from './check';
import { inventedWords } from './invented';
import { lexiconOf } from './lexicon';
import { otherForms, type OtherForms } from './other-forms';
import type { Expectations, Problem } from './problem';
import { tokensOf } from '../grammar/tokens';

export interface Checker {
  /** Finds wrong genders and broken agreement in one sentence, in the order of the text. */
  check(text: string, expectations?: Expectations): Problem[];
  /** The words that may show this gender, each with its forms in the other. */
  otherForms(text: string, shows: Gender): OtherForms[];
  /** The words of a translation that do not exist. */
  inventedWords(text: string, source: string): Word[];
}

/** Cheap to call: the dictionary is read at the first check. */
export function createChecker(read: ReadResource, readingsOf: Romanian['readingsOf']): Checker {
  const lexicon = lexiconOf(read, readingsOf);
  return {
    check: (text, expectations = {}) =>
      checkSentence({ ...lexicon(), text, tokens: tokensOf(text) }, expectations),
    otherForms: (text, shows) => otherForms({ ...lexicon(), text, tokens: tokensOf(text) }, shows),
    inventedWords: (text, source) => inventedWords(text, source, lexicon()),
  };
}
