import type { Place } from '../people/analysis';
import { overlaps, sliceSpan, splice, type Replacement, type Span } from '../text/span';

/** Something wrong in a translation. The span and the edits count in the target. */
export interface Problem extends Span {
  /**
   * `gender` contradicts the source, a tag, a decision or a voice; `agreement` its own sentence;
   * `drift` the same person elsewhere in the translation; `address` the form of address.
   */
  kind: 'gender' | 'agreement' | 'drift' | 'address';
  /** It names the evidence. */
  message: string;
  /** Ascending, and empty if no fix is known. Those of different problems never overlap. */
  fix: Replacement[];
  /** False where the source only makes the gender likely. Such a fix is never applied unasked. */
  sure: boolean;
  /** The words of the source that show the gender. */
  evidence?: Place;
}

/** Why a person or a party must have a gender or a form of address. */
export interface Demand<Value> extends Pick<Problem, 'kind' | 'sure' | 'evidence'> {
  value: Value;
  /** It follows "but", and ends in a full stop. */
  reason: string;
  /** A tag, a decision or a voice asks for it. */
  isChosen?: boolean;
}

export function problemOf(
  text: string,
  { start, end, shows, flip }: Span & { shows: string; flip: readonly Replacement[] },
  { kind, sure, evidence, reason }: Demand<string>,
): Problem {
  const words = sliceSpan(text, { start, end });
  const fix = flip.toSorted((a, b) => a.start - b.start);
  const message = `“${words}” is ${shows}, but ${reason}${adviceOf(text, fix)}`;
  return { start, end, kind, message, fix, sure, ...(evidence && { evidence }) };
}

/** The new words of a fix, with "…" for what lies between them. */
function wordsOfFix(text: string, fix: readonly Replacement[]): string {
  return fix
    .map((edit, index) => {
      const gap = text.slice(fix[index - 1]?.end ?? edit.start, edit.start);
      return (gap.trim().includes(' ') ? ' … ' : gap) + edit.text;
    })
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}

function adviceOf(text: string, fix: readonly Replacement[]): string {
  return fix.length > 0 ? ` Write “${wordsOfFix(text, fix)}”.` : '';
}

/** An earlier problem keeps the words that a later one would also change. In the text's order. */
export function withoutClashes(problems: readonly Problem[]): Problem[] {
  const kept: Problem[] = [];
  const taken: Span[] = [];
  for (const problem of problems) {
    const fix = problem.fix.filter((edit) => !taken.some((each) => overlaps(each, edit)));
    if (fix.length === 0 && problem.fix.length > 0) continue;
    kept.push({ ...problem, fix });
    taken.push(...fix);
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** The text with every sure problem mended. */
export function applyFixes(text: string, problems: readonly Problem[]): string {
  return splice(
    text,
    problems.flatMap(({ sure, fix }) => (sure ? fix : [])),
  );
}
