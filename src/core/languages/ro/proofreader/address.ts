import type { AddressSighting } from '../../../check/proofreader';
import { sliceSpan, type Span } from '../../../text/span';
import type { Addressing } from '../../../voices/voices';
import { partyPredicates } from '../grammar/parties';
import type { Sentence } from '../grammar/sentence';
import { holdAddress } from '../voices/address';
import { pronounIn } from '../voices/pronouns';

const TO_SEVERAL = /^(?:vouă|vo(?:stru|astră|ștri|astre)|amândoi|amândouă|toții|băieți|copii)$/;

/** A text is in one form of address wherever writing it in the other would change a word. */
export function addressSightings(
  sentence: Sentence,
  addressing: Omit<Addressing, 'form'>,
): AddressSighting[] {
  if (!addressing.hasYou && !addressing.commands) return [];
  const several = addressing.several || speaksToSeveral(sentence);
  return (['formal', 'informal'] as const).flatMap((shows) => {
    const form = shows === 'formal' ? 'informal' : 'formal';
    // "(Vezi mai jos)" is a set phrase in any form of address.
    const edits = holdAddress(sentence, { ...addressing, several, form }).edits.filter(
      ({ start, end }) => !/^\(vezi$/i.test(sentence.text.slice(start - 1, end)),
    );
    // Between "voi" and "dumneavoastră", only the pronoun tells.
    const isTelling = (edit: Span) =>
      shows === 'informal' || !several || /^d(?:umnea|vs?\b)/i.test(sliceSpan(sentence.text, edit));
    const first = edits.find(isTelling);
    return first ? [{ start: first.start, end: first.end, shows, flip: edits }] : [];
  });
}

/** A plural verb is then no mark of politeness. */
function speaksToSeveral(sentence: Sentence): boolean {
  const said = partyPredicates(sentence, { parties: { addressees: 'masculine' } });
  const hasVoi = sentence.tokens.some(
    ({ key }, at) => key === 'voi' && pronounIn('tu', sentence, at) !== undefined,
  );
  return (
    hasVoi ||
    said.some(({ links }) => links.length > 0) ||
    sentence.tokens.some(({ key }) => TO_SEVERAL.test(key))
  );
}
