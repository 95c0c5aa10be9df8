import { isCode, piecesOf, type Piece } from '../edits/codes';
import { withRegion } from '../formats/locale';
import { escapeAttribute, escapeXml, setInner } from '../formats/xml/edit';
import { attributeOf, childOf, childrenOf, isEmptyTag, localeOf } from '../formats/xml/tree';
import type { XmlElement } from '../formats/xml/tree';
import { baseLanguage } from '../languages/plurals';
import type { RichText } from '../text/rich-text';
import { splice } from '../text/span';
import type { SentenceJob } from '../translation/sentence';
import { withoutGenderTags } from './coded-text';
import { madeFor } from './made-for';
import { bodyOfTmx, PROPERTIES, readUnits, type MemoryUnit } from './read-tmx';

export interface ConfirmedPair {
  job: SentenceJob;
  target?: RichText;
}

const PAIR_TYPES = { emphasis: 'italic', strong: 'bold', strike: 'x-strike', link: 'link' };
const CODE_TYPES = { word: '', decoration: ' type="x-decoration"', break: ' type="lb"' };

export function emptyTmx(version: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="Genus" creationtoolversion="${version}" segtype="sentence" o-tmf="Genus" adminlang="en" srclang="en-US" datatype="xml"/>
  <body>
  </body>
</tmx>
`;
}

/** Adds the pairs that a memory lacks, and changes nothing else. Throws `InputError`. */
export function addToTmx(
  content: string,
  pairs: readonly ConfirmedPair[],
  { language, now }: { language: string; now: Date },
): { content: string; added: number } {
  const body = bodyOfTmx(content);
  const locales = { source: localeIn(body, 'en'), target: localeIn(body, language) };
  const date = now.toISOString().replace(/[-:]|\.\d+/g, '');
  const known = new Set(readUnits(body, language).map(signatureOf));
  const units = pairs.flatMap(({ job, target }) => {
    if (!target) return [];
    const unit = writeUnit(job, target, locales, date);
    const [read] = readUnits(bodyOfTmx(`<tmx><body>${unit}</body></tmx>`), language);
    return read && known.size < known.add(signatureOf(read)).size ? [unit] : [];
  });
  if (units.length === 0) return { content, added: 0 };
  const text = units.join('').replaceAll('\n', /\r\n?|\n/.exec(content)?.[0] ?? '\n');
  const end = content.slice(0, body.inner.end).trimEnd().length;
  const edit = isEmptyTag(body) ? setInner(body, text) : { start: end, end, text };
  return { content: splice(content, [edit]), added: units.length };
}

/** Other tools import only the variants that a memory was set up with. */
function localeIn(body: XmlElement, language: string): string {
  const variants = childrenOf(body, 'tu').flatMap((unit) => childrenOf(unit, 'tuv'));
  const declared = attributeOf(childOf(body.parent, 'header'), 'srclang') ?? [];
  const own = [...variants.map(localeOf), declared]
    .flat()
    .find((each) => baseLanguage(each) === language);
  return own ? escapeAttribute(own) : withRegion(language);
}

function signatureOf({ source, target, people, values }: MemoryUnit): string {
  const sides = [source, target].map(({ text, atoms }) => [text, atoms.map(({ link }) => link)]);
  return JSON.stringify([sides, people, values]);
}

function writeUnit(
  job: SentenceJob,
  target: RichText,
  locales: Record<'source' | 'target', string>,
  date: string,
): string {
  const source = piecesOf(job.source);
  const facts = madeFor(job);
  const properties = (['people', 'values'] as const).flatMap((name) => {
    const value = facts[name];
    return value ? `<prop type="${PROPERTIES[name]}">${escapeXml(value)}</prop>` : [];
  });
  const variant = (locale: string, pieces: Piece[]) =>
    `<tuv xml:lang="${locale}"><seg>${writeSegment(pieces)}</seg></tuv>`;
  const lines = [
    ...properties,
    variant(locales.source, source),
    variant(locales.target, piecesOf(target, source.filter(isCode))),
  ];
  return `\n    <tu creationdate="${date}">\n      ${lines.join('\n      ')}\n    </tu>`;
}

/** A file's own markup stays out: it may hold tracked deletions and comments. */
function writeSegment(pieces: readonly Piece[]): string {
  const open: number[] = [];
  return pieces
    .map((piece, index) => {
      if (!isCode(piece)) return escapeXml(withoutGenderTags(piece));
      if (piece.kind === 'atom') {
        const { role, display } = piece.atom;
        const shown = role === 'break' ? '' : escapeXml(display);
        return `<ph x="${piece.number}"${CODE_TYPES[role]}>${shown}</ph>`;
      }
      if (piece.kind === 'close') return `<ept i="${open.pop()}"/>`;
      const { style } = piece.wrapper;
      const type = style === 'other' ? '' : ` type="${PAIR_TYPES[style]}"`;
      open.push(index + 1);
      return `<bpt i="${index + 1}" x="${piece.number}"${type}/>`;
    })
    .join('');
}
