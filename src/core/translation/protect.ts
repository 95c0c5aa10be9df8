import { ATOM, countAtoms, type Atom, type RichText } from '../text/rich-text';
import { overlaps, sliceSpan, type Replacement, type Span } from '../text/span';
import type { Engine } from './engine';
import { rewrite, type Rewrite } from './rewrite';
import { findAll, withoutAccents, type Word } from './words';

/** A stretch of the source that the model never sees. */
export interface Kept extends Word {
  /** What the model reads in its place. A decoration has none. */
  placeholder?: string;
}

/** A sentence as plain English that the model can read. */
export interface Protected extends Rewrite {
  kept: Kept[];
  /** Words such as "naïve", which the model reads without their accents. */
  folded: Word[];
}

/** Characters that the model reads better in their plain form. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[’ʼ‘]/g, "'"],
  [/[“”„]/g, '"'],
  [/…/g, '...'],
  [/[\u2010\u2011]/g, '-'],
  [/[\u00AD\u200B\u2060\uFEFF]/g, ''],
];
const EMOJI =
  /(?:[#*\d]\uFE0F?\u20E3|(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}](?:\p{Emoji_Modifier}|\uFE0F|\u200D|[\u{E0020}-\u{E007F}])*)+/gu;
/** No English word is this long. */
const LONGEST_WORD = 60;

export function protect(source: RichText, engine: Pick<Engine, 'canRead'>): Protected {
  const decorations = decorationsOf(source);
  const isReadable = (character: string) =>
    PLAIN_FORMS.some(([pattern]) => character.search(pattern) === 0) ||
    // The output's cedillas are all rewritten, so a Turkish name must stay out of it.
    (!/[şţ\uFFFC\uFFFD]|(?!\p{Script=Latin})\p{L}/u.test(character) &&
      character === character.normalize('NFKC') &&
      engine.canRead(character));
  const canRead = (text: string) => [...text].every(isReadable);

  const folded: Word[] = [];
  const hidden: Span[] = source.wrappers.filter(
    (wrapper) =>
      !/[\p{L}\p{N}\s\uFFFC]/u.test(sliceSpan(source.text, wrapper)) &&
      !decorations.some((decoration) => overlaps(decoration, wrapper)),
  );
  for (const token of tokensOf(source.text, decorations)) {
    if (token.text.length > LONGEST_WORD) hidden.push(token);
    else if (canRead(token.text)) continue;
    else if (/^[\p{Ll}\p{M}]+$/u.test(token.text) && canRead(withoutAccents(token.text))) {
      folded.push(token);
    } else hidden.push(token);
  }

  let count = 0;
  const words = merge(source.text, hidden).map((span): Kept => {
    let placeholder;
    while (source.text.includes((placeholder = `X${++count}`)));
    return { ...span, text: sliceSpan(source.text, span), placeholder };
  });
  const edits: Replacement[] = [
    ...words.map((word) => ({ ...word, text: apart(source.text, word) })),
    ...folded.map((word) => ({ ...word, text: withoutAccents(word.text) })),
  ];
  const isFree = (span: Span) => !edits.some((edit) => overlaps(edit, span));
  edits.push(...gapsOf(source.text, decorations).filter(isFree));
  for (const [pattern, text] of PLAIN_FORMS) {
    edits.push(
      ...findAll(source.text, pattern)
        .filter(isFree)
        .map((each) => ({ ...each, text })),
    );
  }
  const kept = [...words, ...decorations].sort((a, b) => a.start - b.start);
  return { ...rewrite(source.text, edits), kept, folded };
}

/** The atoms of a span of the source. */
export function atomsIn(source: RichText, span: Span): Atom[] {
  const before = countAtoms(source.text.slice(0, span.start));
  return source.atoms.slice(before, before + countAtoms(sliceSpan(source.text, span)));
}

function decorationsOf({ text, atoms }: RichText): Word[] {
  const places = findAll(text, new RegExp(ATOM, 'g'));
  const all = [
    ...places.filter((_, index) => atoms[index]?.role !== 'word'),
    ...findAll(text, EMOJI),
  ];
  return all.sort((a, b) => a.start - b.start);
}

/** What lies between spaces, decorations and the marks that part words, less its punctuation. */
function tokensOf(text: string, decorations: readonly Span[]): Word[] {
  const blanked = rewrite(
    text,
    decorations.map((span) => ({ ...span, text: ' '.repeat(span.end - span.start) })),
  ).text;
  return findAll(blanked, /[^\s—–"“”„]+/g).flatMap((chunk) => {
    if (chunk.text.length > LONGEST_WORD) return [chunk];
    const parts = findAll(chunk.text, /(?:(?!['’]s\b|-\p{Ll}{3})[^()/])+/gu);
    return parts.flatMap((part) => {
      const [, lead = '', core = ''] = /^(['‘[]*)(.*?)[.,;:!?…'’\]]*$/su.exec(part.text) ?? [];
      const start = chunk.start + part.start + lead.length;
      return core ? [{ start, end: start + core.length, text: core }] : [];
    });
  });
}

/** Joins spans that touch, and the words of a phrase in another script. */
function merge(text: string, spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    const joint = last ? text.slice(last.end - 1, start + 1) : '';
    if (last && (start <= last.end || /^\p{L} \p{L}$/u.test(joint))) {
      last.end = Math.max(last.end, end);
    } else merged.push({ start, end });
  }
  return merged;
}

/** The placeholder, kept from running into a word beside it. */
function apart(text: string, { start, end, placeholder = '' }: Kept): string {
  const space = (character = '') => (/[\p{L}\p{N}]/u.test(character) ? ' ' : '');
  return space(text[start - 1]) + placeholder + space(text[end]);
}

/** Each run of white space and decorations becomes one space, or none where none belongs. */
function gapsOf(text: string, decorations: readonly Span[]): Replacement[] {
  const gaps = merge(text, [...findAll(text, /\s+/g), ...decorations]);
  return gaps.flatMap((gap) => {
    const written = sliceSpan(text, gap);
    if (written === ' ') return [];
    const [before = '', after = ''] = [text[gap.start - 1], text[gap.end]];
    const parts = /\s/.test(written)
      ? /^.[^.,;:!?)]$/su
      : /^[\p{L}\p{N}\uFFFC.,;:!?][\p{L}\p{N}\uFFFC]$/u;
    return [{ ...gap, text: parts.test(before + after) ? ' ' : '' }];
  });
}
