import { append } from '../people/collections';

const MOST_COMPARED = 50;

export function lowerCaseWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The share of words that two sentences have in common, to two places. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [ours, theirs] = [new Set(a), new Set(b)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return Math.floor((200 * shared) / (ours.size + theirs.size || 1)) / 100;
}

/** Finds the sentences most like some words, best first, by comparing a few with the rarest. */
export function createLikenessIndex<Sentence extends { words: readonly string[] }>(
  sentences: Iterable<Sentence>,
): (words: readonly string[]) => [Sentence, number][] {
  const byWord = new Map<string, Sentence[]>();
  for (const sentence of sentences) {
    for (const word of new Set(sentence.words)) append(byWord, word, sentence);
  }
  return (words) => {
    const rarestFirst = [...new Set(words)]
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length)
      .flatMap((found) => found.slice(0, MOST_COMPARED));
    return [...new Set(rarestFirst)]
      .slice(0, MOST_COMPARED)
      .map((each): [Sentence, number] => [each, likeness(words, each.words)])
      .sort((a, b) => b[1] - a[1]);
  };
}
