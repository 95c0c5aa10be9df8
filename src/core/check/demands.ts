import type { Gender, GenderChoice } from '../gender';
import { numberOfParty } from '../languages/parties';
import type { MarkedMention } from '../people/analysis';
import { PARTY_NAMES, type Address, type Party } from '../voices/voices';
import type { Source } from './pair';
import type { Demand } from './problem';

/** What the source, a tag or a decision says of a person. */
export function demandOnPerson({
  person,
  mention,
}: Source['people'][number]): Demand<GenderChoice> | undefined {
  if (mention) return demandOnMention(mention);
  const reason = `the source says “${person.text}”.`;
  return person.gender && { kind: 'gender', value: person.gender, sure: true, reason };
}

function demandOnMention(mention: MarkedMention): Demand<GenderChoice> | undefined {
  const { text, gender, sure, evidence } = mention;
  if (gender === 'ambiguous') return undefined;
  const [strongest] = evidence;
  const claim =
    gender === 'both' ? 'should have both forms' : `is ${sure ? '' : 'likely '}${gender}`;
  const why = strongest?.explanation ?? '';
  const saysAll = sure && why.startsWith(`“${text}” is `);
  const reason = saysAll ? why : `“${text}” ${claim}. ${why}`.trim();
  const isChosen = sure && evidence.some(({ kind }) => kind === 'tag' || kind === 'decision');
  return { kind: 'gender', value: gender, sure, reason, isChosen, evidence: strongest?.place };
}

export function demandOnParty(party: Party, value: Gender): Demand<Gender> {
  const verb = numberOfParty(party) === 'singular' ? 'is' : 'are';
  return { kind: 'gender', value, sure: true, reason: `${PARTY_NAMES[party]} ${verb} ${value}.` };
}

export function demandOnAddress(value: Address): Demand<Address> {
  return { kind: 'address', value, sure: true, reason: `the form of address is set to ${value}.` };
}
