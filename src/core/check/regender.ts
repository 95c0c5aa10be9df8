import type { Segment } from '../formats/segment';
import { sliceSpan } from '../text/span';
import { withoutQuoted } from '../voices/quoted';
import type { Voices } from '../voices/voices';
import { problemInFile, type Passage } from './passage';
import { withoutClashes, type Problem } from './problem';
import { forTexts, type Proofreader } from './proofreader';
import { voiceProblems } from './voice-problems';
import type { VoiceReading } from './voices';

/**
 * The words of a text in the target language that go against the voices, in file offsets. A party
 * that is not set gives `drift` problems where it changes gender. Quoted speech is left alone.
 */
export function checkVoices(
  passages: readonly Passage[],
  voices: Voices,
  general: Proofreader,
): Problem[] {
  const proofreader = forTexts(
    general,
    passages.map(({ text }) => text),
  );
  const sentences = passages.flatMap((passage) => {
    const own = withoutQuoted(passage.text, passage.quoted());
    return passage.sentences.map((span) => {
      const parties = proofreader
        .readVoices(sliceSpan(own, span))
        .map((sighting) => ({ ...sighting, set: voices[sighting.of] }));
      const text = sliceSpan(passage.text, span);
      const reading: VoiceReading = { text, voice: voiceOf(passage), parties, address: [] };
      return { passage, span, reading };
    });
  });
  const found = voiceProblems(sentences.map(({ reading }) => reading));
  return sentences.flatMap(({ passage, span }, index) =>
    withoutClashes(found[index] ?? []).map((each) => problemInFile(passage, span.start, each)),
  );
}

/** The problems whose fixes give the parties that are set their gender, and change nobody else. */
export function regender(...given: Parameters<typeof checkVoices>): Problem[] {
  return checkVoices(...given).filter(({ kind }) => kind === 'gender');
}

/** Subtitles have many speakers, even where they name none. */
export function voiceOf({
  speaker,
  block,
}: Pick<Segment, 'speaker' | 'block'>): string | undefined {
  return speaker ?? (block === 'cue' ? undefined : '');
}
