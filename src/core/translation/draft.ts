import { contains, overlaps, shiftSpan, type Replacement, type Span } from '../text/span';
import type { WordLink } from './engine';
import { rewrite, type Rewrite } from './rewrite';
import type { Flag, RenderedPerson } from './sentence';
import { wordsOf, type Word } from './words';

/** A translation in the making. Its links and people follow each edit. */
export interface Draft {
  text: string;
  links: WordLink[];
  people: RenderedPerson[];
  flags: Flag[];
}

export function editDraft(draft: Draft, edits: readonly Replacement[]): Draft {
  if (edits.length === 0) return draft;
  const { text, forward } = rewrite(draft.text, edits);
  return {
    text,
    links: draft.links
      .map((link) => ({ ...link, target: forward(link.target) }))
      .filter(({ target }) => target.end > target.start),
    people: draft.people.map((person) => ({ ...person, ...forward(person) })),
    flags: draft.flags,
  };
}

/** Words written into a draft, and the source words that they translate. */
export interface LinkedEdit extends Replacement {
  source: Span;
}

/** Like `editDraft`, for edits that know better than the engine where their words come from. */
export function editLinked(draft: Draft, edits: readonly LinkedEdit[]): Draft {
  const links = draft.links.filter(({ target }) => !edits.some((edit) => overlaps(edit, target)));
  let shift = 0;
  const added = edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map(({ source, start, end, text }): WordLink => {
      const from = start + shift + text.length - text.trimStart().length;
      shift += text.length - (end - start);
      return { source, target: { start: from, end: from + text.trim().length }, weight: 1 };
    });
  const edited = editDraft({ ...draft, links }, edits);
  const all = [...edited.links, ...added].sort((a, b) => a.target.start - b.target.start);
  return { ...edited, links: all };
}

/** Points the links of a rewritten source's translation at the original source. */
export function relink(draft: Draft, source: Pick<Rewrite, 'back'>): Draft {
  const links = draft.links.map((link) => ({ ...link, source: source.back(link.source) }));
  return { ...draft, links };
}

/** Joins the translations of two stretches. The second starts at `offset` of the source. */
export function joinDrafts(first: Draft, gap: string, second: Draft, offset: number): Draft {
  const shift = first.text.length + gap.length;
  return {
    text: first.text + gap + second.text,
    links: first.links.concat(
      second.links.map(({ source, target, weight }) => ({
        source: shiftSpan(source, offset),
        target: shiftSpan(target, shift),
        weight,
      })),
    ),
    people: first.people.concat(
      second.people.map((person) => ({ ...person, ...shiftSpan(person, shift) })),
    ),
    flags: first.flags.concat(second.flags),
  };
}

/** A weight too low to prove anything, for links that are guessed from position alone. */
export const GUESSED = 0.01;

/** One link for each target word. A copied word is sure of its source, whatever the engine says. */
export function completeLinks(source: string, target: string, links: WordLink[]): WordLink[] {
  const sourceWords = wordsOf(source);
  const targetWords = wordsOf(target);
  return targetWords.flatMap((word, index): WordLink[] => {
    const span = { start: word.start, end: word.end };
    const [twin, ...others] = sourceWords.filter(({ text }) => text === word.text);
    if (twin && others.length === 0 && /\d|^\p{Lu}.|.{4}/u.test(word.text)) {
      return [{ source: twin, target: span, weight: 1 }];
    }
    const link = links.find((each) => overlaps(each.target, word));
    if (link) return [{ ...link, target: span }];
    const level =
      sourceWords[Math.floor(((index + 0.5) * sourceWords.length) / targetWords.length)];
    return level ? [{ source: level, target: span, weight: GUESSED }] : [];
  });
}

/** How strongly a target word comes from the source span; negative if it comes from elsewhere. */
export function affinity(draft: Draft, word: Span, source: Span): number {
  const links = draft.links.filter(({ target }) => overlaps(target, word));
  const inside = links.filter((link) => overlaps(link.source, source));
  const strongest = (some: WordLink[]) => Math.max(GUESSED, ...some.map(({ weight }) => weight));
  return inside.length > 0 ? strongest(inside) : -strongest(links);
}

/** The run of neighbouring words that best translates the source span, if any word does. */
export function bestRun(draft: Draft, words: readonly Word[], source: Span): Word[] {
  let best = { sum: 0, from: 0, to: 0 };
  let sum = 0;
  let from = 0;
  words.forEach((word, index) => {
    if (sum <= 0) [sum, from] = [0, index];
    const score = affinity(draft, word, source);
    // A short word inside a phrase is often an article or a preposition that has no source.
    sum += score < 0 && word.text.length <= 3 ? score / 3 : score;
    if (sum > best.sum) best = { sum, from, to: index + 1 };
  });
  return words.slice(best.from, best.to);
}

/** Where to insert something that stood at this offset of the source. */
export function insertionPoint(draft: Draft, offset: number): number {
  const before = draft.links.filter(({ source }) => contains({ start: 0, end: offset }, source));
  // The place that leaves the fewest words on the wrong side, or else the earliest such place.
  let best = { balance: 0, at: 0 };
  let balance = 0;
  for (const link of draft.links) {
    balance += before.includes(link) ? link.weight : -link.weight;
    if (balance > best.balance) best = { balance, at: link.target.end };
  }
  const restOfWord = /^(?:-[\p{L}\p{N}]+)*/u.exec(draft.text.slice(best.at))?.[0] ?? '';
  return best.at + (best.at > 0 ? restOfWord.length : 0);
}

export function spanning(words: readonly Span[]): Span | undefined {
  const [first, last] = [words[0], words.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
