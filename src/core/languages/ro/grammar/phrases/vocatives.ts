import type { Head } from './heads';
import { keyAt, keysOf, type Sentence } from '../sentence';

export const GREETING = /^(?:stima(?:te|tă|ți)|drag[ăi])$/;
const SAID_TO_SOMEBODY =
  /(?:mulțum\p{L}+|felicitări|bun[ăa](?: \p{L}+)?|salut|bravo|rog|venit|revedere|da|nu|hei|scuze) ,$/u;

/** Many vocatives are spelt like another form, and only their place tells: "Mulțumesc, vecine". */
export function inTheirCase(sentence: Sentence, heads: readonly Head[]): Head[] {
  const called = heads.filter((head) => isCalled(sentence, head));
  // After an adjective the noun has no article, where it has such a form: "dragă coleg".
  const isGreeted = GREETING.test(keyAt(sentence, (heads[0]?.first ?? 0) - 1));
  const bare = called.filter(({ definite }) => isGreeted && !definite);
  return [bare, called].find((each) => each.length > 0) ?? [...heads];
}

function isCalled(sentence: Sentence, { first, last, reading, definite, number }: Head): boolean {
  if (reading?.features.case !== 'vocative') return false;
  const before = keyAt(sentence, first - 1);
  const isGreeted = GREETING.test(before);
  const opens = /^[,„"—–]?$/.test(before);
  if (/^(?:doamnă|domnule)$/.test(keyAt(sentence, first))) return definite && (isGreeted || opens);
  if (isGreeted) return before === 'stimate' || before.endsWith('i') === (number === 'plural');
  const closes = /^[,.!?]?$/.test(keyAt(sentence, last + 1));
  return definite && closes && SAID_TO_SOMEBODY.test(keysOf(sentence, first - 3, first - 1));
}
