import type { Segment, SourceDocument } from '../formats/segment';
import { lazy } from '../lazy';
import type { Analysis, MarkedMention, Reading } from '../people/analysis';
import { segmentReaderFor } from '../people/segment-reader';
import type { Syntax } from '../people/syntax/phrase';
import type { ReadResource } from '../resources';
import { quotedInSegment, withoutQuoted } from './quoted';
import { findRoles } from './roles';
import { voicesOfSentences, type VoicedSegment } from './sentences';
import { createPartyReader, learnFromRoles, type PartyReadings } from './speakers';
import { type Party, type SentenceVoices, type Voices } from './voices';

export interface VoicedAnalysis extends Analysis {
  /** For each sentence of each segment; nothing where no voice can matter. */
  readonly voices: (SentenceVoices | undefined)[][];
  /** The mentions that name a party: "teacher" in "I am a teacher". */
  roles: ReadonlyMap<MarkedMention, Party>;
  /** What was given for the whole document. */
  documentVoices: Voices;
}

/** Gives a document's voices to its sentences, and to the people who are those voices. */
export type VoiceBinder = (
  document: SourceDocument,
  analysis: Analysis,
  voices: Voices,
) => VoicedAnalysis;

const PARTICIPANT = /\b(?:i|me|my|we|us|our|you|your)(?:self|selves)?\b/i;

/** `ownRoles` are those that the analyser was given. */
export function createVoiceBinder(read: ReadResource, ownRoles?: readonly string[]): VoiceBinder {
  const parse = (segment: Segment): Syntax => {
    const reader = segmentReaderFor(read, ownRoles);
    return reader.parse(reader.select(segment));
  };
  return (document, given, voices) => {
    const bySegment = document.segments.map((): MarkedMention[] => []);
    for (const mention of given.mentions) bySegment[mention.segment]?.push(mention);
    const segments = document.segments.map((segment, index): VoicedSegment => {
      const quoted = quotedInSegment(segment);
      const own = withoutQuoted(segment.text, quoted);
      const mentions = (bySegment[index] ?? []).filter(({ start }) => own[start] !== '”');
      const syntax = mentions.length > 0 && PARTICIPANT.test(own) ? parse(segment) : undefined;
      return { segment, quoted, own, roles: [...findRoles(segment, mentions, syntax)] };
    });
    const roles = segments.flatMap((each) => each.roles);
    const speakers = learnFromRoles(given, segments);
    const parties = segments.map(createPartyReader(speakers, voices));
    const { analysis, latest } = settleRoles({ ...given, speakers }, roles, parties);
    const voicesOf = (index: number): Voices => {
      const { speaker, addressee } = parties[index] ?? {};
      return { ...voices, speaker: speaker?.gender, addressee: addressee?.gender };
    };
    const current = ([mention, party]: [MarkedMention, Party]): [MarkedMention, Party] => [
      latest(mention),
      party,
    ];
    // Marks do not need them, so a keystroke does not pay for them.
    const bySentence = lazy(() =>
      segments.map((each, index) =>
        voicesOfSentences({ ...each, roles: each.roles.map(current) }, voicesOf(index), parse),
      ),
    );
    return {
      ...analysis,
      roles: new Map(roles.map(current)),
      documentVoices: voices,
      get voices() {
        return bySentence();
      },
    };
  };
}

/**
 * A speaker's gender holds where others mention them. A voice outranks inference, but not a tag, a
 * decision, or a word such as "mother".
 */
function settleRoles(
  analysis: Analysis,
  roles: readonly [MarkedMention, Party][],
  parties: readonly PartyReadings[],
) {
  const settled = new Map<MarkedMention, MarkedMention>();
  const latest = (mention: MarkedMention) => settled.get(mention) ?? mention;
  const people = [...analysis.people];
  const settle = (index: number, reading: Reading) => {
    const person = people[index];
    if (!person) return;
    for (const mention of analysis.people[index]?.mentions ?? []) {
      if (!isFixed(mention)) settled.set(mention, { ...mention, ...reading, generic: false });
    }
    people[index] = { ...person, ...reading, mentions: person.mentions.map(latest) };
  };
  for (const { person, gender, sure, confidence, evidence } of analysis.speakers) {
    const isOpen = person !== undefined && people[person]?.mentions.some((each) => !each.sure);
    if (isOpen && sure) settle(person, { gender, sure, confidence, evidence });
  }
  for (const [role, party] of roles) {
    const reading = parties[role.segment]?.[party];
    if (!reading || settled.has(role) || isFixed(role)) continue;
    if (!role.sure || reading.confidence === 1) settle(role.person, reading);
  }
  const conflicts = analysis.conflicts.map((each) => ({ ...each, mention: latest(each.mention) }));
  return {
    analysis: { ...analysis, mentions: analysis.mentions.map(latest), people, conflicts },
    latest,
  };
}

function isFixed({ sure, evidence, kind, ownGender }: MarkedMention): boolean {
  if (kind !== 'name' && ownGender) return true;
  return sure && evidence.some((each) => /^(?:tag|decision|noun|title)$/.test(each.kind));
}
