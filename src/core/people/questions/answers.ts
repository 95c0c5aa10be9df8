import { InputError } from '../../errors';
import { readTable } from '../../tables/read-table';
import type { Ruling } from '../decisions';
import { nameKeyOf } from '../english/spelling';
import { MARKS } from './questions';

/** A row of the sheet in which the client wrote something. */
export interface Answer {
  line: number;
  written: string;
  /** Missing where the words are no answer that Genus knows. */
  ruling?: Ruling;
  id: string;
  person: string;
  context: string;
  file: string;
}

/** "B" is missing on purpose: it may be "both", or Romanian "bărbat". */
const WORDS: Record<Ruling, string> = {
  feminine:
    'f|fem|female|feminine|woman|women|girl|lady|she|her|she/her|mrs|ms|miss|feminin|feminina|femeie|femei|fata|doamna|ea|महिला|स्त्री|स्त्रीलिंग|औरत',
  masculine:
    'm|masc|male|masculine|man|men|boy|gentleman|he|him|he/him|mr|masculin|barbat|barbati|b\\?rbat|baiat|domn|domnul|el|पुरुष|पुल्लिंग|आदमी',
  both: 'both|both forms|either|f ?/ ?m|m ?/ ?f|ambele|ambele forme|दोनों',
  generic: 'generic|anybody|anyone|nobody in particular|oricine',
  'not-a-person': 'not a person|nu e o persoana|nu este o persoana',
};
const RULINGS = Object.entries(WORDS).map(
  ([ruling, words]) =>
    [ruling as Ruling, new RegExp(`^(?:an? |o |un )?(?:${withoutMarks(words)})$`)] as const,
);

const COLUMNS = {
  answer: /^(?:answer|raspuns|gender|gen|sex)\b/,
  id: /^id$/,
  person: /^(?:person|persoana)$/,
  context: /^context$/,
  file: /^(?:file|fisier)$/,
};

type Column = keyof typeof COLUMNS;

/** The ID that ends a row which was never split into columns, and what was typed after it. */
const UNSPLIT_ROW = /,"?(?<id>[psv]-\w+)"?\t(?<written>.*)$/s;

/** Reads a sheet of questions as a spreadsheet saved it again. Throws `InputError`. */
export function readAnswers(csv: string): Answer[] {
  return (readUnsplit(csv) ?? readColumns(csv))
    .filter(({ written, id }) => written && id !== 'id')
    .map((answer) => {
      const words = nameKeyOf(answer.written.replace(/[!"“”]/g, ''));
      return { ...answer, ruling: RULINGS.find(([, pattern]) => pattern.test(words))?.[0] };
    });
}

function readColumns(csv: string): Answer[] {
  const table = readTable(csv, isHeader);
  if (!table) {
    throw new InputError(
      'No row has the headings "Answer" and "ID" or "Person". Import the sheet of questions that Genus exported, saved as CSV.',
    );
  }
  return table.rows.map(({ line, cells }) => {
    // The apostrophe is the one that kept a cell from being a formula.
    const cell = (name: Column) => (cells[columnOf(table.header, name)] ?? '').replace(/^'/, '');
    const [id, person, context] = [cell('id').toLowerCase(), cell('person'), cell('context')];
    return { line, written: cell('answer'), id, person, context, file: cell('file') };
  });
}

/** An Excel that expects semicolons shows each row in one cell, and the client answers beside it. */
function readUnsplit(csv: string): Answer[] | undefined {
  const table = readTable(csv, ([first = '']) => isHeader(first.replaceAll('"', '').split(',')));
  return table?.rows.map(({ line, cells }) => {
    const { id = '', written = '' } = UNSPLIT_ROW.exec(cells.join('\t'))?.groups ?? {};
    const [person = ''] = cells[0]?.split(',') ?? [];
    return { line, written: written.trim(), id, person, context: '', file: '' };
  });
}

function isHeader(cells: readonly string[]): boolean {
  const has = (name: Column) => columnOf(cells, name) >= 0;
  return has('answer') && (has('id') || has('person') || has('context'));
}

function columnOf(cells: readonly string[], name: Column): number {
  return cells.findIndex((cell) => COLUMNS[name].test(nameKeyOf(cell)));
}

/** The sentence of an answer, and the marked words in it. */
export function splitContext(
  context: string,
): { before: string; words: string; after: string } | undefined {
  const [open, close] = [context.indexOf(MARKS[0]), context.lastIndexOf(MARKS[1])];
  if (open < 0 || close < open) return undefined;
  const words = context.slice(open + MARKS[0].length, close);
  return { before: context.slice(0, open), words, after: context.slice(close + MARKS[1].length) };
}

function withoutMarks(pattern: string): string {
  return pattern.normalize('NFD').replace(/\p{M}/gu, '');
}
