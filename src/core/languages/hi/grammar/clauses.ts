import type { Lexicon } from '../lexicon';
import { CONJUNCTIONS, RELATIVES } from './closed';
import { groupEndingAt, type VerbGroup } from './verb-group';
import { isIn, wordsIn, type Word } from './words';

export interface Clause {
  /** All before the verb, and what trails the last verb of a sentence. */
  words: Word[];
  verb: VerbGroup;
  /** The conjunction or relative word that opens it. */
  opener?: string;
  /** A comma, a colon or a dash parts it from the clause before. */
  isSetOff: boolean;
}

export interface Sentence {
  words: Word[];
  clauses: Clause[];
  isQuestion: boolean;
}

const STOP = /^[।॥.?!|]$/u;

/** Hindi ends each clause with its verb, so the verbs show where the clauses are. */
export function parse(text: string, lexicon: Lexicon): Sentence[] {
  const sentences: Word[][] = [[]];
  for (const word of wordsIn(text, lexicon)) {
    sentences.at(-1)?.push(word);
    if (STOP.test(word.key)) sentences.push([]);
  }
  return sentences
    .filter((words) => words.length > 0)
    .map((words) => ({ words, clauses: clausesOf(words), isQuestion: words.at(-1)?.key === '?' }));
}

function clausesOf(words: readonly Word[]): Clause[] {
  const groups = new Map<Word, VerbGroup>();
  let taken = Infinity;
  for (const word of words.toReversed()) {
    const group = word.start < taken ? groupEndingAt(word) : undefined;
    if (!group) continue;
    groups.set(group.first, group);
    taken = group.first.start;
  }
  const clauses: Clause[] = [];
  let open: Word[] = [];
  let done = 0;
  for (const word of words) {
    const verb = groups.get(word);
    if (!verb) {
      if (word.start >= done) open.push(word);
      continue;
    }
    const cut = embeddedFrom(open);
    clauses.push(clauseOf(open.slice(cut), verb));
    // A stretch that is carried on for ever would make the time quadratic.
    open = open.slice(Math.max(0, cut - 60), cut);
    done = verb.last.end;
  }
  const trailing = open.filter(({ start, isMark }) => start >= done && !isMark);
  if (trailing.length <= 3 && !isIn(CONJUNCTIONS, trailing[0]) && !trailing[0]?.before?.isMark) {
    clauses.at(-1)?.words.push(...trailing);
  }
  return clauses;
}

/** Where a clause opens inside another one, whose verb is still to come. */
function embeddedFrom(words: readonly Word[]): number {
  const at = words.findLastIndex((word) => isIn(RELATIVES, word) || word.key === 'कि');
  const lead = words.slice(0, Math.max(0, at)).filter((word) => !isLink(word));
  // In "मैं जो कहता हूँ" the pronoun has only been moved forward.
  const isFronted = lead.length === 1 && /^(?:मैं|तू|तुम|आप|हम|वह|वो|वे)$/u.test(lead[0]?.key ?? '');
  return lead.length === 0 || isFronted ? 0 : at;
}

function isLink(word: Word): boolean {
  return word.isMark || isIn(CONJUNCTIONS, word) || (word.key === 'पर' && isAfterVerb(word));
}

function isAfterVerb({ before }: Word): boolean {
  return !before || before.isMark || before.verbs.length > 0;
}

function clauseOf(words: Word[], verb: VerbGroup): Clause {
  const start = words.findIndex((word) => !isLink(word));
  const links = start < 0 ? words : words.slice(0, start);
  const own = start < 0 ? [] : words.slice(start);
  const opener = isIn(RELATIVES, own[0]) ? own[0] : links.find(({ isMark }) => !isMark);
  return { words: own, verb, opener: opener?.key, isSetOff: links[0]?.isMark === true };
}
