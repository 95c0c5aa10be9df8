import type { Romanian } from '../lexicon';
import type { Gender, GrammaticalNumber } from '../../../gender';
import { overlaps, type Replacement } from '../../../text/span';
import { editDraft, type Draft } from '../../../translation/draft';
import type { Frame, SteeredPerson } from '../../../translation/steering';
import { wordSet } from '../../../text/word-set';
import { type Word } from '../../../translation/words';
import { partyOfYou } from '../../../voices/english';
import { readAdjective } from '../inflection/common-adjectives';
import { notHonoured } from '../../../translation/not-honoured';
import { complementsAfter, linkingVerbsOf, type Participant } from './predicates';

const PRONOUNS: Record<Participant, RegExp> = {
  I: /\b(i|me|my|mine|myself)\b/i,
  we: /\b(we|us|our|ours|ourselves)\b/i,
  you: /\b(you|your|yours|yourself|yourselves)\b/i,
};

/** It serves "you" as well, and unlike "Madam," it leaves the form of address alone. */
const AS_A_WOMAN: Frame = { source: 'As a woman,', target: 'Ca femeie,' };

export function participantOf({ kind, text }: SteeredPerson): Participant {
  if (kind !== 'participant') return 'you';
  return PRONOUNS.you.test(text) ? 'you' : PRONOUNS.we.test(text) ? 'we' : 'I';
}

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
      areSeveral && participantOf(each) === 'you' ? { ...each, number: 'plural' } : each,
    );
  const addressed = people.filter((each) => each.kind !== 'participant' && isAddressed(text, each));
  const [addressee, ...others] = addressed;
  const isOpen = /\byou\b/i.test(text) && !tagged.some((each) => participantOf(each) === 'you');
  return addressee && others.length === 0 && isOpen ? [...tagged, addressee] : tagged;
}

/** The model's default is masculine, and a frame would bind both "I" and "you" if both are there. */
export function frameFor(text: string, participants: readonly SteeredPerson[]): Frame | undefined {
  const women = participants.filter(({ gender }) => gender === 'feminine').map(participantOf);
  const subjects = (['I', 'you'] as const).filter((each) =>
    new RegExp(`\\b${each}\\b`, 'i').test(text),
  );
  const helps = women.some((each) => each !== 'we');
  return helps && subjects.every((each) => women.includes(each)) ? AS_A_WOMAN : undefined;
}

/** Words after "I am" that end in a consonant and yet show no gender. */
const INVARIABLE = wordSet(`în din prin pentru sub spre contra acum tot mult cum când cât departe
  online offline ok acord invers jos sus exact atât vorba cel un`);

/** Gives the gender to each word that a linking verb ties to "I", "we" or "you". */
export function inflectParticipant(draft: Draft, person: SteeredPerson, language: Romanian): Draft {
  const { gender, index } = person;
  if (gender === 'ambiguous') return draft;
  const participant = participantOf(person);
  const edits: Replacement[] = [];
  let unsure = false;
  for (const verb of linkingVerbsOf(participant, draft.text)) {
    for (const word of complementsAfter(draft.text, verb.end)) {
      if (draft.people.some((each) => overlaps(each, word) && each.gender === gender)) continue;
      const reading = readComplement(word, language);
      if (!reading) {
        const looksMasculine = /^\p{Ll}{2,}[^aăâeiîou]$/u.test(word.text);
        unsure ||= gender === 'feminine' && looksMasculine && !INVARIABLE.has(word.text);
        continue;
      }
      // "Sunt" and "am fost" serve other subjects too; the number tells them apart.
      const number = participant === 'you' ? numberOfYou(person, verb) : numberOf(participant);
      if (participant !== 'you' && reading.number !== number) continue;
      edits.push({ ...word, text: reading.inflect(gender, number) });
    }
  }
  const edited = editDraft(
    {
      ...draft,
      people: [
        ...draft.people,
        ...edits
          .filter((edit) => !draft.people.some((each) => overlaps(each, edit)))
          .map(({ start, end }) => ({ start, end, person: index, gender })),
      ],
    },
    edits,
  );
  return unsure ? { ...edited, flags: [...edited.flags, notHonoured(person)] } : edited;
}

function numberOf(participant: Participant): GrammaticalNumber {
  return participant === 'we' ? 'plural' : 'singular';
}

/** A plural verb is polite to one person unless the source shows that there are several. */
function numberOfYou(person: SteeredPerson, verb: Word): GrammaticalNumber {
  return /ți\b|ți$/.test(verb.text) && !/^(arăți|te |poți)/i.test(verb.text)
    ? person.number
    : 'singular';
}

interface Complement {
  number: GrammaticalNumber;
  inflect(gender: Gender, number: GrammaticalNumber): string;
}

function readComplement({ text }: Word, language: Romanian): Complement | undefined {
  const adjective = readAdjective(text);
  if (adjective) {
    return { ...adjective, inflect: (gender, number) => adjective.inflect({ gender, number }) };
  }
  const noun = language
    .readingsOf(text)
    .find(({ features }) => features.case === 'direct' && !features.definite);
  if (!noun || text !== text.toLowerCase()) return undefined;
  const { pair, features } = noun;
  return {
    number: features.number,
    inflect: (gender) => (pair[gender].withoutTitle ?? pair[gender]).form(features),
  };
}
