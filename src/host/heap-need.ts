import type { Format, SourceDocument } from '../core/formats/segment';

// Estimates in bytes, fitted to the live heap while the command line translates each format.

type Weights = Record<string, number>;

const XML: Weights = { '<': 600, '"': 150 };
const JSON_TEXT: Weights = { '"': 1000, ',': 100 };
const LINES: Weights = { '\n': 2000 };
/** What a parser keeps for each sign of the syntax. A run of one sign counts once. */
const SYNTAX: Record<string, Weights> = {
  xliff: XML,
  docx: XML,
  html: { '<': 700 },
  json: JSON_TEXT,
  arb: JSON_TEXT,
};
const HEAVIEST_SIGN = 2000;

const LEXICONS = 50e6;
const EACH = { segment: 5500, sentence: 2000, letter: 70, targetLetter: 40, fileCharacter: 6 };

/** Nothing is counted in a text that is too short to need `room`. */
export function heapToParse({ name }: Format, content: string, room: number): number {
  if (content.length * HEAVIEST_SIGN < room) return 0;
  return Object.entries(SYNTAX[name] ?? LINES).reduce(
    (sum, [sign, weight]) => sum + weight * countRuns(content, sign),
    0,
  );
}

/** For finding its people, translating it and writing it, the parsed document included. */
export function heapToTranslate({ content, segments }: SourceDocument): number {
  return segments.reduce(
    (sum, { text, sentences, target }) =>
      sum +
      EACH.segment +
      EACH.sentence * sentences.length +
      EACH.letter * text.length +
      EACH.targetLetter * (target?.text.length ?? 0),
    LEXICONS + EACH.fileCharacter * content.length,
  );
}

function countRuns(content: string, sign: string): number {
  let count = 0;
  for (let at = content.indexOf(sign); at >= 0; at = content.indexOf(sign, at + 1)) {
    if (content[content[at - 1] === '\r' ? at - 2 : at - 1] !== sign) count++;
  }
  return count;
}
