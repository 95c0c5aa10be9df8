import type { SourceDocument } from '../formats/segment';
import { hashOf } from '../text/hash';
import { likeness } from '../text/likeness';
import type { Place } from './analysis';
import { only } from './collections';
import { indexSentences, startsOf, WORD, wordsOf, type Sentence } from './sentence-index';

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
  /** A hash of the sentence before, which tells equal sentences apart once their ids are gone. */
  after?: string;
}

export const IDENTICAL = 1;
const LEAST_LIKENESS = 0.6;

export function anchorOf(document: SourceDocument, mention: Place): Anchor {
  const index = indexSentences(document);
  const own = index.around(mention);
  const words = wordsOf(own.text.slice(mention.start - own.start, mention.end - own.start));
  const before = wordsOf(own.text.slice(0, mention.start - own.start)).length;
  const all = wordsOf(own.text);
  const occurrence = startsOf(words, all).filter((start) => start < before).length;
  const lookalike =
    index.equalTo(own.text).length > 1
      ? IDENTICAL
      : rank(index.sharingWords(all), all, words, occurrence).find(([each]) => each !== own)?.[1];
  // Of two equal sentences in a row, the second would take the place of a deleted first.
  const isToldByNeighbour =
    lookalike === IDENTICAL && index.equalTo(own.text, hashOf(own.text)).length === 0;
  return {
    segmentId: own.segmentId,
    sentence: own.text,
    words: words.join(' '),
    occurrence,
    ...(own.repeat > 0 && { repeat: own.repeat }),
    ...(lookalike !== undefined && { lookalike }),
    ...(isToldByNeighbour && { after: hashOf(own.previous) }),
  };
}

/** Where an anchor's words are now. A greater `fit` is a closer match. */
export interface AnchorMatch extends Place {
  fit: number;
}

/** An anchor that fits two sentences equally finds nothing: asking again beats a wrong gender. */
export function findAnchor(document: SourceDocument, anchor: Anchor): AnchorMatch | undefined {
  const [sentence, fit] = findSentence(document, anchor) ?? [];
  if (!sentence || fit === undefined) return undefined;
  const words = wordsOf(anchor.words);
  const at = startsOf(words, wordsOf(sentence.text))[anchor.occurrence];
  if (at === undefined) return undefined;
  const matches = [...sentence.text.matchAll(WORD)];
  const [first, last] = [matches[at], matches[at + words.length - 1]];
  if (!first || !last) return undefined;
  const [start, end] = [sentence.start + first.index, sentence.start + last.index + last[0].length];
  return { segment: sentence.segment, start, end, fit };
}

function findSentence(document: SourceDocument, anchor: Anchor): [Sentence, number] | undefined {
  const index = indexSentences(document);
  const { segmentId, sentence: text, repeat = 0, lookalike = 0, after } = anchor;
  const own = index.inSegment(segmentId);
  const inPlace = own.find((each) => each.text === text && each.repeat === repeat);
  const following = only(after === undefined ? [] : index.equalTo(text, after));
  const { key, block } = document.segments[own[0]?.segment ?? -1] ?? {};
  // An id that counts passes to an equal sentence when another is added before it.
  const mayHaveMoved = following && following !== inPlace && (key === undefined || block === 'cue');
  if (inPlace && !mayHaveMoved) return [inPlace, Infinity];
  if (following) return [following, IDENTICAL];

  const [words, mentioned] = [wordsOf(text), wordsOf(anchor.words)];
  const candidates = new Set([...index.equalTo(text).slice(0, 2), ...index.sharingWords(words)]);
  const [best, next] = rank([...candidates], words, mentioned, anchor.occurrence).filter(
    ([, fit]) => fit > lookalike,
  );
  if (best && best[1] !== next?.[1]) return best;
  // A message that was reworded under its own key is still that message.
  return own.length === 1 && block === 'message'
    ? rank(own, words, mentioned, anchor.occurrence)[0]
    : undefined;
}

/** The sentences that hold the mention and are alike enough, the most alike first. */
function rank(
  sentences: readonly Sentence[],
  words: readonly string[],
  mentioned: readonly string[],
  occurrence: number,
): [Sentence, number][] {
  return sentences
    .flatMap((each): [Sentence, number][] => {
      const theirs = wordsOf(each.text);
      return startsOf(mentioned, theirs).length > occurrence
        ? [[each, likeness(words, theirs)]]
        : [];
    })
    .filter(([, fit]) => fit >= LEAST_LIKENESS)
    .sort((a, b) => b[1] - a[1]);
}
