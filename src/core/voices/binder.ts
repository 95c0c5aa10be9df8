import type { Segment, SourceDocument } from '../formats/segment';
import type { Gender } from '../gender';
import type { Analysis, MarkedMention, Reading } from '../people/analysis';
import { createSegmentReader, type SegmentReader } from '../people/segment-reader';
import type { Syntax } from '../people/syntax/phrase';
import type { ReadResource } from '../resources';
import { quotedInSegment, withoutQuoted } from './quoted';
import { findRoles } from './roles';
import { voicesOfSentences, type VoicedSegment } from './sentences';
import { PARTY_NAMES, type Party, type SentenceVoices, type Voices } from './voices';

export interface VoicedAnalysis extends Analysis {
  /** For each sentence of each segment; nothing where no voice can matter. */
  voices: (SentenceVoices | undefined)[][];
  /** The mentions that name a party: "teacher" in "I am a teacher". */
  roles: ReadonlyMap<MarkedMention, Party>;
}

/** Gives a document's voices to its sentences, and to the people who are those voices. */
export type VoiceBinder = (
  document: SourceDocument,
  analysis: Analysis,
  voices: Voices,
) => VoicedAnalysis;

const PARTICIPANT = /\b(?:i|me|my|we|us|our|you|your)(?:self|selves)?\b/i;

export function createVoiceBinder(read: ReadResource): VoiceBinder {
  let reader: SegmentReader | undefined;
  const parse = (segment: Segment): Syntax => {
    reader ??= createSegmentReader(read);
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
    const { analysis, latest } = settleRoles(given, roles, voices);
    const current = ([mention, party]: [MarkedMention, Party]): [MarkedMention, Party] => [
      latest(mention),
      party,
    ];
    return {
      ...analysis,
      roles: new Map(roles.map(current)),
      voices: segments.map((each) =>
        voicesOfSentences({ ...each, roles: each.roles.map(current) }, voices, parse),
      ),
    };
  };
}

/** A voice outranks inference, but not a tag, a decision, or a word such as "mother". */
function settleRoles(analysis: Analysis, roles: readonly [MarkedMention, Party][], voices: Voices) {
  const settled = new Map<MarkedMention, MarkedMention>();
  const latest = (mention: MarkedMention) => settled.get(mention) ?? mention;
  const people = [...analysis.people];
  for (const [role, party] of roles) {
    const [gender, person] = [voices[party], people[role.person]];
    if (!gender || !person || settled.has(role) || isFixed(role)) continue;
    const reading = readingOf(party, gender);
    for (const mention of analysis.people[role.person]?.mentions ?? []) {
      if (!isFixed(mention)) settled.set(mention, { ...mention, ...reading, generic: false });
    }
    people[role.person] = { ...person, ...reading, mentions: person.mentions.map(latest) };
  }
  const conflicts = analysis.conflicts.map((each) => ({ ...each, mention: latest(each.mention) }));
  return { analysis: { mentions: analysis.mentions.map(latest), people, conflicts }, latest };
}

function isFixed({ sure, evidence, kind, ownGender }: MarkedMention): boolean {
  if (kind !== 'name' && ownGender) return true;
  return sure && evidence.some((each) => /^(?:tag|decision|noun|title)$/.test(each.kind));
}

function readingOf(party: Party, gender: Gender): Reading {
  const explanation = `The gender of ${PARTY_NAMES[party]} is set to ${gender}.`;
  const evidence = [{ kind: 'decision' as const, gender, explanation, confidence: 1 }];
  return { gender, sure: true, confidence: 1, evidence };
}
