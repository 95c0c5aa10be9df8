import { tagText } from '../../src/core/formats/tags/tokens';
import type { Gender } from '../../src/core/gender';
import { sliceSpan, spanOfMatch, splice, type Span } from '../../src/core/text/span';

export const GENDERED_PRONOUN = /\b(?:he|him|his|himself|she|her|hers|herself)\b/gi;

export function genderOfPronoun(word: string): Gender | undefined {
  if (/^(?:he|him|his|himself)$/i.test(word)) return 'masculine';
  return /^(?:she|her|hers|herself)$/i.test(word) ? 'feminine' : undefined;
}

/** Every place where the phrase stands as whole words, in any letter case. */
export function findPhrase(text: string, phrase: string): Span[] {
  const escaped = phrase.replace(/[^\p{L}\p{N} ]/gu, (character) => `[\\${character}]`);
  return [...text.matchAll(new RegExp(`(?<![a-z])${escaped}(?![a-z])`, 'gi'))].map(spanOfMatch);
}

/** Takes the brackets off marked words and says where those words then stand. */
export function unbracket(marked: string, pattern: RegExp): { text: string; spans: Span[] } {
  const spans: Span[] = [];
  let removed = 0;
  const text = marked.replace(pattern, (whole: string, inner: string, offset: number) => {
    spans.push({ start: offset - removed, end: offset - removed + inner.length });
    removed += whole.length - inner.length;
    return inner;
  });
  return { text, spans };
}

/** Undoes the spaces that a tokeniser put round punctuation. */
export function detokenise(text: string): string {
  return text
    .trim()
    .replace(/ (?=[,.;:!?)%]|n't\b|'(?:s|re|ve|ll|d|m)\b)/g, '')
    .replace(/\( /g, '(');
}

export function withTag(text: string, person: Span, gender: Gender): string {
  const tagged = tagText(gender, 'open') + sliceSpan(text, person) + tagText(gender, 'close');
  return splice(text, [{ ...person, text: tagged }]);
}

/** The scorers' own way to level ş and ș, so that they share no code with the product. */
export function withoutCedillas(text: string): string {
  return text.replace(/[şţŞŢ]/g, (letter) => 'șțȘȚ'.charAt('şţŞŢ'.indexOf(letter)));
}
