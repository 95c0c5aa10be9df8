import type { Replacement } from '../../../text/span';
import { findAll, wordsOf } from '../../../translation/words';

const DEVANAGARI = /\p{Script=Devanagari}/u;

/** A sentence ends in a danda. Models write a full stop or a bar for it. */
export function punctuate(text: string): Replacement[] {
  if (!DEVANAGARI.test(text)) return [];
  const stops =
    /(?<![.\s])(?:\.(?=["'”’)\]]*\s*$)|(?<=\s(?:है|हैं|हूँ|हूं|था|थी|थे|थीं))\.(?= ))|(?<=\p{M}) ?\|(?!\S)/gu;
  return findAll(text, stops).map((stop) => ({ ...stop, text: '।' }));
}

/** Names, products and placeholders may stay in Latin letters; the words between them may not. */
export function isForeign(target: string, source: string): boolean {
  const words = wordsOf(target).map(({ text }) => text);
  const hindi = words.filter((word) => DEVANAGARI.test(word)).length;
  const others = words.filter(
    (word) => /^[\p{Ll}\p{Lo}]\p{L}/u.test(word) && !DEVANAGARI.test(word),
  );
  if (hindi > 0) return others.length > Math.max(2, hindi);
  return (
    others.length > 0 || words.some((word) => /\p{L}{2}/u.test(word) && !source.includes(word))
  );
}

const SMALL_NUMBERS =
  `शून्य एक|पहल[ाेी]|प्रथम दो(?:नों)?|दूसर[ाेी] तीन(?:ों)?|तीसर[ाेी] चार(?:ों)?|चौथ[ाेी] पा[ँं]च(?:व[ाेी][ँं])?
  छह|छः|छठ[ाेी] सात(?:व[ाेी][ँं])? आठ(?:व[ाेी][ँं])? नौ(?:व[ाेी][ँं])? दस(?:व[ाेी][ँं])? ग्यारह बारह`.split(
    /\s+/,
  );
const UNITS = [
  [1e7, 'करोड़?'],
  [1e5, 'लाख'],
  [1e3, 'हज़?ार'],
  [100, 'सौ'],
] as const;

/** Words, Devanagari digits, Indian grouping (1,00,000), and lakhs and crores. */
export function numberWords(value: number): string | undefined {
  if (!Number.isSafeInteger(value)) return undefined;
  const grouped = value.toLocaleString('en-IN');
  const own = grouped.replace(/\d/g, (digit) => String.fromCharCode(0x966 + Number(digit)));
  const inUnits = UNITS.filter(([size]) => value >= size && value % size === 0).map(
    ([size, unit]) => {
      const count = value / size;
      return `(?:${[count, SMALL_NUMBERS[count] ?? []].flat().join('|')}) ${unit}`;
    },
  );
  const digits = [own.replaceAll(',', ',?'), ...(value >= 1e5 ? [grouped] : [])];
  return [
    ...digits.map((each) => `(?<!\\p{N})${each}(?!\\p{N})`),
    ...inUnits,
    SMALL_NUMBERS[value] ?? [],
  ]
    .flat()
    .join('|');
}
