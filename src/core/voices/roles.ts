import type { Segment } from '../formats/segment';
import type { MarkedMention } from '../people/analysis';
import { memoise } from '../people/collections';
import { linkParticipants } from '../people/links/participants';
import { linkPredicates } from '../people/links/predicates';
import { isParticipant, type Phrase, type Syntax } from '../people/syntax/phrase';
import { isGreeted, partyOfPronoun, subjectOfRole } from './english';
import type { Party } from './voices';

/** How far a greeting or an "I am a" can start before its mention. */
const REACH = 40;

/**
 * The mentions of one segment that name a party: "I am a teacher", "Dear customer", a tagged "we".
 * The caller leaves out quoted ones, and gives a syntax where the segment has a pronoun.
 */
export function findRoles(
  { text }: Segment,
  mentions: readonly MarkedMention[],
  syntax: Syntax | undefined,
): Map<MarkedMention, Party> {
  const byStart = syntax && partiesByStart(syntax);
  const roles = new Map<MarkedMention, Party>();
  for (const mention of mentions) {
    const { start, end, number } = mention;
    const greeted = start <= REACH && isGreeted(text.slice(0, start), text.slice(end, end + 1));
    const you = number === 'plural' ? 'addressees' : 'addressee';
    // The parser reads "a teacher and you" as a group in "You are a teacher and you know it".
    const subject =
      !mention.possessive &&
      /^ and\b/.test(text.slice(end, end + 5)) &&
      subjectOfRole(text.slice(Math.max(0, start - REACH), start));
    const stated = subject && partyOfPronoun(subject, number === 'plural');
    const party = byStart?.get(start) ?? (greeted ? you : stated);
    if (party) roles.set(mention, party);
  }
  return roles;
}

const partiesByStart = memoise((syntax: Syntax) => {
  const parties = new Map<number, Party>();
  const bind = (role: Phrase, who: Phrase) => {
    // A pronoun that a decision made a mention is none in this syntax.
    if ((!role.mention && role !== who) || !isParticipant(who) || who.quote) return;
    const { start, number } = role.mention ?? role;
    parties.set(start, partyOfPronoun(who.text, number === 'plural'));
  };
  for (const phrase of syntax.people) bind(phrase, phrase);
  for (const { from, to } of [...linkPredicates(syntax), ...linkParticipants(syntax)]) {
    if (!isParticipant(from)) bind(from, to);
  }
  return parties;
});
