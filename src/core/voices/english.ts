import type { Span } from '../text/span';
import type { Party, Voices } from './voices';

const I = /\b(?:[Ii](?![.)\w-])|I\.$|[Mm]e|[Mm]y|[Mm]yself|ME|MY)(?!\w)/;
const WE = /\b(?:[Ww]e|WE|[Uu]s|[Oo]ur|[Oo]urselves|[Ll]et['’]s)\b/;
const YOU = /\b(?:you|yours?|yourself|yourselves)\b/i;
/** These describe the addressee without naming them: "Be careful." */
const DESCRIBING_COMMAND =
  /(?<!\b(?:to|will|would|can|could|may|might|must|should|shall) )\b(?:be|stay|remain|become|get|feel|keep|welcome)\b/i;
const SEVERAL =
  /\b(?:yourselves|y['’]all|you(?: are|['’]re| were)? (?:all|both|guys|two|three|people|folks)\b(?! (?:right|set|alone|along|over|day|night|week|morning|evening|the|this|that|my|your|of|about)\b)|(?:all|both) of you)\b/i;

const CLAUSE_BREAK = /[,;:—–()]|\b(?:and|but|so|then|or)\b/i;
const MAIN_YOU =
  /^\W*(?:(?:now|here|today|also|maybe|perhaps|first|next|yes|no|well|sometimes|still) )*you\b/i;

/** The first word by which a text speaks of a party. */
export function findPartyWord(text: string, party: Party): Span | undefined {
  const match = (party === 'speaker' ? I : party === 'we' ? WE : YOU).exec(text);
  if (!match) return undefined;
  return { start: match.index, end: match.index + match[0].replace('.', '').length };
}

export function hasYou(text: string): boolean {
  return YOU.test(text);
}

/** In "You and Tom are invited" the verb and the predicate are not the addressee's alone. */
export function joinsYou(text: string): boolean {
  return /(?:^|[,;]|\b(?:that|if|when|hope|think|know))\W*you and (?!then\b)|^\W*\w+ and you\b/i.test(
    text,
  );
}

const IS_A = /\b(I|we|you)(?: am| are| was| were|['’]m|['’]re) (?:(?:an?|the) )?$/i;

/** The pronoun of an "I am a" that the text ends in. */
export function subjectOfRole(before: string): string | undefined {
  return IS_A.exec(before)?.[1]?.toLowerCase();
}

/** Whether "you" is the subject of a main clause, or the sentence asks something. */
export function statesOfYou(text: string): boolean {
  return text.includes('?') || text.split(CLAUSE_BREAK).some((clause) => MAIN_YOU.test(clause));
}

/** English seldom shows that "you" is several, so a document with only addressees set means it. */
export function partyOfYou(text: string, voices: Voices): Party {
  const isDefault = voices.addressees && !voices.addressee && !/\byourself\b/i.test(text);
  return isDefault || SEVERAL.test(text) ? 'addressees' : 'addressee';
}

export function partiesIn(text: string, you?: Party): Party[] {
  return [
    ...(I.test(text) ? (['speaker'] as const) : []),
    ...(WE.test(text) ? (['we'] as const) : []),
    ...(you && (hasYou(text) || DESCRIBING_COMMAND.test(text)) ? [you] : []),
  ];
}

/** Whether a greeting ends in the words between these two texts: "Dear customer,". */
export function isGreeted(before: string, after: string): boolean {
  return (
    /^\W*(?:dear(?:est)?|hello|hi),?(?: [a-z]+)? $/i.test(before) && /^(?:[,!:.]|$)/.test(after)
  );
}
