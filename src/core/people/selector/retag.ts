import { IRREGULAR_PASTS } from './grammar-words';
import { hasPos, isDeterminer } from './phrases';
import { isIn } from './word-set';
import type { Word } from './words';

/** Mends the tagger's commonest slip after a subject: "the cleaner left", "the director shot it". */
export function restorePastTense(word: Word, mayBePerson: (word: Word) => boolean): void {
  const { previous, next } = word;
  if (!previous || !hasPos(word, 'NOUN', 'ADJ') || word.capital === 'chosen') return;
  if (!isIn(IRREGULAR_PASTS, word) && !/[^e]ed$/.test(word.normal)) return;
  if (!hasPos(previous, 'NOUN', 'PROPN', 'ADJ') || !mayBePerson(previous)) return;
  if (isDeterminer(next) || !hasPos(next, 'AUX', 'VERB')) word.pos = 'VERB';
}
