import type { GrammaticalNumber } from '../gender';
import { partyOfPronoun } from '../voices/english';
import type { Party } from '../voices/voices';
import type { RoleWord } from './target-language';

/** The party that an English "me", "ourselves" or "you" stands for. Any other word is addressed. */
export function partyOfWord({
  kind,
  text,
  number,
}: Pick<RoleWord, 'kind' | 'text' | 'number'>): Party {
  return partyOfPronoun(kind === 'participant' ? text : 'you', number === 'plural');
}

export function isYou(party: Party): boolean {
  return party === 'addressee' || party === 'addressees';
}

export function numberOfParty(party: Party): GrammaticalNumber {
  return party === 'we' || party === 'addressees' ? 'plural' : 'singular';
}
