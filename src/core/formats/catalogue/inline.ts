import { ATOM } from '../../text/rich-text';
import { spanOfMatch, type Span } from '../../text/span';
import type { Piece } from '../draft';
import type { IcuOptions } from '../icu';
import { joinPieces } from '../piece-text';
import { DIRECTIVE, LIKELY_DIRECTIVE } from './printf';

/** What a message may hold beside words. */
export interface Dialect {
  icu?: Omit<IcuOptions, 'language'>;
  /** It is a printf format: every `%` starts a directive. `ordered` ones cannot be numbered. */
  printf?: 'numbered' | 'ordered';
  /** The character before a menu's access key. */
  mnemonic?: string;
}

const TAG = /<(\/?)([A-Za-z\d][\w:.-]{0,60})((?:\s(?:"[^"<]*"|'[^'<]*'|[^<>"']){0,500}?)?\/?)>/g;
const STYLES = new Map<string, Extract<Piece, { kind: 'open' }>['style']>([
  ...(['b', 'strong', 'bold'] as const).map((name) => [name, 'strong'] as const),
  ...(['i', 'em'] as const).map((name) => [name, 'emphasis'] as const),
  ...(['a', 'link'] as const).map((name) => [name, 'link'] as const),
  ...(['code', 'kbd', 'tt'] as const).map((name) => [name, 'code'] as const),
]);

const PLACEHOLDERS = [
  String.raw`\$t\((?:[^()]|\([^()]{0,200}\)){1,300}\)|@(?:\.\w{1,20})?:\w(?:[\w.-]{0,200}\w)?`,
  String.raw`\{\{\{?[^{}]{1,300}\}\}\}?|[$%#]?\{(?:[^{}]|\{[^{}]{0,100}\}){0,200}\}`,
  String.raw`\$\w{1,60}\$|\$\d(?![\d.,]\d|\d)|(?<!\d)%L?(?:\d{1,2}|n)(?![\p{L}\d%$]|\.\d)`,
  String.raw`&(?:[A-Za-z]{2,10}|#\d{1,7}|#x[\dA-Fa-f]{1,6});`,
].join('|');
const GAPS = String.raw`(?<=\S)(?<gap>[ \t]*[\r\n]\s*| ?\| ?)(?=\S)`;
const IN_FORMAT = new RegExp(`%%|${DIRECTIVE}|%[<>]|${GAPS}|${PLACEHOLDERS}`, 'gu');
const IN_TEXT = new RegExp(`(?<!%)(?:${LIKELY_DIRECTIVE})|${GAPS}|${PLACEHOLDERS}`, 'gu');

/** A line this long that stops in mid-sentence was wrapped by hand. */
const FULL_LINE = 45;

/** Turns HTML-like tags, and the `<0>` of React, into markup. */
export function withTags(pieces: readonly Piece[], dialect: Dialect): Piece[] {
  const { text } = joinPieces(pieces);
  if (!text.includes('</') && !/\/>|=["']|<(?:br|hr|p|li)>/i.test(text)) return [...pieces];
  return replaceMatches(pieces, TAG, ({ 0: tag, 1: slash, 2: name = '', index }, span) => {
    if (dialect.icu?.quoting && isQuoted(text, index)) return undefined;
    if (/^(?:br|hr)$/i.test(name)) return { kind: 'atom', ...span, role: 'break', display: '\n' };
    if (slash) return { kind: 'close', ...span, name };
    if (tag.endsWith('/>')) return { kind: 'atom', ...span, role: 'word', display: tag };
    return { kind: 'open', ...span, name, style: STYLES.get(name) ?? 'other' };
  });
}

/** Two apostrophes stand for one, and an odd one opens a quotation. */
function isQuoted(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === "'") start--;
  return (at - start) % 2 === 1;
}

/** Turns placeholders, and the line ends inside a message, into atoms. */
export function withPlaceholders(pieces: readonly Piece[], dialect: Dialect): Piece[] {
  return replaceMatches(pieces, dialect.printf ? IN_FORMAT : IN_TEXT, (match, span) => {
    const [display] = match;
    if (display === '%%') return { kind: 'text', ...span, text: '%' };
    if (match.groups?.gap) return { kind: 'atom', ...span, role: roleOfGap(match), display };
    if (display.includes(ATOM)) return undefined;
    return { kind: 'atom', ...span, role: display === '&nbsp;' ? 'decoration' : 'word', display };
  });
}

function roleOfGap({ 0: gap, index, input }: RegExpExecArray): 'break' | 'decoration' {
  const line = input.slice(Math.max(0, index - FULL_LINE), index);
  const isWrapped =
    /^ *\r?\n *$/.test(gap) &&
    line.length === FULL_LINE &&
    /^[^\n]*[\p{L},]$/u.test(line) &&
    /\p{Ll}/u.test(input.charAt(index + gap.length));
  return isWrapped ? 'decoration' : 'break';
}

export function replaceMatches(
  pieces: readonly Piece[],
  pattern: RegExp,
  toPiece: (match: RegExpExecArray, span: Span) => Piece | undefined,
): Piece[] {
  const { text, slice } = joinPieces<never>(pieces);
  let done = 0;
  // `matchAll` copies the pattern, which costs more than searching a short message.
  if (text.search(pattern) < 0) return [...pieces];
  const replaced = [...text.matchAll(pattern)].flatMap((match) => {
    const at = spanOfMatch(match);
    const covered = slice(at);
    const piece = toPiece(match, { start: covered[0]?.start ?? 0, end: covered.at(-1)?.end ?? 0 });
    if (!piece) return [];
    const before = slice({ start: done, end: at.start });
    done = at.end;
    return [...before, piece];
  });
  return done === 0 ? [...pieces] : [...replaced, ...slice({ start: done, end: text.length })];
}
