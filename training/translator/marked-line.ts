import type { Gender } from '../../src/core/gender';
import type { TaggedSpan } from '../../src/core/translation/engine';

/**
 * A line of `written/twins-*.tsv` stands for every choice of genders. People are 1, 2, 3, s (the
 * speaker) and a (the addressee). `[1 teacher]` and `[1 profesorul|profesoara]` are a person's noun,
 * and `{1 obosit|obosită}` is a word that agrees with them.
 */
export interface MarkedLine {
  english: string;
  romanian: string;
}

export type Genders = ReadonlyMap<string, Gender>;

const MARK = /\[([123sa]) ([^\]]*)\]|\{([123sa]) ([^}]*)\}/g;

export function peopleOf({ english }: MarkedLine): string[] {
  return [...new Set([...english.matchAll(/\[([123sa]) /g)].map(([, person = '']) => person))];
}

export function nounMark(person: string): RegExp {
  return new RegExp(String.raw`\[${person} ([^\]]*)\]`, 'g');
}

/** One side of a line in the given genders, and where each person's noun stands. */
export function fill(side: string, genders: Genders) {
  const nouns: (TaggedSpan & { person: string })[] = [];
  let shift = 0;
  const text = side.replace(MARK, (mark: string, ...rest: (string | number | undefined)[]) => {
    const [named, noun, agreeing, words, at] = rest;
    const person = String(named ?? agreeing);
    const gender = genders.get(person) ?? 'masculine';
    const [masculine = '', feminine = masculine] = String(noun ?? words).split('|');
    const chosen = { masculine, feminine }[gender];
    const start = Number(at) + shift;
    if (named) nouns.push({ person, gender, start, end: start + chosen.length });
    shift += chosen.length - mark.length;
    return chosen;
  });
  return { text, nouns };
}
