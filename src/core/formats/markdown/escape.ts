import type { Part } from '../../text/flatten';
import { normaliseLabel } from './labels';
import type { MarkdownOptions, Scope } from './page';

export interface Surroundings extends Pick<Scope, 'inTable'>, Pick<MarkdownOptions, 'labels'> {
  /** It is a cell with a bar before it, which the first of a row need not have. */
  followsBar: boolean;
}

// Only what would be read as markup is escaped: a translator has to read the result.

const SPECIAL = new RegExp(
  [
    String.raw`\[[^[\]\\*_~<&|\x60]*\](?![([:])`,
    String.raw`[[\]\x60|]`,
    String.raw`\\(?![\p{L}\d ])`,
    String.raw`(?<! )[*~]|[*~](?! )`,
    String.raw`(?<![\p{L}\d])_|_(?![\p{L}\d])`,
    String.raw`<(?![ =])`,
    String.raw`&(?=#?\w{1,32};)`,
  ].join('|'),
  'gu',
);
/** Or a rule that would make the line before it a heading, or the head of a table. */
const BLOCK_START =
  /^(?:(?:#{1,6}|[-+]|\d{1,9}[.)])(?![^ \t])|>|(?:[-=:]|\|(?=[: \t]*-))(?=[-=:| \t]*$))/;

export function escapeInline(
  text: string,
  surroundings: Surroundings,
  before?: Part,
  after?: Part,
): string {
  const { inTable, labels } = surroundings;
  let escaped = text.replace(SPECIAL, (found: string, offset: number) => {
    if (found === '|' && !inTable) return found;
    if (found.length === 1) return `\\${found}`;
    const isAtEdge = (offset === 0 && before) || (offset + found.length === text.length && after);
    const label = normaliseLabel(found.slice(1, -1));
    const isMarkup = isAtEdge || labels?.has(label) || /^(?:X?$|[\^!])/.test(label);
    return isMarkup ? `\\${found.slice(0, -1)}\\]` : found;
  });
  if (sourceOf(after).startsWith('[')) escaped = escaped.replace(/!$/, '\\!');
  if (sourceOf(before).endsWith(']'))
    escaped = escaped.replace(/^[(:]/, escapeAfterBracket(before));
  if (!startsLine(surroundings, before)) return escaped;
  return escaped
    .trimStart()
    .replace(BLOCK_START, (mark) => (/^\d/.test(mark) ? mark.replace(/\D/, '\\$&') : `\\${mark}`));
}

export function startsLine({ followsBar }: Surroundings, before?: Part): boolean {
  return before ? /[\r\n]/.test(sourceOf(before)) : !followsBar;
}

/** `[^note](` would start a link, and `[^note]:` at the start of a block would define the note. */
function escapeAfterBracket(before: Part | undefined): (mark: string) => string {
  return (mark) =>
    before?.kind === 'atom' && (mark === '(' || before.start === 0) ? `\\${mark}` : mark;
}

function sourceOf(part: Part | undefined): string {
  if (!part || part.kind === 'text') return '';
  return part.kind === 'atom' ? part.atom.source : part.wrapper[part.kind];
}

/** For a link's title or an image's description. */
export function escapeAttribute(text: string, special: string): string {
  return text.replace(/&(?=#?\w{1,32};)|[^&\p{L}\d ]/gu, (found) =>
    `\\&${special}`.includes(found) ? `\\${found}` : found,
  );
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string, special = ''): string {
  return text.replace(/[&<>"'|]/g, (found) =>
    `&<>${special}`.includes(found) ? (ENTITIES[found] ?? `&#${found.charCodeAt(0)};`) : found,
  );
}
