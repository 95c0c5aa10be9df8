import { unzipSync } from 'fflate';
import type { Format } from '../../src/core/formats/segment';
import { decodeText } from '../../src/host/text-file';

/** What a translation may change. These patterns share no code with the writers. */
const CHANGEABLE: Record<string, RegExp[]> = {
  xliff: [
    /\s*<(\w+:)?target\b[^>]*?(?:\/>|>[^]*?<\/\1target>)/g,
    /\s(?:state|subState|approved|target-language|trgLang|mq:status)=(?:"[^"]*"|'[^']*')/g,
    /\s(?:conf|origin|origin-system|percent)="[^"]*"(?<=<sdl:seg\b[^>]*)/g,
    /encoding=["'][^"']*["'](?=[^<>]*\?>)/,
  ],
  po: [
    /^[ \t]*msgstr(?:\[\d+\])?[ \t]*".*(?:[\r\n]+[ \t]*".*)*[\r\n]*/gm,
    /^[ \t]*#, fuzzy[ \t]*[\r\n]+|, fuzzy\b/gm,
    // A file without a header gets one, to name its language.
    /^\s*msgid ""[\r\n]+(?![\r\n \t]*")/,
  ],
};

const PO_HEADER = /^[ \t]*"(?!Language:|Plural-Forms:|Content-T|MIME-V)[A-Z][\w-]+: .*\\n"/gm;

/** How a copy differs from its source where it must not, if it does. */
export function differenceOf(format: Format, source: Uint8Array, copy: Uint8Array) {
  if (format.unpack) return differenceOfArchives(source, copy);
  if (!format.bilingual) return Buffer.from(source).equals(copy) ? undefined : 'Its bytes differ.';
  const [before = '', after = ''] = [source, copy].map(
    (bytes) => decodeText(bytes, { mayDeclare: true }).content,
  );
  const fixed = (content: string) =>
    (CHANGEABLE[format.name] ?? []).reduce((rest, each) => rest.replace(each, ''), content);
  const header = format.name === 'po' ? before.match(PO_HEADER) : [];
  const lost = header?.find((line) => !after.includes(line));
  if (lost) return `It lost ${lost}.`;
  return firstDifference(fixed(before), fixed(after)) ?? changedTarget(format, before, after);
}

function differenceOfArchives(source: Uint8Array, copy: Uint8Array): string | undefined {
  const [before, after] = [unzipSync(source), unzipSync(copy)];
  const part = Object.keys({ ...before, ...after }).find((name) => {
    const [a, b] = [before[name], after[name]];
    return !a || !b || !Buffer.from(a).equals(b);
  });
  return part && `Its part ${part} differs.`;
}

function firstDifference(before: string, after: string): string | undefined {
  if (before === after) return undefined;
  let at = 0;
  while (before[at] === after[at]) at++;
  const [was, is] = [before, after].map((text) => text.slice(Math.max(0, at - 40), at + 40));
  return `${JSON.stringify(was)} became ${JSON.stringify(is)}.`;
}

/** A copy fills every empty target with its source, and touches no other. */
function changedTarget(format: Format, before: string, after: string): string | undefined {
  const segmentsOf = (content: string) => format.parse(content, { language: 'ro' }).segments;
  const written = new Map(segmentsOf(after).map((segment) => [segment.id, segment]));
  const wordsOf = (text = '') => text.replace(/\s+/g, ' ');
  const wrong = segmentsOf(before).find(({ id, text, target, locked }) => {
    const expected = target?.text ?? (locked ? undefined : text);
    return wordsOf(written.get(id)?.target?.text) !== wordsOf(expected);
  });
  return (
    wrong && `The target of ${wrong.id} is ${JSON.stringify(written.get(wrong.id)?.target?.text)}.`
  );
}
