import { baseLanguage, pluralsOf } from '../../languages/plurals';
import type { Replacement } from '../../text/span';
import { joinPieces } from '../piece-text';
import { indentAt, setFuzzy } from './comments';
import type { Entry } from './scan';

export function isHeader({ id, context }: Entry): boolean {
  return id.text === '' && !context;
}

/** Nothing for a field that is missing or blank. */
export function headerField(header: Entry | undefined, name: string): string | undefined {
  return (
    fieldPattern(name)
      .exec(header?.targets[0]?.text ?? '')?.[1]
      ?.trim() || undefined
  );
}

function fieldPattern(name: string): RegExp {
  return new RegExp(`^${name}:(.*)`, 'im');
}

/** Gives the header the language, its plurals and a charset, or makes a header with them. */
export function headerEdits(
  content: string,
  header: Entry | undefined,
  language: string,
  lineEnd: string,
): Replacement[] {
  const changes = changedFields(header, language);
  const line = ([name, value]: [string, string]) => `"${name}: ${value}\\n"`;
  const field = header?.targets[0];
  if (!field) {
    const mime: [string, string][] = [
      ['MIME-Version', '1.0'],
      ['Content-Transfer-Encoding', '8bit'],
    ];
    const lines = ['msgid ""', 'msgstr ""', ...[...changes, ...mime].map(line), '', ''];
    const start = content.startsWith('\uFEFF') ? 1 : 0;
    return [{ start, end: start, text: lines.join(lineEnd) }];
  }
  const { slice } = joinPieces<never>(field.pieces);
  const edits: Replacement[] = [];
  const missing = changes.filter(([name, value]) => {
    const match = fieldPattern(name).exec(field.text);
    const old = match ? slice({ start: match.index, end: match.index + match[0].length }) : [];
    const [first, last] = [old[0], old.at(-1)];
    if (first && last) edits.push({ start: first.start, end: last.end, text: `${name}: ${value}` });
    return !match;
  });
  if (missing.length > 0) {
    const lineBreak = lineEnd + indentAt(content, field.start);
    const ending = /[^\n]$/.test(field.text) ? '\\n"' : '"';
    edits.push({
      start: field.end - 1,
      end: field.end,
      text: [ending, ...missing.map(line)].join(lineBreak),
    });
  }
  // Some compilers skip a whole catalogue whose header is still a template's, and so fuzzy.
  const isTemplate = headerField(header, 'Language') === undefined;
  return isTemplate ? [...edits, ...setFuzzy(content, header, false, lineEnd)] : edits;
}

function changedFields(header: Entry | undefined, language: string): [string, string][] {
  const { gettext, cardinal } = pluralsOf(language);
  const declared = headerField(header, 'Language');
  const isSame = declared !== undefined && baseLanguage(declared) === baseLanguage(language);
  const count = /nplurals\s*=\s*(\d+)/.exec(headerField(header, 'Plural-Forms') ?? '')?.[1];
  const hasCharset = /charset=(?!CHARSET\b)\S/i.test(headerField(header, 'Content-Type') ?? '');
  const changes: [string, string][] = [];
  if (!isSame) changes.push(['Language', language]);
  if (!hasCharset) changes.push(['Content-Type', 'text/plain; charset=UTF-8']);
  if (!isSame || Number(count) !== cardinal.length) changes.push(['Plural-Forms', gettext]);
  return changes;
}
