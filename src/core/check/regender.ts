import type { Segment, SourceDocument } from '../formats/segment';
import { sliceSpan } from '../text/span';
import { quotedInSegment, withoutQuoted } from '../voices/quoted';
import type { Voices } from '../voices/voices';
import { shiftProblem, withoutClashes, type Problem } from './problem';
import type { Proofreader } from './proofreader';
import { voiceProblems } from './voice-problems';
import type { VoiceReading } from './voices';

/**
 * For each segment of a text in the target language, the words that go against the voices. A party
 * that is not set gives `drift` problems where it changes gender. Quoted speech is left alone.
 */
export function checkVoices(
  { segments, content }: Pick<SourceDocument, 'segments' | 'content'>,
  voices: Voices,
  proofreader: Proofreader,
): Problem[][] {
  const sentences = segments.flatMap((segment, index) => {
    if (segment.locked || isDialogue(segment, content)) return [];
    const own = withoutQuoted(segment.text, quotedInSegment(segment));
    return segment.sentences.map((span) => {
      const parties = proofreader
        .readVoices(sliceSpan(own, span))
        .map((sighting) => ({ ...sighting, set: voices[sighting.of] }));
      const text = sliceSpan(segment.text, span);
      const reading: VoiceReading = { text, voice: voiceOf(segment), parties, address: [] };
      return { index, span, reading };
    });
  });
  const found = voiceProblems(sentences.map(({ reading }) => reading));
  const problems = segments.map((): Problem[] => []);
  sentences.forEach(({ index, span }, at) => {
    const own = withoutClashes(found[at] ?? []);
    problems[index]?.push(...own.map((problem) => shiftProblem(problem, span.start)));
  });
  return problems;
}

/** Subtitles have many speakers, even where they name none. */
export function voiceOf({
  speaker,
  block,
}: Pick<Segment, 'speaker' | 'block'>): string | undefined {
  return speaker ?? (block === 'cue' ? undefined : '');
}

/** Prose sets speech off with a long dash, which plain text takes for a bullet. */
function isDialogue({ text, range, block }: Segment, content: string): boolean {
  const before = content.slice(Math.max(0, range.start - 2), range.start);
  return block !== 'cue' && (/^[—―]/.test(text) || /[—―]/.test(before));
}
