import { PRONOUNS } from '../people/english/pronouns';
import { spanOfMatch, type Span } from '../text/span';
import type { Party, Voices } from './voices';

/** "I", "we" and "you" as subjects or objects. Not the numeral of "I." or "i)", nor "US". */
const PERSONAL = {
  speaker: /\b(?:[Ii](?![.)-])|I(?=\.$)|[Mm]e|ME)\b/,
  we: /\b(?:[Ww]e|WE|[Uu]s)\b/,
  addressee: /\byou\b/i,
};
const I = orWords(PERSONAL.speaker, '[Mm]y|MY|[Mm]yself');
const WE = orWords(PERSONAL.we, "[Oo]ur|[Oo]urselves|[Ll]et['’]s");
const YOU = orWords(PERSONAL.addressee, 'yours?|yourself|yourselves');
/** These describe the addressee without naming them: "Be careful." */
const DESCRIBING_COMMAND =
  /(?<!\b(?:to|will|would|can|could|may|might|must|should|shall) )\b(?:be|stay|remain|become|get|feel|keep|welcome)\b/i;
const SEVERAL =
  /\b(?:yourselves|y['’]all|you(?: are|['’]re| were)? (?:all|both|guys|two|three|people|folks)\b(?! (?:right|set|alone|along|over|day|night|week|morning|evening|the|this|that|my|your|of|about)\b)|(?:all|both) of you)\b/i;

const CLAUSE_BREAK = /[,;:—–()]|\b(?:and|but|so|then|or)\b/i;
const MAIN_YOU =
  /^\W*(?:(?:now|here|today|also|maybe|perhaps|first|next|yes|no|well|sometimes|still) )*you\b/i;

function orWords({ source, flags }: RegExp, words: string): RegExp {
  return new RegExp(`${source}|\\b(?:${words})\\b`, flags);
}

/** The first word by which a text speaks of a party. */
export function findPartyWord(text: string, party: Party): Span | undefined {
  const match = (party === 'speaker' ? I : party === 'we' ? WE : YOU).exec(text);
  return match ? spanOfMatch(match) : undefined;
}

/** The first word that stands for the party itself: "I" or "me", but not "my". */
export function findPartyPronoun(text: string, party: Party): Span | undefined {
  const match = PERSONAL[party === 'addressees' ? 'addressee' : party].exec(text);
  return match ? spanOfMatch(match) : undefined;
}

/** The party of a pronoun of the first or second person. `isPlural` counts only for "you". */
export function partyOfPronoun(word: string, isPlural: boolean): Party {
  const { person, number } = PRONOUNS.find((each) => each.word === word.toLowerCase()) ?? {};
  if (person === 2) return isPlural ? 'addressees' : 'addressee';
  return number === 'plural' ? 'we' : 'speaker';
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

const BE = "(?:am|are|was|were)(?:n['’]t)?";
const ADJECTIVE = String.raw`(?!(?:\w+ing|\w+ed|with|for|to|by|at|like|an?|the|my|your) )\w+ `;
const IS_A = new RegExp(
  String.raw`\b(?:(I|we|you)(?:['’]m|['’]re| ${BE})|${BE} (I|we|you)) ` +
    `(?:not |never |no |still |also |just )?(?:an? |the )?` +
    `(?:${ADJECTIVE}){0,2}(?:or an? (?:${ADJECTIVE})?)?$`,
  'i',
);

/** The pronoun of an "I am a", "you are not a good" or "are we" that the text ends in. */
export function subjectOfRole(before: string): string | undefined {
  const [, stated, asked] = IS_A.exec(before) ?? [];
  return (stated ?? asked)?.toLowerCase();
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
