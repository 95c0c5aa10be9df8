import type { Problem } from '../../core/check/problem';
import { piecesOf } from '../../core/edits/codes';
import type { Edit } from '../../core/edits/edit';
import { lossFlags } from '../../core/edits/flags';
import { textOfNotation } from '../../core/edits/notation';
import { resolveNotation } from '../../core/edits/resolve';
import type { Settled } from '../../core/edits/settle';
import type { TermUse } from '../../core/glossary/glossary';
import type { RichText } from '../../core/text/rich-text';
import type { Span } from '../../core/text/span';
import { rewrite } from '../../core/translation/rewrite';
import type { TranslatedSentence } from '../../core/translation/sentence';
import { isKept } from '../../protocol/kept-rows';
import type {
  KeptRows,
  PreviewRow,
  RowEdit,
  RowFlag,
  RowStatus,
  Run,
} from '../../protocol/preview';
import { differences } from './differences';
import type { Entry } from './entry';
import { runsOfNotation, toRuns, type Highlight } from './runs';
import type { Sheet } from './sheet';

/** Every row, for a client that has those of the sheet's forerunner. */
export function revisedRows(sheet: Sheet): (PreviewRow | KeptRows)[] {
  const rows: (PreviewRow | KeptRows)[] = [];
  for (const entry of sheet.entries) {
    const { sameAs } = entry;
    const last = rows.at(-1);
    const run = last && isKept(last) ? last : undefined;
    if (!sameAs) rows.push(rowOf(sheet, entry));
    else if (run?.linesDown === sameAs.linesDown && run.from + run.count === sameAs.index)
      run.count++;
    else rows.push({ from: sameAs.index, count: 1, linesDown: sameAs.linesDown });
  }
  return rows;
}

export function rowsOf(sheet: Sheet, entries: readonly Entry[]): PreviewRow[] {
  return [...new Set(entries)].map((entry) => rowOf(sheet, entry));
}

function rowOf(sheet: Sheet, entry: Entry): PreviewRow {
  const { snapshot } = sheet;
  const { id, range, peopleRanges, settled } = entry;
  const terms = termsOf(sheet, entry);
  const { job, mentions, basis, existing, locked } = settled;
  const {
    block = 'paragraph',
    key,
    notes,
    speaker,
  } = snapshot.source.segments[settled.segment] ?? {};
  const startsBlock = basis.sentence === 0;
  const [edit] = settled.candidates.edits;
  const isReworded = edit && edit.source !== basis.source;
  return {
    id,
    range,
    block,
    startsBlock,
    basis,
    status: statusOf(settled),
    ...(startsBlock && { key, notes, speaker }),
    source: toRuns(settled.source, [
      ...job.people.map(({ start, end }, person) => ({ start, end, person })),
      ...(isReworded ? differences(job.source.text, textOfNotation(edit.source)) : []),
      ...terms.flatMap((term) => termHighlight(term, term.source)),
    ]),
    target: targetOf(entry, terms),
    people: mentions.map((mention, person) => ({
      text: mention.text,
      range: peopleRanges[person] ?? range,
      gender: mention.gender,
      undecided: job.people[person]?.undecided ?? false,
    })),
    flags: flagsOf(entry, terms),
    edit: edit && editOf(settled, edit),
    ...((existing || locked) && { isInFile: true }),
  };
}

export function orphanRowOf(edit: Edit): PreviewRow {
  const { id, saved, key, source, target } = edit;
  const nowhere = { line: 0, character: 0 };
  return {
    ...{ id: `edit ${id}`, range: { start: nowhere, end: nowhere }, key, basis: edit },
    ...{ block: 'paragraph', startsBlock: true, status: 'orphan', people: [], flags: [] },
    source: runsOfNotation(source),
    target: runsOfNotation(target),
    edit: { revisions: [{ id, saved }] },
  };
}

export function isFlagged(sheet: Sheet, entry: Entry): boolean {
  return flagsOf(entry, termsOf(sheet, entry)).length > 0;
}

