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

/** Reads a sheet of questions as a spreadsheet saved it again. Throws `InputError`. */
export function readAnswers(csv: string): Answer[] {
  const columnOf = (cells: readonly string[], name: keyof typeof COLUMNS) =>
    cells.findIndex((cell) => COLUMNS[name].test(nameKeyOf(cell)));
  const table = readTable(
    csv,
    (cells) =>
      columnOf(cells, 'answer') >= 0 &&
      (['id', 'person', 'context'] as const).some((name) => columnOf(cells, name) >= 0),
  );
  if (!table) {
    throw new InputError(
      'No row has the headings "Answer" and "ID" or "Person". Import the sheet of questions that Genus exported, saved as CSV.',
    );
  }
  return table.rows.flatMap(({ line, cells }) => {
    // The apostrophe that kept a cell from being a formula.
    const cell = (name: keyof typeof COLUMNS) =>
      (cells[columnOf(table.header, name)] ?? '').replace(/^'/, '');
    const written = cell('answer');
    if (!written || cell('id').toLowerCase() === 'id') return [];
    const words = nameKeyOf(written.replace(/[!"“”]/g, ''));
    const [ruling] = RULINGS.find(([, pattern]) => pattern.test(words)) ?? [];
    const [id, person, context] = [cell('id').toLowerCase(), cell('person'), cell('context')];
    return { line, written, ruling, id, person, context, file: cell('file') };
  });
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
