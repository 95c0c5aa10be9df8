import type { SourceDocument } from '../formats/segment';
import { hashOf } from '../text/hash';
import { countLeading } from '../text/search';
import type { Place } from './analysis';
import { append, memoise } from './collections';

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const MOST_COMPARED = 50;

export interface Sentence {
  segment: number;
  segmentId: string;
  start: number;
  text: string;
  /** How many equal sentences come earlier in the segment. */
  repeat: number;
  /** The text of the sentence before it in the document. */
  previous: string;
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

export function startsOf(phrase: readonly string[], words: readonly string[]): number[] {
  return [...words.keys()].filter((at) => phrase.every((word, step) => words[at + step] === word));
}

/** A document's sentences, found by place, by text or by their words. */
class SentenceIndex {
  private readonly bySegment: Sentence[][];
  private readonly byId = new Map<string, Sentence[]>();
  private byText?: Map<string, Sentence[]>;
  private byWord?: Map<string, Sentence[]>;

  constructor({ segments }: SourceDocument) {
    let previous = '';
    this.bySegment = segments.map(({ id, text: whole, sentences }, segment) => {
      const seen = new Map<string, number>();
      const own = sentences.map(({ start, end }): Sentence => {
        const text = whole.slice(start, end);
        const sentence = {
          segment,
          segmentId: id,
          start,
          text,
          repeat: seen.get(text) ?? 0,
          previous,
        };
        seen.set(text, sentence.repeat + 1);
        previous = text;
        return sentence;
      });
      this.byId.set(id, own);
      return own;
    });
  }

  around({ segment, start }: Place): Sentence {
    const own = this.bySegment[segment] ?? [];
    const sentence = own[countLeading(own, (each) => each.start <= start) - 1];
    if (!sentence) throw new RangeError('The place is not in this document.');
    return sentence;
  }

  inSegment(id: string): readonly Sentence[] {
    return this.byId.get(id) ?? [];
  }

  /** With `after`, only those whose previous sentence has that hash. */
  equalTo(text: string, after = ''): readonly Sentence[] {
    this.byText ??= this.group((each) => [
      `\n${each.text}`,
      `${hashOf(each.previous)}\n${each.text}`,
    ]);
    return this.byText.get(`${after}\n${text}`) ?? [];
  }

  /** A few sentences, those that share the rarest words first. */
  sharingWords(words: readonly string[]): Sentence[] {
    const byWord = (this.byWord ??= this.group(({ text }) => new Set(wordsOf(text))));
    const rarestFirst = words
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length)
      .slice(0, MOST_COMPARED)
      .flatMap((each) => each.slice(0, MOST_COMPARED));
    return [...new Set(rarestFirst)].slice(0, MOST_COMPARED);
  }

  private group(keysOf: (sentence: Sentence) => Iterable<string>): Map<string, Sentence[]> {
    const groups = new Map<string, Sentence[]>();
    for (const sentence of this.bySegment.flat()) {
      for (const key of keysOf(sentence)) append(groups, key, sentence);
    }
    return groups;
  }
}

export const indexSentences = memoise((document: SourceDocument) => new SentenceIndex(document));
