import { isSameText } from '../formats/document';
import type { RichText } from '../text/rich-text';
import type { PlannedSentence, TranslatedSentence } from '../translation/sentence';
import { toRichText, type Piece } from './codes';
import type { Edit } from './edit';
import { lossFlags, type TargetFlag } from './flags';
import { genderChanges } from './genders';
import { matchEdits } from './match';
import { resolveNotation } from './resolve';
import { planUnits, type Unit } from './units';

/** What there is to choose from for one unit. */
export interface Candidates {
  /** Newest first. */
  edits: readonly Edit[];
  memory?: TranslatedSentence;
  machine?: TranslatedSentence;
}

/** A unit and the target that it has. */
export interface Settled extends Unit, Pick<TranslatedSentence, 'people' | 'unset'> {
  candidates: Candidates;
  origin: 'locked' | 'edit' | 'file' | 'memory' | 'machine';
  /** Missing while the machine has not answered, and for a locked segment that has none. */
  target?: RichText;
  /** An edit as it was typed, also where its pairs of codes are broken. */
  typed?: Piece[];
  /** A person has approved this target, for this source and these genders. */
  confirmed: boolean;
  /** The edit was made for another source or other genders. */
  outdated?: boolean;
  /** Its job must go to the model, and the answer to `withMachine`. */
  needsMachine: boolean;
  flags: TargetFlag[];
}

/** An exact match from a translation memory, in the markup of the sentence's source. */
export type Recall = (sentence: PlannedSentence) => TranslatedSentence | undefined;

interface Sources {
  edits?: readonly Edit[];
  recall?: Recall;
}

const NONE: readonly Edit[] = [];

const CONFLICT: TargetFlag = {
  kind: 'conflict',
  message: 'This sentence has two edits, as from two windows. The later one is used.',
};

/** Every unit of a document, in order, and the edits that belong to none. */
export function settleDocument(
  document: Parameters<typeof planUnits>[0],
  analysis: Parameters<typeof planUnits>[1],
  sources: Sources = {},
): { settled: Settled[]; orphans: Edit[] } {
  const units = planUnits(document, analysis);
  const { candidatesOf, orphans } = gatherCandidates(units, sources);
  return { settled: units.map((unit) => settle(unit, candidatesOf(unit))), orphans };
}

/** What people have written for each unit, and the edits that belong to none. */
export function gatherCandidates(units: readonly Unit[], { edits = NONE, recall }: Sources) {
  const matches = matchEdits(units, edits);
  const candidatesOf = (unit: Unit): Candidates => ({
    edits: matches.edits.get(unit) ?? NONE,
    memory: unit.existing || unit.locked ? undefined : recall?.(unit),
    machine: undefined,
  });
  return { candidatesOf, orphans: matches.orphans };
}

export function withMachine(settled: Settled, machine: TranslatedSentence): Settled {
  return settle(settled, { ...settled.candidates, machine });
}

/** The user's edit, else the file's own target, else a memory's match, else the machine's draft. */
export function settle(unit: Unit, candidates: Candidates): Settled {
  const { segment, span, job, mentions, sentences, source, codes, basis, existing, locked } = unit;
  const plain: Settled = {
    segment,
    span,
    job,
    mentions,
    sentences,
    source,
    codes,
    basis,
    existing,
    locked,
    candidates,
    origin: 'machine',
    target: undefined,
    confirmed: false,
    needsMachine: false,
    people: [],
    flags: [],
    unset: undefined,
  };
  const [edit] = candidates.edits;
  const draft = candidates.memory ?? candidates.machine;
  if (locked) return { ...plain, origin: 'locked', target: existing };
  if (edit) return Object.assign(plain, fromEdit(unit, edit, candidates.edits, draft));
  if (existing) {
    return { ...plain, origin: 'file', target: existing, confirmed: existing.state !== 'draft' };
  }
  const origin = candidates.memory ? 'memory' : 'machine';
  return { ...plain, ...draft, origin, needsMachine: !draft };
}

function fromEdit(unit: Unit, edit: Edit, all: readonly Edit[], draft?: TranslatedSentence) {
  const typed = resolveNotation(edit.target, unit.codes);
  const target = toRichText(typed);
  const change = changeSince(edit, unit, draft !== undefined && isSameText(draft.target, target));
  const flags: TargetFlag[] = [
    ...(change ? [{ kind: 'changed' as const, message: change }] : []),
    ...(all.some((other) => other.target !== edit.target) ? [CONFLICT] : []),
    ...lossFlags(unit.job.source, target),
  ];
  const outdated = change !== undefined;
  return {
    origin: 'edit' as const,
    target,
    typed,
    flags,
    outdated,
    confirmed: edit.confirmed === true && !outdated,
    needsMachine: outdated && !draft && !unit.existing,
  };
}

/** A new gender is no news to an edit that already says what the new draft says. */
function changeSince(edit: Edit, { basis }: Unit, equalsDraft: boolean): string | undefined {
  if (edit.source !== basis.source) return 'The source has changed since this was edited.';
  const changes = equalsDraft ? [] : genderChanges(edit, basis);
  return changes.length > 0 ? `Since this was edited, ${changes.join(', and ')}.` : undefined;
}
