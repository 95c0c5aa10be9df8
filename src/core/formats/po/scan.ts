import { spanOfMatch, type Span } from '../../text/span';
import { stringPieces, textOfPieces } from '../catalogue/spelling';
import type { TextPiece } from '../draft';
import { errorAt } from '../limits';
import { PO_SPELLING } from './spelling';

/** A keyword and its strings. The span runs from the keyword to the last quote. */
export interface Field extends Span {
  keyword: string;
  /** The offset of the first quote. */
  valueStart: number;
  pieces: TextPiece[];
  text: string;
}

/** The span leaves out the line end. */
export interface Comment extends Span {
  text: string;
}

export interface Entry {
  /** The offset of its first keyword. */
  start: number;
  comments: Comment[];
  context?: Field;
  id: Field;
  plural?: Field;
  /** `msgstr`, or `msgstr[0]` and those after it. Never empty. */
  targets: Field[];
}

const TOKEN =
  /(?<comment>#[^\r\n]*)|(?<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d+\s*\])?)(?![\w[])|domain[ \t][^\r\n]*|(?<quote>")|(?<stray>\S{1,30})/g;
const IN_STRING = /["\r\n]|\\(?:\r\n|x[\da-fA-F]|[^])/g;

/** The entries in use, without the obsolete ones. Throws `InputError` with the line and cause. */
export function scanEntries(content: string): Entry[] {
  const entries: Entry[] = [];
  let comments: Comment[] = [];
  let fields: Field[] = [];
  const finish = () => {
    if (fields.length === 0) return;
    entries.push(toEntry(content, comments, fields));
    [comments, fields] = [[], []];
  };
  const tokens = new RegExp(TOKEN);
  for (let match; (match = tokens.exec(content));) {
    const { comment, keyword, quote, stray } = match.groups ?? {};
    const span = spanOfMatch(match);
    const field = fields.at(-1);
    if (stray)
      throw errorAt(content, span.start, `“${stray}” is not a PO keyword, string or comment.`);
    if (quote) {
      if (!field) throw errorAt(content, span.start, 'a string has no msgid or msgstr before it.');
      field.end = tokens.lastIndex = endOfString(content, span.end);
      if (field.valueStart < 0) field.valueStart = span.start;
      const inside = { start: span.end, end: field.end - 1 };
      for (const piece of stringPieces(content, inside, PO_SPELLING)) field.pieces.push(piece);
    } else if (keyword) {
      if (/^msg(?:ctxt|id)$/.test(keyword) && field?.keyword !== 'msgctxt') finish();
      fields.push({
        start: span.start,
        end: span.end,
        keyword: keyword.replace(/\s/g, ''),
        valueStart: -1,
        pieces: [],
        text: '',
      });
    } else {
      if (field?.keyword.startsWith('msgstr')) finish();
      // The comments above an obsolete entry are its own.
      if (comment?.startsWith('#~')) comments = [];
      else if (comment) comments.push({ text: comment, ...span });
    }
  }
  finish();
  return entries;
}

function endOfString(content: string, start: number): number {
  IN_STRING.lastIndex = start;
  for (let match; (match = IN_STRING.exec(content)) && !/^[\r\n]/.test(match[0]);) {
    if (match[0] === '"') return IN_STRING.lastIndex;
    if (/^\\(?:[ntrabfv"'?\\0-7\r\n]|x.)/.test(match[0])) continue;
    throw errorAt(content, match.index, `“${match[0]}” is not an escape. Write a backslash twice.`);
  }
  throw errorAt(content, start, 'a string has no closing quote.');
}

function toEntry(content: string, comments: Comment[], fields: Field[]): Entry {
  for (const field of fields) {
    if (field.valueStart < 0)
      throw errorAt(content, field.start, `${field.keyword} has no string.`);
    field.text = textOfPieces(field.pieces);
  }
  const start = fields[0]?.start ?? 0;
  const rest = [...fields];
  const take = (keyword: string) => (rest[0]?.keyword === keyword ? rest.shift() : undefined);
  const [context, id, plural] = [take('msgctxt'), take('msgid'), take('msgid_plural')];
  if (!id) throw errorAt(content, start, 'the entry has no msgid.');
  if (rest.length === 0) throw errorAt(content, id.start, 'the msgid has no msgstr.');
  rest.forEach(({ keyword, start }, index) => {
    const expected = plural ? `msgstr[${index}]` : index === 0 ? 'msgstr' : 'a new entry';
    if (keyword !== expected)
      throw errorAt(content, start, `expected ${expected}, but found ${keyword}.`);
  });
  return { start, comments, context, id, plural, targets: rest };
}
