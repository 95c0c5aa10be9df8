import type { Romanian } from '..';
import type { ReadResource } from '../../../resources';
import type { Voicing } from '../../../translation/voiced';
import { loadDictionary } from '../checker/dictionary';
import type { Lexicon, Sentence } from '../checker/sentence';
import { loadServesBoth } from '../checker/titles';
import { tokensOf } from '../checker/tokens';
import { holdAddress } from './address';
import { agreeWithParty } from './agreement';

/** Cheap to call: the dictionary is read for the first sentence that has a voice. */
export function createRomanianVoicing({ readingsOf }: Romanian, read: ReadResource): Voicing {
  let lexicon: Lexicon | undefined;
  const sentenceOf = (text: string): Sentence => {
    lexicon ??= { dictionary: loadDictionary(read), servesBoth: loadServesBoth(read), readingsOf };
    // The caller has blanked out quoted speech already.
    const tokens = tokensOf(text).map((token) => ({ ...token, isQuoted: false }));
    return { ...lexicon, text, tokens };
  };
  return {
    address: (text, addressing) => holdAddress(sentenceOf(text), addressing),
    agree: (text, party, gender) => agreeWithParty(sentenceOf(text), party, gender),
  };
}
