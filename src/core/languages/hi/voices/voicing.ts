import { readVoices } from '.';
import type { Gender } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Voicing } from '../../../translation/voiced';
import type { Party } from '../../../voices/voices';
import { isYou } from '../../parties';
import type { Lexicon } from '../lexicon';
import { writesGlides } from '../spelling';
import { holdAddress } from './address';

export function createHindiVoicing(lexicon: () => Lexicon): Voicing {
  return {
    address: (text, { form }) => ({ edits: holdAddress(text, form, lexicon()), doubts: [] }),
    agree: (text, party, gender) => ({
      edits: gender ? agreeWithParty(text, party, gender, lexicon()) : [],
      doubts: [],
    }),
  };
}

/** आप is one person or several, so the English decides which. */
export function agreeWithParty(
  text: string,
  party: Party,
  gender: Gender,
  lexicon: Lexicon,
): Replacement[] {
  return readVoices(text, lexicon, writesGlides(text))
    .filter(({ of, shows }) => shows !== gender && (of === party || (isYou(of) && isYou(party))))
    .flatMap(({ flip }) => flip);
}
