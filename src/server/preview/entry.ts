import type { Range } from 'vscode-languageserver';
import type { Problem } from '../../core/check/problem';
import type { Basis } from '../../core/edits/edit';
import { genderChanges } from '../../core/edits/genders';
import type { Candidates, Settled } from '../../core/edits/settle';
import type { Unit } from '../../core/edits/units';
import { isSameText } from '../../core/formats/document';
import type { Segment } from '../../core/formats/segment';
import { isSameData } from '../../core/same-data';

/** A row before it is drawn. */
export interface Entry {
  id: string;
  index: number;
  range: Range;
  /** One for each mention. */
  peopleRanges: Range[];
  settled: Settled;
  /** The draft from before the last change of a gender. */
  earlierDraft?: string;
  /** The format's, on the last sentence of a segment. */
  remarks: string[];
  problems: Problem[];
  /** Its words or genders have changed since the preview was opened. */
  isRevised: boolean;
  /** Set while it looks just as this row of the last version did. */
  sameAs?: { index: number; linesDown: number };
}

/** Whether all is the same that a target and its findings follow from. */
export function isSettledAlike(earlier: Settled, unit: Unit, candidates: Candidates): boolean {
  const [then, now] = [earlier.existing, unit.existing];
  const jobsOf = ({ sentences }: Unit) => sentences.map(({ job }) => job);
  return (
    earlier.locked === unit.locked &&
    earlier.candidates.memory === candidates.memory &&
    isSameData(earlier.job, unit.job) &&
    isSameData(earlier.candidates.edits, candidates.edits) &&
    (then && now ? then.state === now.state && isSameText(then, now) : then === now) &&
    (!(now ?? unit.locked) || isSameData(jobsOf(earlier), jobsOf(unit)))
  );
}

export function isSameContext(a: Segment | undefined, b: Segment | undefined): boolean {
  return a?.block === b?.block && a?.speaker === b?.speaker && isSameData(a?.notes, b?.notes);
}

/** Nothing unless the row and its people have all kept their columns. */
export function linesMoved(earlier: Entry, { range, peopleRanges }: Entry): number | undefined {
  const lines = range.start.line - earlier.range.start.line;
  const follows = (now: Range, then?: Range) =>
    now.start.character === then?.start.character &&
    now.end.character === then.end.character &&
    now.start.line === then.start.line + lines &&
    now.end.line === then.end.line + lines;
  const isRigid =
    follows(range, earlier.range) &&
    peopleRanges.every((each, index) => follows(each, earlier.peopleRanges[index]));
  return isRigid ? lines : undefined;
}

export function earlierDraftOf(earlier: Entry, basis: Basis): string | undefined {
  const { memory, machine } = earlier.settled.candidates;
  const hasChanged = genderChanges(earlier.settled.basis, basis).length > 0;
  return (hasChanged ? (memory ?? machine)?.target.text : undefined) ?? earlier.earlierDraft;
}
