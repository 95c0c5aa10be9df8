import type { Romanian } from '../lexicon';
import type { ReadResource } from '../../../resources';
import type { Voicing } from '../../../translation/voiced';
import { lexiconOf } from '../checker/lexicon';
import type { Sentence } from '../grammar/sentence';
import { tokensOf } from '../grammar/tokens';
import { holdAddress } from './address';
import { agreeWithParty } from './agreement';

/** Cheap to call: the dictionary is read for the first sentence that has a voice. */
export function createRomanianVoicing({ readingsOf }: Romanian, read: ReadResource): Voicing {
  const lexicon = lexiconOf(read, readingsOf);
  const sentenceOf = (text: string): Sentence => {
    // The caller has blanked out quoted speech already.
    const tokens = tokensOf(text).map((token) => ({ ...token, isQuoted: false }));
    return { ...lexicon(), text, tokens };
  };
  return {
    address: (text, addressing) => holdAddress(sentenceOf(text), addressing),
    agree: (text, party, gender) => agreeWithParty(sentenceOf(text), party, gender),
  };
}
