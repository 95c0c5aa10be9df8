import { parse } from 'csv-parse/sync';
import { InputError, messageOf } from '../core/errors';
import { readTextFile } from '../host/text-file';
import type { Settings } from '../protocol/settings';

type Role = Settings['romanian']['roles'][number];

const COLUMNS = ['english', 'masculine', 'feminine'] as const;

/** Reads the user's own roles: a table, or the JSON list of the editor's setting. */
export async function readRolesFile(path: string): Promise<Role[]> {
  const { content } = await readTextFile(path);
  try {
    const roles = /^\s*[[{]/.test(content) ? parseList(content) : parseTable(content);
    if (roles.length === 0) throw new Error('it lists none.');
    return roles;
  } catch (error) {
    throw new InputError(`Cannot read the roles in ${path}: ${messageOf(error)}`);
  }
}

function parseList(json: string): Role[] {
  const list: unknown = JSON.parse(json);
  if (!Array.isArray(list)) throw new Error('the JSON must be a list.');
  return list.map((entry: Partial<Role> | null, index) =>
    toRole(
      COLUMNS.map((column) => entry?.[column]),
      `entry ${index + 1}`,
    ),
  );
}

/** With a header, the columns may come in any order, among others, and below a title. */
function parseTable(content: string): Role[] {
  const rows = parse(content, {
    delimiter: commonestDelimiter(content),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
  });
  const columnsIn = (row: string[]): number[] =>
    COLUMNS.map((column) => row.findIndex((cell) => cell.trim().toLowerCase() === column));
  const isHeader = (row: string[]): boolean => !columnsIn(row).includes(-1);
  const header = rows.findIndex(isHeader);
  const columns = columnsIn(rows[header] ?? [...COLUMNS]);
  return rows.flatMap((row, index) => {
    const cells = columns.map((column) => row[column]);
    const isBlank = cells.every((cell) => !cell?.trim()) || row[0]?.startsWith('#');
    return index < header || isBlank || isHeader(row) ? [] : toRole(cells, `row ${index + 1}`);
  });
}

function commonestDelimiter(content: string): string {
  const count = (delimiter: string): number => content.split(delimiter).length;
  return ['\t', ';', ','].reduce((best, each) => (count(each) > count(best) ? each : best));
}

function toRole(cells: readonly unknown[], where: string): Role {
  const word = (column: (typeof COLUMNS)[number]): string => {
    const cell = cells[COLUMNS.indexOf(column)];
    if (typeof cell === 'string' && /\p{L}/u.test(cell)) return cell.trim();
    throw new Error(`${where} has no ${column} word. Each role needs: ${COLUMNS.join(', ')}.`);
  };
  return { english: word('english'), masculine: word('masculine'), feminine: word('feminine') };
}
