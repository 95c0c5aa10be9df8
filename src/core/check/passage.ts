import type { Segment, SourceDocument } from '../formats/segment';
import { splitSentences } from '../text/sentences';
import { sliceSpan, type Replacement, type Span } from '../text/span';
import { quotedInSegment } from '../voices/quoted';
import type { Problem } from './problem';

/** A block of text in the target language: a translation's segment, or a bilingual file's target. */
export interface Passage extends Pick<
  Segment,
  'text' | 'atoms' | 'sentences' | 'block' | 'key' | 'speaker'
> {
  /** Index into its own document's segments. */
  segment: number;
  /** Other people's words. */
  quoted(): Span[];
  toFileSpan(span: Span): Span;
  escape(text: string): string;
}

/** What a document holds in the target language. Locked segments are not ours to correct. */
export function passagesOf({ segments, content }: SourceDocument, isBilingual: boolean): Passage[] {
  return segments.flatMap((own, segment): Passage[] => {
    const { block, key, speaker, target, locked } = own;
    const prose = isBilingual ? target : own;
    if (!prose || locked) return [];
    const { text, atoms } = prose;
    // Prose sets speech off with a long dash, which plain text takes for a bullet.
    const margin = isBilingual
      ? ''
      : content.slice(Math.max(0, own.range.start - 2), own.range.start);
    const isDialogue = block !== 'cue' && (/^[—―]/.test(text) || /[—―]/.test(margin));
    return [
      {
        text,
        atoms,
        block,
        key,
        speaker,
        segment,
        sentences: isBilingual ? splitSentences(prose) : own.sentences,
        quoted: () =>
          isDialogue ? [{ start: 0, end: text.length }] : quotedInSegment({ ...own, text }),
        toFileSpan: (span) => prose.toFileSpan(span),
        escape: (words) => (isBilingual && target ? target.escape(words) : words),
      },
    ];
  });
}

/** The same problem in file offsets. `offset` is where its text starts in the passage. */
export function problemInFile(passage: Passage, offset: number, problem: Problem): Problem {
  const shifted = ({ start, end }: Span) => ({ start: start + offset, end: end + offset });
  const fix = problem.fix.flatMap((edit) => editsInFile(passage, { ...edit, ...shifted(edit) }));
  return { ...problem, ...passage.toFileSpan(shifted(problem)), fix };
}

/** Markup may stand inside a word, and must stay: only the letters around it are rewritten. */
function editsInFile(passage: Passage, whole: Replacement): Replacement[] {
  const edit = runsOf(passage, whole).length > 1 ? narrowed(passage.text, whole) : whole;
  return runsOf(passage, edit).map((run, index) => ({
    ...run,
    text: index === 0 ? passage.escape(edit.text) : '',
  }));
}

/** The stretches of the file behind a span, with no markup inside any. */
function runsOf(passage: Passage, { start, end }: Span): Span[] {
  const runs: Span[] = [];
  for (let at = start; at < end; at++) {
    const letter = passage.toFileSpan({ start: at, end: at + 1 });
    const last = runs.at(-1);
    if (last && letter.start <= last.end) last.end = Math.max(last.end, letter.end);
    else runs.push({ ...letter });
  }
  return runs.length > 0 ? runs : [passage.toFileSpan({ start, end })];
}

/** Without the letters that stay at either end, but for one to hang an insertion on. */
function narrowed(text: string, edit: Replacement): Replacement {
  const old = sliceSpan(text, edit);
  const most = Math.min(old.length - 1, edit.text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === edit.text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === edit.text.at(-1 - tail)) tail++;
  const middle = edit.text.slice(head, edit.text.length - tail);
  return { start: edit.start + head, end: edit.end - tail, text: middle };
}
