import type { Wrapper } from '../../text/rich-text';
import { shiftSpan, sliceSpan, spanOfMatch, type Span } from '../../text/span';
import type { Draft, Piece } from '../draft';
import { layOut } from '../layout';
import { escapeHtml } from './escape';
import { arrangeLines } from './lines';
import type { Scope } from './page';
import { textPieces } from './text-pieces';

const STYLES = new Map<string, Wrapper['style'] | 'code'>(
  (
    [
      ['emphasis', 'em i cite dfn'],
      ['strong', 'strong b'],
      ['strike', 'del s strike'],
      ['link', 'a'],
      ['code', 'code kbd samp tt var'],
      ['other', 'span u ins mark small big sub sup abbr q font time bdi'],
    ] as const
  ).flatMap(([style, names]) => names.split(' ').map((name) => [name, style] as const)),
);
const VERBATIM = /^(?:script|style|pre|textarea|svg|math)$/;
const NOT_TO_TRANSLATE = /\stranslate\s*=\s*["']?no\b|\bnotranslate\b/i;
const BLOCKS: [RegExp, Draft['block']][] = [
  [/^(?:h[1-6]|summary)$/, 'heading'],
  [/^t[dh]$/, 'cell'],
  [/^li$/, 'list-item'],
];
const TAG = /<!--[^]*?(?:-->|$)|<[!?][^>]*>?|<\/?[A-Za-z](?:"[^"]*"|'[^']*'|[^<>"'])*>/g;
const ATTRIBUTE = /(?<=\s)(alt|title|aria-label|href)\s*=\s*(?:"([^"]*)"|'([^']*)')/dgi;

/** Nothing for an element that is not known to stand inside a sentence. */
export function inlineStyleOf(name: string): Wrapper['style'] | 'code' | undefined {
  return STYLES.get(name);
}

/** The piece for one tag or comment. Its descriptions become drafts of their own. */
export function htmlPiece(scope: Scope, span: Span): Piece {
  const source = sliceSpan(scope.page.text, span);
  const name = nameOf(source);
  if (name === 'br') return { kind: 'atom', ...span, role: 'break', display: '\n' };
  if (source.startsWith('</')) return { kind: 'close', ...span, name };
  if (name) readAttributes(scope, span, source);
  if (!name || name === 'img' || source.endsWith('/>')) {
    return { kind: 'atom', ...span, role: 'decoration', display: '' };
  }
  const isVerbatim = VERBATIM.test(name) || NOT_TO_TRANSLATE.test(source);
  return {
    kind: 'open',
    ...span,
    name,
    style: isVerbatim ? 'code' : (STYLES.get(name) ?? 'other'),
  };
}

/** Reads the prose between block-level tags. Anything that may be a script is left alone. */
export function readHtmlBlock(scope: Scope, span: Span, outer: Draft['block']): void {
  const source = sliceSpan(scope.page.text, span);
  let parts: Piece[][] = [];
  let block = outer;
  let isSafe = true;
  let done = span.start;
  let skipped: { name: string; depth: number } | undefined;
  const readTextUpTo = (end: number) => {
    isSafe &&= !/<[A-Za-z/]|=\s?[{"]|=>/.test(scope.page.text.slice(done, end));
    parts.push(textPieces(scope, { start: done, end }, 'html'));
  };
  const finishBlock = () => {
    if (isSafe) addBlock(scope, parts.flat(), block);
    [parts, isSafe] = [[], true];
  };
  for (const match of source.matchAll(TAG)) {
    const tag = shiftSpan(spanOfMatch(match), span.start);
    const name = nameOf(match[0]);
    const closes = match[0].startsWith('</');
    if (skipped) {
      if (name === skipped.name) skipped.depth += closes ? -1 : 1;
      if (skipped.depth === 0) skipped = undefined;
    } else {
      readTextUpTo(tag.start);
      const piece = htmlPiece(scope, tag);
      if (STYLES.has(name) || name === 'br' || name === 'img') parts.push([piece]);
      else {
        finishBlock();
        block = (!closes && BLOCKS.find(([names]) => names.test(name))?.[1]) || outer;
        if (piece.kind === 'open' && piece.style === 'code') skipped = { name, depth: 1 };
      }
    }
    done = tag.end;
  }
  if (!skipped) readTextUpTo(span.end);
  finishBlock();
}

function addBlock(scope: Scope, all: Piece[], block: Draft['block']): void {
  const isContent = (piece: Piece) => piece.kind !== 'text' || piece.text.trim() !== '';
  if (!all.some(isContent)) return;
  const content = all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1);
  const { pieces, wrapping } = arrangeLines(scope, content);
  const syntax = { escape: (text: string) => escapeHtml(text) };
  scope.page.drafts.push({ block, pieces, render: (target) => layOut(target, syntax, wrapping) });
}

function nameOf(tag: string): string {
  return /^<\/?([A-Za-z][\w.:-]*)/.exec(tag)?.[1]?.toLowerCase() ?? '';
}

function readAttributes(scope: Scope, tag: Span, source: string): void {
  if (NOT_TO_TRANSLATE.test(source)) return;
  for (const match of source.matchAll(ATTRIBUTE)) {
    const [start = 0, end = 0] = match.indices?.[2] ?? match.indices?.[3] ?? [];
    const value = shiftSpan({ start, end }, tag.start);
    if (match[1]?.toLowerCase() !== 'href') {
      const special = (source[end] ?? '') + (scope.inTable ? '|' : '');
      scope.page.drafts.push({
        block: 'attribute',
        pieces: textPieces(scope, value, 'html'),
        render: (target) => layOut(target, { escape: (text) => escapeHtml(text, special) }),
      });
    } else if (source[start] === '#') {
      scope.page.fragments.push({ start: value.start + 1, end: value.end });
    }
  }
}
