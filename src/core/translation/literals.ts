import { overlaps, type Span } from '../text/span';
import type { Steering } from './steering';
import { wordSet } from '../text/word-set';
import { findAll, findWhole, type Word } from './words';

/** Source characters that the translation must hold too. */
export interface Literal extends Word {
  kind: 'placeholder' | 'identifier' | 'acronym' | 'number';
}

/** T5 copies these as it copies a product's name, and gives them a noun's prepositions. */
export const PLACEHOLDER = /(?<![\p{L}\p{N}])X\d+(?![\p{L}\p{N}])/gu;

/** File names, versions, snake_case, camelCase and PascalCase. */
const IDENTIFIER =
  /(?<![\p{L}\p{N}_.])(?:\d+(?:\.\d+){2,}|\w+(?:_\w+)+|[\w-]{2,}\.[a-z]{2,4}|[A-Z]?[a-z]+[A-Z]\w+)(?![\p{L}\p{N}])/gu;
const ACRONYM = /(?<![\p{L}\p{N}])\p{Lu}{2,}(?![\p{L}\p{N}])/gu;
/** These are often, and rightly, translated as words. */
const SPELT_OUT = wordSet(`AD AI AM BC BCE CE CEO CFO CTO EU FAQ HR ID II III IT IV MP OK PC PM TV
  UAE UK UN US USA USD VI VII VIII`);
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g;

function literalsOf(source: string): Literal[] {
  const found: Literal[] = [];
  const kinds = {
    placeholder: PLACEHOLDER,
    identifier: IDENTIFIER,
    acronym: ACRONYM,
    number: NUMBER,
  };
  for (const kind of ['placeholder', 'identifier', 'acronym', 'number'] as const) {
    const free = findAll(source, kinds[kind]).filter(
      (word) => !found.some((taken) => overlaps(taken, word)),
    );
    found.push(...free.map((word) => ({ ...word, kind })));
  }
  return found;
}

export interface LiteralCheck {
  found: { literal: Literal; target: Word }[];
  lost: Literal[];
  /** Second copies of a placeholder. */
  extra: Word[];
}

export function checkLiterals(source: string, target: string, steering: Steering): LiteralCheck {
  const check: LiteralCheck = { found: [], lost: [], extra: [] };
  const isFree = (span: Span) => !check.found.some((each) => overlaps(each.target, span));
  const literals = literalsOf(source).sort(
    (a, b) =>
      Number(a.kind === 'number') - Number(b.kind === 'number') || b.text.length - a.text.length,
  );
  for (const literal of literals) {
    const places =
      literal.kind === 'number'
        ? findAll(target, numberPattern(source, literal, steering))
        : findWhole(target, literal.text);
    // An acronym may become the target language's own: "DNA", "ADN".
    const own =
      literal.kind === 'acronym'
        ? ownAcronyms(literal.text, target, steering).filter(({ text }) => !source.includes(text))
        : [];
    const match = [...places, ...own].find(isFree);
    if (match) check.found.push({ literal, target: match });
    else if (!mayVanish(source, literal, check)) check.lost.push(literal);
  }
  check.extra = findAll(target, PLACEHOLDER).filter(isFree);
  return check;
}

function ownAcronyms(acronym: string, target: string, steering: Steering): Word[] {
  const spelt = steering.acronymPattern?.(acronym);
  return findAll(target, spelt ? new RegExp(asWord(spelt), 'gu') : ACRONYM);
}

function asWord(pattern: string): string {
  return `(?<![\\p{L}\\p{M}])(?:${pattern})(?![\\p{L}\\p{M}])`;
}

/** Every way to write the same value: "1 000,5", "17" for "5 pm", "'90" for "1990s", or words. */
function numberPattern(source: string, number: Word, steering: Steering): RegExp {
  const [whole = '', fraction] = number.text.replaceAll(',', '').split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '[ .,\\u00A0]?');
  const forms = [fraction ? `${grouped}[.,:]${fraction}` : `0?${grouped}`];
  const after = source.slice(number.end, number.end + 24);
  if (/^(:\d\d)?(\s?(-|–|to|and)\s?\d\d?(:\d\d)?)?\s?p\.?m\b/i.test(after)) {
    forms.push(`${Number(whole) + 12}${fraction ? `[.:]${fraction}` : ''}`);
  }
  if (/^\d{3}0$/.test(whole) && /^'?s\b/.test(after)) forms.push(whole.slice(2));
  // "5" is not "5.000" or "2,5", unless the source too has digits beyond the separator.
  const alone = (side: string) => /\d[.,:/]$|^[.,:/]\d|^\s?[ap]\.?m\b/i.test(side);
  const open = alone(source.slice(Math.max(0, number.start - 2), number.start)) ? '' : '[.,]?';
  const close = alone(after) ? '' : '[.,]?';
  const digits = `(?<!\\d${open})(?:${forms.join('|')})(?!${close}\\d)`;
  const words = fraction ? [] : (steering.numberWords(Number(whole)) ?? []);
  const roman =
    /^(st|nd|rd|th)\b/.test(after) && Number(whole) < 40 ? romanNumeral(Number(whole)) : [];
  const spelt = [words, roman].flat().map(asWord);
  return new RegExp([digits, ...spelt].join('|'), 'giu');
}

/** Below 40, which is enough for centuries and monarchs. */
function romanNumeral(value: number): string {
  const units = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
  return 'X'.repeat(Math.floor(value / 10)) + (units[value % 10] ?? '') || '0';
}

/** The zeros of a round hour, an acronym that has words, and a name said twice. */
function mayVanish(source: string, { kind, text, start }: Literal, check: LiteralCheck): boolean {
  if (kind === 'number') return text === '00' && source[start - 1] === ':';
  const isRepeat = check.found.some(({ literal }) => literal.text === text);
  return kind !== 'placeholder' && (SPELT_OUT.has(text) || isRepeat);
}
