import type { Segment } from '../formats/segment';
import type { MarkedMention } from '../people/analysis';
import { linkParticipants } from '../people/links/participants';
import { linkPredicates } from '../people/links/predicates';
import { isParticipant, type Phrase, type Syntax } from '../people/syntax/phrase';
import { isGreeted } from './english';
import type { Party } from './voices';

/** How far a greeting can stand before the one it greets. */
const GREETING_LENGTH = 40;

/**
 * The mentions of one segment that name a party: "I am a teacher", "Dear customer", a tagged "we".
 * The caller leaves out quoted ones, and gives a syntax where the segment has a pronoun.
 */
export function findRoles(
  { text }: Segment,
  mentions: readonly MarkedMention[],
  syntax: Syntax | undefined,
): Map<MarkedMention, Party> {
  const byStart = new Map<number, Party>();
  const bind = (role: Phrase, who: Phrase) => {
    if (!role.mention || !isParticipant(who) || who.quote) return;
    byStart.set(role.mention.start, partyOf(who, role.mention.number === 'plural'));
  };
  if (syntax) {
    for (const phrase of syntax.people) bind(phrase, phrase);
    for (const { from, to } of [...linkPredicates(syntax), ...linkParticipants(syntax)]) {
      if (!isParticipant(from)) bind(from, to);
    }
  }
  const roles = new Map<MarkedMention, Party>();
  for (const mention of mentions) {
    const { start, end, number } = mention;
    const greeted =
      start <= GREETING_LENGTH && isGreeted(text.slice(0, start), text.slice(end, end + 1));
    const you = number === 'plural' ? 'addressees' : 'addressee';
    const party = byStart.get(start) ?? (greeted ? you : undefined);
    if (party) roles.set(mention, party);
  }
  return roles;
}

function partyOf({ pronoun }: Phrase, isPlural: boolean): Party {
  if (pronoun?.person === 2) return isPlural ? 'addressees' : 'addressee';
  return pronoun?.number === 'plural' ? 'we' : 'speaker';
}
