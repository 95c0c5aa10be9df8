import type { Place } from './analysis';
import type { Phrase, Syntax } from './syntax/phrase';

/** Words that may stand for people: a mention, a pronoun, "someone", "Maria and Ann". */
export interface Reference extends Place {
  /** Index into the document's references, which are in reading order. */
  id: number;
  /** Counts through the whole document. */
  sentence: number;
  phrase: Phrase;
}

/** One segment's grammar and references. */
export interface Passage {
  syntax: Syntax;
  references: Map<Phrase, Reference>;
}

export interface Discourse {
  /** One for each segment. */
  passages: Passage[];
  references: Reference[];
}

export function listReferences(syntaxes: readonly Syntax[]): Discourse {
  const all: Reference[] = [];
  let sentencesBefore = 0;
  const passages = syntaxes.map((syntax, segment): Passage => {
    const references = new Map<Phrase, Reference>();
    for (const phrase of syntax.people) {
      const { start, end } = phrase;
      const sentence = sentencesBefore + phrase.sentence;
      const reference = { id: all.length, segment, start, end, sentence, phrase };
      references.set(phrase, reference);
      all.push(reference);
    }
    sentencesBefore += (syntax.tokens.at(-1)?.sentence ?? 0) + 1;
    return { syntax, references };
  });
  return { passages, references: all };
}

/** The reference of another phrase in the same segment. */
export function referenceBeside(
  { passages }: Discourse,
  { segment }: Reference,
  phrase: Phrase | undefined,
): Reference | undefined {
  return phrase && passages[segment]?.references.get(phrase);
}
