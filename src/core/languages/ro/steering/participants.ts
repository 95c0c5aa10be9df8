import { overlaps, type Span } from '../../../text/span';
import { editDraft, type Draft } from '../../../translation/draft';
import { notHonoured } from '../../../translation/not-honoured';
import type { Frame, SteeredPerson } from '../../../translation/steering';
import { findPartyPronoun, partyOfYou } from '../../../voices/english';
import { isYou, partyOfWord } from '../../parties';
import { sentenceOf, withoutQuotes } from '../grammar/sentence';
import type { Lexicon } from '../lexicon';
import { agreeWithParty } from '../voices/agreement';
import { partySightings } from '../voices/sightings';

/** It serves "you" as well, and unlike "Madam," it leaves the form of address alone. */
const AS_A_WOMAN: Frame = { source: 'As a woman,', target: 'Ca femeie,' };

const namesYou = (person: SteeredPerson) => isYou(partyOfWord(person));

const GREETING = /\b(?:dear(?:est)?|hello|hi|hey|welcome|thanks|thank you|good \w+),? $/i;

/** Whether the sentence speaks to this person: "Dear Alex, …", "Come in, doctor." */
export function isAddressed(text: string, { kind, start, end }: SteeredPerson): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (GREETING.test(before)) return /^(?:[,.!?:]|$)/.test(after);
  // A name between commas is as often an apposition.
  if (kind === 'name') return false;
  return before === ''
    ? /^, (?!who|which)/.test(after)
    : before.endsWith(', ') && /^[.!?]/.test(after);
}

/** The tagged participants, and "you" where it is a person whom the sentence addresses. */
export function participantsOf(text: string, people: readonly SteeredPerson[]): SteeredPerson[] {
  const areSeveral = partyOfYou(text, {}) === 'addressees';
  const tagged = people
    .filter(({ kind }) => kind === 'participant')
    .map((each): SteeredPerson =>
      areSeveral && namesYou(each) ? { ...each, number: 'plural' } : each,
    );
  const addressed = people.filter((each) => each.kind !== 'participant' && isAddressed(text, each));
  const [addressee, ...others] = addressed;
  const isOpen = findPartyPronoun(text, 'addressee') && !tagged.some(namesYou);
  return addressee && others.length === 0 && isOpen ? [...tagged, addressee] : tagged;
}

/** The model's default is masculine, and a frame would bind both "I" and "you" if both are there. */
export function frameFor(text: string, participants: readonly SteeredPerson[]): Frame | undefined {
  const women = participants.filter(({ gender }) => gender === 'feminine');
  const isMine = women.some((each) => partyOfWord(each) === 'speaker');
  const isYours = women.some(namesYou);
  const bindsOther = (!isMine && /\bI\b/i.test(text)) || (!isYours && /\byou\b/i.test(text));
  return (isMine || isYours) && !bindsOther ? AS_A_WOMAN : undefined;
}

/** Gives a participant's gender to the words that describe them, and records where those stand. */
export function inflectParticipant(draft: Draft, person: SteeredPerson, lexicon: Lexicon): Draft {
  const { gender, index } = person;
  if (gender === 'ambiguous') return draft;
  const party = partyOfWord(person);
  const sentence = withoutQuotes(sentenceOf(draft.text, lexicon));
  // The steering has chosen the nouns that may stay: "sunt ministru".
  const isOpen = (span: Span) =>
    !draft.people.some((each) => each.gender === gender && overlaps(each, span));
  const sightings = partySightings(sentence).filter((each) => each.of === party && isOpen(each));
  const { edits, doubts } = agreeWithParty(sentence, sightings, party, gender);
  const people = [...draft.people];
  for (const { start, end } of [...sightings, ...edits]) {
    const place = { start, end, person: index, gender };
    if (!people.some((each) => overlaps(each, place))) people.push(place);
  }
  const flags = doubts.length > 0 ? [...draft.flags, notHonoured(person)] : draft.flags;
  return editDraft({ ...draft, people, flags }, edits);
}
