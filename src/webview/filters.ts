import type { RowStatus, Run } from '../protocol/preview';
import type { ShownRow } from './messages';

export const STATUS_NAMES: Record<RowStatus, string> = {
  waiting: 'Not translated',
  machine: 'Machine draft',
  memory: 'From the memory',
  draft: 'Draft in the file',
  translated: 'Translated in the file',
  edited: 'Edited',
  confirmed: 'Confirmed',
  locked: 'Locked',
  orphan: 'Edit without a sentence',
};

const FLAG_NAMES = {
  undecided: 'Open gender question',
  changed: 'Changed since edited',
  conflict: 'Edited twice',
  markup: 'Placeholders and tags',
  gender: 'Wrong gender',
  agreement: 'Agreement',
  address: 'Form of address',
  term: 'Glossary',
  format: 'Length and format',
  incomplete: 'Incomplete',
  untranslated: 'Left in English',
  spelling: 'Spelling',
};

/** Each filter's key and name, by heading. */
export const FILTERS: Record<string, Record<string, string>> = {
  '': { all: 'All', open: 'Not confirmed', flagged: 'Flagged' },
  Status: STATUS_NAMES,
  Flag: FLAG_NAMES,
};

/** Nobody has approved it yet, and somebody could. */
export function isOpen({ status }: ShownRow): boolean {
  return isEditable({ status }) && status !== 'confirmed' && status !== 'translated';
}

export function isEditable({ status }: Pick<ShownRow, 'status'>): boolean {
  return status !== 'locked' && status !== 'orphan';
}

export function needsAttention(row: ShownRow): boolean {
  return row.flags.length > 0 || hasQuestion(row);
}

/** The keys of the filters that show a row. */
export function filtersOf(row: ShownRow): Set<string> {
  return new Set([
    row.status,
    ...(row.status === 'orphan' ? [] : ['all']),
    ...(isOpen(row) ? ['open'] : []),
    ...(needsAttention(row) ? ['flagged'] : []),
    ...(hasQuestion(row) ? ['undecided'] : []),
    ...row.flags.map(({ kind }) => (kind === 'gender-not-honoured' ? 'gender' : kind)),
  ]);
}

/** Letter case and accents do not count. */
export function searchFor(words: string): (row: ShownRow) => boolean {
  const wanted = fold(words.trim());
  const textOf = (runs: Run[] = []) => runs.map(({ text }) => text).join('');
  return ({ source, target, key = '', speaker = '', notes = [] }) =>
    !wanted ||
    fold([textOf(source), textOf(target), key, speaker, ...notes].join('\n')).includes(wanted);
}

function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .toLowerCase();
}

function hasQuestion(row: ShownRow): boolean {
  return isOpen(row) && row.people.some(({ undecided }) => undecided);
}
