import type { SourceDocument } from '../../formats/segment';
import { shiftSpan, sliceSpan } from '../../text/span';
import type { VoicedAnalysis } from '../../voices/binder';
import { findPartyWord } from '../../voices/english';
import { quotedInSegment, withoutQuoted } from '../../voices/quoted';
import { PARTIES, type Party } from '../../voices/voices';
import type { Place, Speaker } from '../analysis';
import { append } from '../collections';

/** The first "I", "me" or "my" in each of a speaker's segments. */
export function linesOfSpeaker({ segments }: SourceDocument, speaker: Speaker): Place[] {
  return speaker.segments.flatMap((index) => {
    const segment = segments[index];
    if (!segment || segment.locked) return [];
    const word = findPartyWord(withoutQuoted(segment.text, quotedInSegment(segment)), 'speaker');
    return word ? { segment: index, ...word } : [];
  });
}

/** For each party, the sentences that take their gender from the document's voices. */
export function linesOfParties(
  { segments }: SourceDocument,
  { voices, speakers, documentVoices }: VoicedAnalysis,
): Map<Party, Place[]> {
  const labelled = new Set(speakers.flatMap((speaker) => speaker.segments));
  const lines = new Map<Party, Place[]>();
  segments.forEach(({ text, sentences, locked }, segment) => {
    if (locked) return;
    sentences.forEach((sentence, position) => {
      const { parties = {}, quoted = [] } = voices[segment]?.[position] ?? {};
      for (const party of PARTIES) {
        if (parties[party] !== (documentVoices[party] ?? 'unset')) continue;
        if (party === 'speaker' && labelled.has(segment)) continue;
        const word = findPartyWord(withoutQuoted(sliceSpan(text, sentence), quoted), party);
        append(lines, party, { segment, ...(word ? shiftSpan(word, sentence.start) : sentence) });
      }
    });
  });
  return lines;
}
