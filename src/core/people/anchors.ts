import type { Segment, SourceDocument } from '../formats/segment';
import { append } from './collections';
import type { Place } from './analysis';

/** Finds a mention again after the document was edited. */
export interface Anchor {
  segmentId: string;
  /** The sentence around the mention, for when its segment has changed. */
  sentence: string;
  /** The mention as written, in lower case. */
  words: string;
  /** Counts those words in that sentence, from 0. */
  occurrence: number;
  /** How many equal sentences come earlier in the segment, if any. */
  repeat?: number;
  /**
   * How like this sentence another one with those words was, up to 1. A changed sentence must be
   * more alike, so that a decision never moves to a neighbour when its own sentence is deleted.
   */
  lookalike?: number;
}

export const IDENTICAL = 1;
const LEAST_LIKENESS = 0.6;
const MOST_COMPARED = 50;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

interface Sentence {
  segment: number;
  segmentId: string;
  start: number;
  text: string;
  words: string[];
  repeat: number;
}

export function anchorOf(document: SourceDocument, mention: Place): Anchor {
  const sentences = document.segments.flatMap(sentencesOf);
  const own = sentences.findLast(
    ({ segment, start }) => segment === mention.segment && start <= mention.start,
  );
  const text = document.segments[mention.segment]?.text;
  if (!own || text === undefined) throw new RangeError('The mention is not in this document.');
  const words = wordsOf(text.slice(mention.start, mention.end));
  const before = wordsOf(text.slice(own.start, mention.start)).length;
  const occurrence = startsOf(words, own.words).filter((start) => start < before).length;
  const lookalike = sentences
    .filter((other) => other !== own && startsOf(words, other.words).length > occurrence)
    .reduce((most, other) => Math.max(most, likeness(own.words, other.words)), 0);
  return {
    segmentId: own.segmentId,
    sentence: own.text,
    words: words.join(' '),
    occurrence,
    ...(own.repeat > 0 && { repeat: own.repeat }),
    ...(lookalike >= LEAST_LIKENESS && { lookalike }),
  };
}

/** Where an anchor's words start now. A greater `fit` is a closer match. */
export interface AnchorMatch {
  segment: number;
  start: number;
  fit: number;
}

/** An anchor that fits two sentences equally finds nothing: asking again beats a wrong gender. */
export function createAnchorFinder(document: SourceDocument) {
  const byText = new Map<string, Sentence>();
  const byWord = new Map<string, Sentence[]>();
  for (const sentence of document.segments.flatMap(sentencesOf)) {
    byText.set(`${sentence.segmentId}\n${sentence.repeat}\n${sentence.text}`, sentence);
    for (const word of new Set(sentence.words)) append(byWord, word, sentence);
  }

  const mostAlike = (anchor: Anchor): [Sentence, number] | undefined => {
    const words = wordsOf(anchor.sentence);
    const mentioned = wordsOf(anchor.words);
    const rarestFirst = words
      .map((word) => byWord.get(word)?.slice(0, MOST_COMPARED) ?? [])
      .sort((a, b) => a.length - b.length);
    const [best, next] = [...new Set(rarestFirst.flat())]
      .slice(0, MOST_COMPARED)
      .filter((each) => startsOf(mentioned, each.words).length > anchor.occurrence)
      .map((each): [Sentence, number] => [each, likeness(words, each.words)])
      .filter(([, fit]) => fit >= LEAST_LIKENESS && fit > (anchor.lookalike ?? 0))
      .sort((a, b) => b[1] - a[1]);
    return best?.[1] === next?.[1] ? undefined : best;
  };

  return (anchor: Anchor): AnchorMatch | undefined => {
    const inPlace = byText.get(`${anchor.segmentId}\n${anchor.repeat ?? 0}\n${anchor.sentence}`);
    const [sentence, fit] = inPlace ? [inPlace, Infinity] : (mostAlike(anchor) ?? []);
    if (!sentence || fit === undefined) return undefined;
    const word = startsOf(wordsOf(anchor.words), sentence.words)[anchor.occurrence];
    const match = word === undefined ? undefined : [...sentence.text.matchAll(WORD)][word];
    return match && { segment: sentence.segment, start: sentence.start + match.index, fit };
  };
}

function sentencesOf(segment: Segment, index: number): Sentence[] {
  const seen = new Map<string, number>();
  return segment.sentences.map(({ start, end }) => {
    const text = segment.text.slice(start, end);
    const repeat = seen.get(text) ?? 0;
    seen.set(text, repeat + 1);
    return { segment: index, segmentId: segment.id, start, text, words: wordsOf(text), repeat };
  });
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function startsOf(phrase: readonly string[], words: readonly string[]): number[] {
  return [...words.keys()].filter((at) => phrase.every((word, step) => words[at + step] === word));
}

/** The share of words that two sentences have in common, to two places. */
function likeness(a: readonly string[], b: readonly string[]): number {
  const [ours, theirs] = [new Set(a), new Set(b)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return Math.floor((200 * shared) / (ours.size + theirs.size)) / 100;
}
