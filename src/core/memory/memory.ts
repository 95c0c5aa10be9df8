import { append } from '../people/collections';
import { sliceRichText } from '../text/rich-text';
import { splitSentences } from '../text/sentences';
import { keyOf, lengthOf, type CodedText } from './coded-text';
import type { MemoryUnit } from './read-tmx';

export interface Memory {
  /** The units whose source has these words, the most trusted first. */
  unitsFor(text: string): readonly MemoryUnit[];
}

/** A sentence and its translation are seldom further apart in length than this. */
const WIDEST_RATIO = 2;
const SHORT_SENTENCE = 20;

/** An earlier file wins over a later one, and within a file a newer unit over an older one. */
export function createMemory(files: readonly (readonly MemoryUnit[])[]): Memory {
  const byKey = new Map<string, MemoryUnit[]>();
  for (const units of files) {
    const newestFirst = units.toSorted(
      (a, b) => Number(a.changed < b.changed) - Number(a.changed > b.changed),
    );
    for (const unit of [...newestFirst, ...newestFirst.flatMap(sentencePairsOf)]) {
      append(byKey, keyOf(unit.source.text), unit);
    }
  }
  return { unitsFor: (text) => (byKey.size > 0 && byKey.get(keyOf(text))) || [] };
}

/** A unit that holds a paragraph serves its sentences, if the two sides plainly run in step. */
function sentencePairsOf(unit: MemoryUnit): MemoryUnit[] {
  const sources = sentencesOf(unit.source);
  const targets = sources.length > 1 ? sentencesOf(unit.target) : [];
  const pairs = sources.flatMap((source, index) => {
    const target = targets[index];
    return target && isAlike(source, target) ? [{ ...unit, source, target }] : [];
  });
  return pairs.length === sources.length && pairs.length === targets.length ? pairs : [];
}

function sentencesOf(coded: CodedText): CodedText[] {
  // Slicing hands on the very atoms that it is given.
  return sliceRichText(coded, splitSentences(coded)) as CodedText[];
}

function isAlike(source: CodedText, target: CodedText): boolean {
  const lengths = [source, target].map(({ text }) => lengthOf(text) + SHORT_SENTENCE);
  return Math.max(...lengths) <= WIDEST_RATIO * Math.min(...lengths);
}
