import type { Gender } from '../gender';
import type { Analysis, MarkedMention, Reading, Speaker } from '../people/analysis';
import { append, only } from '../people/collections';
import { CONFIDENCE } from '../people/confidence';
import { noteSays } from '../people/cues/note-cues';
import { statementOn, statementsIn } from '../people/cues/notes';
import { readingOf } from '../people/speakers';
import { capitalise } from '../text/capitalise';
import type { VoicedSegment } from './sentences';
import { PARTIES, PARTY_NAMES, type Party, type Voices } from './voices';

/** Who "I", "we" and "you" are in one segment, and how that is known. */
export type PartyReadings = Partial<Record<Party, Reading & { gender: Gender }>>;

/** "I am her mother" shows the gender of whoever says it. */
export function learnFromRoles(
  { speakers }: Analysis,
  segments: readonly VoicedSegment[],
): Speaker[] {
  return speakers.map((speaker) => {
    if (speaker.sure) return speaker;
    const shown = new Map<string, MarkedMention[]>();
    for (const [mention, party] of speaker.segments.flatMap(
      (each) => segments[each]?.roles ?? [],
    )) {
      if (party === 'speaker' && mention.sure && mention.kind !== 'participant') {
        append(shown, mention.gender, mention);
      }
    }
    const [role] = shown.get(only([...shown.keys()]) ?? '') ?? [];
    const [reason] = role?.evidence ?? [];
    if (!role || !reason || role.gender === 'both') return speaker;
    const { segment, start, end, text } = role;
    const explanation = `The speaker calls themself “${text}”. ${reason.explanation}`;
    return { ...speaker, ...readingOf({ ...reason, place: { segment, start, end }, explanation }) };
  });
}

/** The document's voices speak for a named speaker only while that one's gender is not sure. */
export function createPartyReader(speakers: readonly Speaker[], voices: Voices) {
  const speakerAt = new Map(speakers.flatMap((each) => each.segments.map((at) => [at, each])));
  const set: PartyReadings = Object.fromEntries(
    PARTIES.flatMap((party) =>
      voices[party] ? [[party, readingOfVoice(party, voices[party])]] : [],
    ),
  );
  return ({ segment }: VoicedSegment, index: number): PartyReadings => {
    const speaker = speakerAt.get(index);
    if (!speaker && !segment.notes) return set;
    const statements = statementsIn(segment);
    const noted = (party: Party) => {
      const { gender, words = '' } = statementOn(statements, [party]) ?? {};
      const explanation = `${capitalise(noteSays(words))}.`;
      const confidence = CONFIDENCE.unrivalled;
      return gender && { ...readingOf({ kind: 'note', gender, confidence, explanation }), gender };
    };
    const own = speaker && asParty(speaker);
    return {
      ...set,
      speaker: (own?.sure ? own : undefined) ?? set.speaker ?? noted('speaker') ?? own,
      addressee: set.addressee ?? noted('addressee'),
    };
  };
}

export function readingOfVoice(party: Party, gender: Gender): Reading & { gender: Gender } {
  const explanation = `The gender of ${PARTY_NAMES[party]} is set to ${gender}.`;
  return { ...readingOf({ kind: 'decision', gender, explanation, confidence: 1 }), gender };
}

function asParty({ names, gender, sure, confidence, evidence }: Speaker): PartyReadings['speaker'] {
  if (gender !== 'feminine' && gender !== 'masculine') return undefined;
  const said = evidence.map((each) => ({
    ...each,
    explanation: `“${names[0]}” says this. ${each.explanation}`,
  }));
  return { gender, sure, confidence, evidence: said };
}
