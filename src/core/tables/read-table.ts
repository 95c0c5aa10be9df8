import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../errors';

export interface Row {
  /** The line on which it starts, from 1. */
  line: number;
  /** Trimmed. */
  cells: string[];
}

export interface Table {
  header: string[];
  /** Those below the header that hold anything. */
  rows: Row[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** A title and a few notes may stand above the header. */
const HEADER_WITHIN = 50;

/**
 * Reads CSV or TSV as spreadsheets save it. The separator is the one that gives a header; there is
 * no table if none does. Throws `InputError` for a quotation mark that never closes.
 */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  for (const separator of SEPARATORS) {
    const start = readRows(text, separator, HEADER_WITHIN);
    const at = start.findIndex(({ cells }) => cells.length > 1 && isHeader(cells));
    const header = start[at]?.cells;
    if (header) return { header, rows: readRows(text, separator).slice(at + 1) };
  }
  return undefined;
}

/** With `most`, only the first rows, and none that cannot be read. */
export function readRows(text: string, delimiter: string, most?: number): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  try {
    parse(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      ...(most && { to_line: most }),
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ line: linesRead + 1, cells });
        linesRead = lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!most) throw new InputError(`Line ${linesRead + 1}: a quotation mark is not closed.`);
  }
  return rows;
}
