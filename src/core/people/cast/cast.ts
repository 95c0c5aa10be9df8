import type { SourceDocument } from '../../formats/segment';
import { capitalise } from '../../text/capitalise';
import type { VoicedAnalysis } from '../../voices/binder';
import { PARTIES, PARTY_NAMES, type Party } from '../../voices/voices';
import { readingOfVoice } from '../../voices/speakers';
import {
  isOpenQuestion,
  type MarkedMention,
  type Person,
  type Place,
  type Reading,
  type Speaker,
} from '../analysis';
import { append } from '../collections';
import { AMBIGUOUS } from '../inference';
import { idOfMention, idOfParty, idOfSpeaker } from './ids';
import { linesOfParties, linesOfSpeaker } from './lines';

/** Somebody whose gender is one choice: a person in the text, a speaker, or the document's "I". */
export interface CastMember extends Reading {
  /** The same while their first sentence, or their label, is. */
  id: string;
  label: string;
  mentions: MarkedMention[];
  speaker?: Speaker;
  party?: Party;
  /** Where a speaker or a party is "I", "we" or "you". */
  lines: Place[];
  /** `indifferent` where no word of the translation waits for a gender. */
  standing: 'open' | 'settled' | 'indifferent';
}

/** Everybody in a document: the speakers, the people in the text, then the voices. */
export function listCast(document: SourceDocument, analysis: VoicedAnalysis): CastMember[] {
  const { people, speakers, roles } = analysis;
  const taken = new Set(speakers.flatMap(({ person }) => person ?? []));
  const speakerAt = new Map(speakers.flatMap((each) => each.segments.map((at) => [at, each])));
  // Whoever says "I am a teacher" is that teacher.
  const rolesOf = new Map<Speaker | Party, MarkedMention[]>();
  for (const [{ person, segment }, party] of roles) {
    const mentions = people[person]?.mentions ?? [];
    const speaker = party === 'speaker' ? speakerAt.get(segment) : undefined;
    const isVoice = (each: MarkedMention) =>
      roles.get(each) === party && each.kind === 'noun' && !each.sure;
    if (taken.has(person) || !(speaker ?? mentions.every(isVoice))) continue;
    if (mentions.some(({ kind }) => kind === 'participant')) continue;
    taken.add(person);
    for (const mention of mentions) append(rolesOf, speaker ?? party, mention);
  }

  const speaking = speakers.map((speaker): CastMember => {
    const person = speaker.person === undefined ? undefined : people[speaker.person];
    const mentions = [...(person?.mentions ?? []), ...(rolesOf.get(speaker) ?? [])];
    const lines = linesOfSpeaker(document, speaker);
    const [label = ''] = speaker.names;
    const isOpen = (!speaker.sure && lines.length > 0) || mentions.some(isOpenQuestion);
    return {
      id: idOfSpeaker(label),
      label,
      speaker,
      lines,
      ...readingIn(speaker),
      mentions: mentions.sort((a, b) => a.segment - b.segment || a.start - b.start),
      standing: standingOf(isOpen, speaker.sure),
    };
  });
  const spokenOf = people.flatMap((person, index) =>
    taken.has(index) ? [] : memberOf(document, person),
  );
  const lines = linesOfParties(document, analysis);
  const voices = PARTIES.flatMap((party): CastMember[] => {
    const [own, gender] = [lines.get(party), analysis.documentVoices[party]];
    const mentions = rolesOf.get(party) ?? [];
    if (!own && mentions.length === 0) return [];
    const reading = gender ? readingOfVoice(party, gender) : AMBIGUOUS;
    const label = capitalise(PARTY_NAMES[party]);
    const standing = standingOf(!gender, true);
    return [
      { ...reading, id: idOfParty(party), label, party, mentions, lines: own ?? [], standing },
    ];
  });
  return [...speaking, ...spokenOf, ...voices];
}

function memberOf(document: SourceDocument, person: Person): CastMember[] {
  const { mentions, label } = person;
  const [first] = mentions;
  if (!first) return [];
  const standing = standingOf(
    mentions.some(isOpenQuestion),
    mentions.some(({ sure }) => sure),
  );
  const id = idOfMention(document, first);
  return [{ id, label, mentions, lines: [], standing, ...readingIn(person) }];
}

function standingOf(isOpen: boolean, isKnown: boolean): CastMember['standing'] {
  return isOpen ? 'open' : isKnown ? 'settled' : 'indifferent';
}

function readingIn({ gender, sure, confidence, evidence }: Reading): Reading {
  return { gender, sure, confidence, evidence };
}
