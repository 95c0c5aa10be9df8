import type { Replacement } from '../../../text/span';
import { wordSet } from '../../../text/word-set';
import { findAll, wordsOf } from '../../../translation/words';

/** Double quotes become „…”, and a pair of single quotes too. Inch marks and apostrophes stay. */
export function punctuate(text: string): Replacement[] {
  const singles = findAll(text, /(?<![\p{L}\p{N}])'(?=\p{L})[^']+(?<=\S)'(?![\p{L}\p{N}])/gu);
  const doubles = findAll(text, /["“”„]|,,(?=\p{L})/gu);
  const [open, close] = doubles.length > 0 ? ['«', '»'] : ['„', '”'];
  const edits = singles.flatMap(({ start, end }) => [
    { start, end: start + 1, text: open },
    { start: end - 1, end, text: close },
  ]);
  let inside = false;
  for (const { start, end } of doubles) {
    const [before = ' ', after = ' '] = [text[start - 1], text[end]];
    if (!inside && /\d/.test(before) && doubles.length % 2 === 1 && end < text.length) continue;
    const couldOpen = /[\s([—–:/-]/.test(before);
    inside = couldOpen && /\s/.test(after) ? !inside && end < text.length : couldOpen;
    edits.push({ start, end, text: inside ? '„' : '”' });
  }
  return edits;
}

/** T5 also speaks German and French. None of these words is Romanian. */
const FOREIGN_WORDS = wordSet(`der das und ist nicht ein eine einen sie von zu auf wir ich den dem
  sind werden oder auch bitte hallo danke ihre ihr im zum zur les une et pour vous nous avec aux qui
  que vue votre sont merci bonjour`);

export function isForeign(target: string, source: string): boolean {
  const copied = new Set(wordsOf(source.toLowerCase()).map(({ text }) => text));
  const words = wordsOf(target.toLowerCase()).map(({ text }) => text);
  const foreign = words.filter(
    (word) => !copied.has(word) && (FOREIGN_WORDS.has(word) || /[äöüßéèêàçùûô]/.test(word)),
  );
  return foreign.length * 6 >= Math.max(words.length, 1);
}

export function localiseNumber(number: string): string {
  return number.replace(/[.,]/g, (separator) => (separator === ',' ? '.' : ','));
}

const NUMBER_WORDS = [
  'zero',
  'un|una|unu|unul|unei|unui|o|prim\\p{L}*|întâi\\p{L}*',
  'doi(?:lea)?|dou[ăa]|ambele|ambii',
  ...'trei patru cinci șase șapte opt nouă zece'.split(' ').map((word) => `${word}(?:a|u?lea)?`),
];

export function numberWords(value: number): string | undefined {
  return NUMBER_WORDS[value];
}
