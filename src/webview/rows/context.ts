import type { GenderChoice } from '../../core/gender';
import type { Run } from '../../protocol/preview';
import type { TargetEditor } from '../editing/editor';
import type { ShownPerson, VariantsAnswer } from '../messages';
import { drawRuns } from './runs';

export interface RowContext {
  /** In the document. An edit without a sentence has none. */
  number?: number;
  /** Among the rows that are listed, from 0. */
  index: number;
  /** Only the current row takes part in the order of the Tab key. */
  isCurrent: boolean;
  language: string;
  /** Set while the variants of one of this row's people are open. */
  question?: VariantsAnswer;
  /** Each of these makes the row the current one. */
  editor(): TargetEditor;
  toggleVariants(person: number): void;
  choose(person: number, choice: GenderChoice): void;
}

export function drawTarget(
  runs: readonly Run[],
  people: readonly ShownPerson[],
  { language }: RowContext,
): HTMLElement {
  return Object.assign(drawRuns(runs, people), { lang: language });
}