function termsOf({ aids }: Sheet, { settled: { job, target, locked } }: Entry): TermUse[] {
  return locked ? [] : aids.glossary.termsIn(job.source.text, target?.text);
}

function termHighlight({ wanted, note }: TermUse, span?: Span): Highlight[] {
  const hint = [`Glossary: ${wanted.join(', ')}`, note].filter(Boolean).join('\n');
  return span ? [{ ...span, emphasis: 'term', hint }] : [];
}

function flagsOf({ settled, remarks, problems }: Entry, terms: readonly TermUse[]): RowFlag[] {
  const { origin, job, target } = settled;
  return [
    ...settled.flags,
    ...(origin === 'file' && target ? lossFlags(job.source, target) : []),
    ...problems.map((problem) => toFlag(problem, settled)),
    ...terms.flatMap(({ problem: message }) => (message ? [{ kind: 'term', message }] : [])),
    ...remarks.map((message) => ({ kind: 'format', message })),
  ];
}

/** A draft, with its people and the words in which it differs from another text. */
export function draftRuns({ codes }: Settled, draft: TranslatedSentence, other?: string): Run[] {
  const differing = other === undefined ? [] : differences(draft.target.text, other);
  return toRuns(piecesOf(draft.target, codes), [...draft.people, ...differing]);
}

function statusOf({ origin, target, confirmed }: Settled): RowStatus {
  if (origin === 'edit') return confirmed ? 'confirmed' : 'edited';
  if (origin === 'file') return confirmed ? 'translated' : 'draft';
  return target || origin === 'locked' ? origin : 'waiting';
}

function targetOf(
  { settled, problems, earlierDraft }: Entry,
  terms: readonly TermUse[],
): Run[] | undefined {
  const { target, typed, codes, origin, people } = settled;
  if (!target) return undefined;
  const isDraft = origin === 'machine' || origin === 'memory';
  const highlights: Highlight[] = [
    ...people,
    ...problems.map(({ start, end }) => ({ start, end, emphasis: 'problem' as const })),
    ...(isDraft && earlierDraft ? differences(target.text, earlierDraft) : []),
    ...terms.flatMap((term) => termHighlight(term, term.target)),
  ];
  return toRuns(typed ?? piecesOf(target, codes), highlights);
}

function editOf(settled: Settled, shown: Edit): RowEdit {
  const { candidates, outdated, codes, basis, target } = settled;
  const revisionOf = ({ id, saved }: Edit) => ({ id, saved });
  const isSame = (edit: Edit) => edit.target === shown.target;
  const rivals = candidates.edits
    .filter((edit) => !isSame(edit))
    .map((edit) => ({
      revision: revisionOf(edit),
      target: toRuns(
        resolveNotation(edit.target, codes),
        differences(textOfNotation(edit.target), target?.text ?? ''),
      ),
    }));
  const draft = candidates.memory ?? candidates.machine;
  const { source, segment, key, sentence, before, after, people, voices, lookalike = 0 } = shown;
  return {
    revisions: candidates.edits.filter(isSame).map(revisionOf),
    ...(rivals.length > 0 && { rivals }),
    ...(outdated && {
      madeFor: { source, segment, key, sentence, before, after, people, voices, lookalike },
      earlierSource: source === basis.source ? undefined : runsOfNotation(source),
      draft: draft && draftRuns(settled, draft, target?.text),
    }),
  };
}

function toFlag({ kind, message, fix }: Problem, { target, codes }: Settled): RowFlag {
  const flag = { kind: kind === 'drift' ? 'gender' : kind, message };
  if (!target || fix.length === 0) return flag;
  const { text, forward } = rewrite(target.text, fix);
  const wrappers = target.wrappers.map((wrapper) => ({ ...wrapper, ...forward(wrapper) }));
  const mended: RichText = { text, atoms: target.atoms, wrappers };
  return { ...flag, fix: toRuns(piecesOf(mended, codes)) };
}
