import { InputError } from '../errors';
import { parseJson } from '../stored-json';
import { readRows, readTable, type Row } from '../tables/read-table';
import { columnOf, isHeader, type Column } from './columns';
import { FORBIDDEN, type Role, type Term } from './term';

type Cells = (column: Column) => string[];

const KEEP = /^\W*(?:dnt|do not translate|don['’]t translate|not translated|nu se traduce)\b/i;
const YES = /^(?:y|yes|true|1|x|✓|da|dnt)$/i;
const NO = /^(?:n|no|false|0|nu)$/i;
const ROLE_FIELDS = ['english', 'masculine', 'feminine'] as const;

/** Without a header, the columns are the English, the translation and a note. */
export function readTermTable(text: string, language: string): Term[] {
  return rowsOf(text, language, ['source', 'target', 'note']).flatMap(({ cells }) =>
    toTerms(cells),
  );
}

/** A table, or the JSON list of the editor's setting. Every entry must have all three words. */
export function readRoles(text: string, language: string): Role[] {
  if (/^\s*[[{]/.test(text)) return readRoleList(text);
  const columns = ['source', 'masculine', 'feminine'] as const;
  return rowsOf(text, language, columns).flatMap(({ cells, line }) => {
    const words = columns.map((column) => cells(column)[0]);
    return words.some(Boolean) ? toRole(words, `row ${line}`) : [];
  });
}

function rowsOf(text: string, language: string, assumed: readonly Column[]) {
  const columnsOf = (cells: string[]) => cells.map((cell) => columnOf(cell, language));
  const { header, rows } = readTable(text, (cells) => isHeader(columnsOf(cells))) ?? {
    header: [...assumed],
    rows: withoutEmptyColumns(readRows(text, likeliestSeparator(text))),
  };
  const columns = columnsOf(header);
  // "Term" may be a key, where a later column is named for the language.
  const english = header.findIndex((cell) => /\beng?(?:lish)?(?![a-z])/i.test(cell));
  const first = columns.indexOf('source');
  if (columns[english] === 'source' && first < english) columns[first] = 'unknown';
  const isRepeated = (cells: string[]) => header.every((name, at) => name === (cells[at] ?? ''));
  return rows
    .filter(({ cells }) => !cells[0]?.startsWith('#') && !isRepeated(cells))
    .map(({ cells, line }) => ({
      line,
      cells: (column: Column) => cells.filter((cell, at) => cell && columns[at] === column),
    }));
}

/** With no header, only their order tells the columns apart. */
function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => used.has(at)) }));
}

/** The one on most lines. Terms and notes hold commas far more often than tabs. */
function likeliestSeparator(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split(/[\r\n]+/);
  const count = (separator: string) => lines.filter((line) => line.includes(separator)).length;
  return ['\t', ';', ',', '|'].reduce((best, each) => (count(each) > count(best) ? each : best));
}

function toTerms(cells: Cells): Term[] {
  const [masculine, feminine] = [cells('masculine')[0], cells('feminine')[0]];
  const note = cells('note').join(' ');
  const isForbidden = cells('status').some((cell) => FORBIDDEN.test(cell));
  const keep =
    cells('keep').some((cell) => YES.test(cell)) ||
    cells('translatable').some((cell) => NO.test(cell)) ||
    [...cells('target'), ...cells('note')].some((cell) => KEEP.test(cell));
  return cells('source')
    .flatMap((cell) => cell.split(/[;|\n]/))
    .flatMap((written) => {
      const source = withoutRemark(written.trim());
      const listed = (column: Column) => cells(column).flatMap((cell) => choicesIn(cell, source));
      const given = (['target', 'masculine', 'feminine'] as const).flatMap(listed);
      const targets = keep ? [source] : isForbidden ? [] : given;
      const man = masculine ?? targets[0];
      const [partOfSpeech] = cells('partOfSpeech');
      const forbidden = [...listed('forbidden'), ...(isForbidden ? given : [])];
      const term: Term = {
        ...{ source, targets },
        ...(forbidden.length > 0 && { forbidden }),
        ...(keep && { keep }),
        ...(!keep && man && feminine && { forms: { masculine: man, feminine } }),
        ...(partOfSpeech && { partOfSpeech }),
        ...(note && { note }),
      };
      return source && targets.length + forbidden.length > 0 ? [term] : [];
    });
}

/** A comma or a slash parts two translations, unless the English has it too: "and/or". */
function choicesIn(cell: string, source: string): string[] {
  const marks = [...';|\n,/'].filter((mark) => !source.includes(mark)).join('');
  return withoutRemark(cell)
    .split(new RegExp(`[${marks}]`))
    .map((choice) => choice.trim())
    .filter((choice) => /[\p{L}\p{N}]/u.test(choice));
}

/** As in "save (verb)". */
function withoutRemark(text: string): string {
  return text.replace(/ \([^()]*\)/g, '').trim();
}

function readRoleList(json: string): Role[] {
  const list = parseJson(json);
  if (!Array.isArray(list)) throw new InputError('the JSON must be a list.');
  return list.map((entry: Partial<Role> | null, index) =>
    toRole(
      ROLE_FIELDS.map((field) => entry?.[field]),
      `entry ${index + 1}`,
    ),
  );
}

function toRole(cells: readonly unknown[], where: string): Role {
  const word = (field: keyof Role): string => {
    const cell = cells[ROLE_FIELDS.indexOf(field)];
    if (typeof cell === 'string' && /\p{L}/u.test(cell)) return cell.trim();
    throw new InputError(
      `${where} has no ${field} word. Each role needs: ${ROLE_FIELDS.join(', ')}.`,
    );
  };
  return { english: word('english'), masculine: word('masculine'), feminine: word('feminine') };
}
