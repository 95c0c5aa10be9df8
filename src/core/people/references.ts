import type { Segment } from '../formats/segment';
import type { Place } from './analysis';
import type { Phrase, Syntax } from './syntax/phrase';

/** Words that may stand for people: a mention, a pronoun, "someone", "Maria and Ann". */
export interface Reference extends Place {
  /** Index into the document's references, which are in reading order. */
  id: number;
  /** Counts through the whole document. */
  sentence: number;
  /** Shared by the references of one running text. Each message of a catalogue has its own. */
  topic: number;
  phrase: Phrase;
}

/** One segment's grammar and references. */
export interface Passage {
  syntax: Syntax;
  /** The client has closed it, so nothing in it is a question. */
  locked: boolean;
  references: Map<Phrase, Reference>;
}

export interface Discourse {
  /** One for each segment. */
  passages: Passage[];
  references: Reference[];
}

/** In sentences: further than any rule looks back. */
const BETWEEN_TOPICS = 100;

/** Whether a segment has nothing to do with the one before it, as in a catalogue of messages. */
export function startsTopic(segments: readonly Segment[], index: number): boolean {
  return segments[index]?.block === 'message' || segments[index - 1]?.block === 'message';
}

export function listReferences(
  segments: readonly Segment[],
  syntaxes: readonly Syntax[],
): Discourse {
  const all: Reference[] = [];
  let sentencesBefore = 0;
  let topic = 0;
  const passages = syntaxes.map((syntax, segment): Passage => {
    if (startsTopic(segments, segment)) {
      topic++;
      sentencesBefore += BETWEEN_TOPICS;
    }
    const references = new Map<Phrase, Reference>();
    for (const phrase of syntax.people) {
      const { start, end } = phrase;
      const sentence = sentencesBefore + phrase.sentence;
      const reference = { id: all.length, segment, start, end, sentence, topic, phrase };
      references.set(phrase, reference);
      all.push(reference);
    }
    sentencesBefore += (syntax.tokens.at(-1)?.sentence ?? 0) + 1;
    return { syntax, references, locked: segments[segment]?.locked ?? false };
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
