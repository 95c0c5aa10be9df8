import type { Gender } from '../../src/core/gender';

/** One way to say a marked word. The two forms are equal when the wording shows no gender. */
export type Wording = Readonly<Record<Gender, string>>;

export interface Mark {
  /** Counts the tags of the English sentence from 1. */
  person: number;
  isNoun: boolean;
  /** The reference's wording, then its likely synonyms. */
  wordings: readonly [Wording, ...Wording[]];
}

export type MarkedText = readonly (string | Mark)[];

const MARK = /(\{[^{}]+\}|\[[^[\]]+\])/;
const ENDINGS = /\(([^()/]*)(?:\/([^()/]*))?\)/g;

/** Reads the notation that README.md describes. */
export function parseMarkedText(text: string): MarkedText {
  return text.split(MARK).map((piece, index) => (index % 2 === 0 ? piece : parseMark(piece)));
}

export function writeOut(text: MarkedText, genderOf: (person: number) => Gender): string {
  return text
    .map((piece) => (typeof piece === 'string' ? piece : piece.wordings[0][genderOf(piece.person)]))
    .join('');
}

function parseMark(mark: string): Mark {
  const [, person = '1', body = ''] = /^.(?:(\d) )?(.*).$/.exec(mark) ?? [];
  const [reference = '', ...synonyms] = body.split(', ');
  return {
    person: Number(person),
    isNoun: mark.startsWith('{'),
    wordings: [parseWording(reference), ...synonyms.map(parseWording)],
  };
}

function parseWording(wording: string): Wording {
  return { feminine: wording.replace(ENDINGS, '$1'), masculine: wording.replace(ENDINGS, '$2') };
}
