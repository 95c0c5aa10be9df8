import { sliceSpan, splice, type Span } from '../../text/span';
import type { AtomPiece } from '../draft';

const CLOSERS: Record<string, string> = {
  '<?': '?>',
  '<%': '%>',
  '<![CDATA[': ']]>',
  '{{{': '}}}',
  '{{': '}}',
  '{%': '%}',
  '{#': '#}',
};
const OPENER = /<[?%]|<!\[CDATA\[|\{\{\{?|\{[%#]/g;
const FRONT_MATTER = /^\uFEFF?---[ \t]*\r?\n[^]*?\n---[ \t]*(?=[\r\n])/;
/** Braces that hold more, or the end of a script or a comment, only happen to pair. */
const LONGEST_IN_BRACES = 2000;
const NOT_IN_BRACES = /<\/(?:script|style|code|pre)\b|-->/i;
const COMMENT = /^(?:\{#|\{\{~?!|<%(?:#|--))/;
const VALUE =
  /^(?:\{\{(?![~-]?\s*(?:[#/^<>%]|(?:else|end|if|range|with)\b))|<%[=-]|<\?(?:=|php\s+echo\b))/;

/** Finds the code of PHP, ERB, Jinja, Liquid, Handlebars and their kin. The atoms ascend. */
export function findTemplates(content: string): AtomPiece[] {
  const matter = FRONT_MATTER.exec(content)?.[0].length ?? 0;
  const spans: Span[] = matter > 0 ? [{ start: 0, end: matter }] : [];
  const nextClosers = new Map<string, number>();
  OPENER.lastIndex = matter;
  for (let match; (match = OPENER.exec(content));) {
    const { 0: opener, index: start } = match;
    const closer = CLOSERS[opener] ?? '';
    let at = nextClosers.get(closer) ?? 0;
    if (at >= 0 && at < OPENER.lastIndex) at = content.indexOf(closer, OPENER.lastIndex);
    nextClosers.set(closer, at);
    // PHP needs no closing tag at the end of a file.
    const isOpenEnded = at < 0 && content.startsWith('<?php', start);
    if (at < 0 && !isOpenEnded) continue;
    const end = isOpenEnded ? content.length : at + closer.length;
    const isChance =
      opener.startsWith('{') &&
      (end - start > LONGEST_IN_BRACES || NOT_IN_BRACES.test(content.slice(start, end)));
    // Word writes `<?xml:namespace … />`, which ends at its first bracket.
    if (isChance || content.startsWith('<?xml:', start)) continue;
    spans.push({ start, end });
    OPENER.lastIndex = end;
  }
  return spans.map((span) => toAtom(sliceSpan(content, span), span));
}

/** A statement is a break, so that no word can cross into another branch or a loop. */
function toAtom(code: string, span: Span): AtomPiece {
  if (COMMENT.test(code)) return { kind: 'atom', ...span, role: 'decoration', display: '' };
  const role = VALUE.test(code) ? 'word' : 'break';
  const isOpenEnded = code.startsWith('<?') && !code.endsWith('?>');
  return { kind: 'atom', ...span, role, display: code, ...(isOpenEnded && { closer: '?>' }) };
}

/** The page with filler for its code, whose quotes and brackets would mislead an HTML parser. */
export function withoutTemplates(content: string, templates: readonly Span[]): string {
  return splice(
    content,
    templates.map(({ start, end }) => ({ start, end, text: '_'.repeat(end - start) })),
  );
}
