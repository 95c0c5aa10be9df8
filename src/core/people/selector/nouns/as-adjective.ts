import { ADVERBIAL_NOUNS, COPULAS } from '../lists/grammar-words';
import { hasPos, is, isIn, matches } from '../words/matching';
import { isDetermined } from '../words/phrases';
import type { Word } from '../words/word';
import type { NounMatch } from './match';

/** "She is patient", "a Romanian or Greek city", "cleaner than before". */
export function isUsedAsAdjective({ first, last, noun }: NounMatch): boolean {
  if (noun.number === 'plural') return false;
  const [previous, next] = [first.previous, last.next];
  if (!noun.cautions.includes('adjective')) {
    const mayBeComparative = last.pos === 'ADJ' && noun.word.endsWith('er');
    return mayBeComparative && (is(next, 'than') || !isDetermined(first));
  }
  if (leadsToAdjective(next) || is(previous, 'more', 'most', 'less', 'least')) return true;
  // "The accused", but not "the nurse accused".
  if (noun.word.endsWith('ed')) return !is(previous, 'the');
  if (noun.category === 'nationality') {
    const isLanguage = is(previous, 'some', 'no', 'any', 'my', 'your', 'his', 'her');
    if (isLanguage || !isDetermined(first)) return true;
  }
  // "Your local" leaves out a pub or a computer.
  if (is(last, 'local') && is(previous, 'my', 'your', 'our', 'his', 'her', 'their')) return true;
  if (isDetermined(first)) return is(next, 'one', 'ones');
  // A speaker's label or a table's heading.
  if (!previous && (!next || is(next, ':'))) return false;
  // Notes drop the article: "Patient denies fever".
  const isFinite = hasPos(next, 'AUX') || matches(next, /(?:[^s]s|ed)$/);
  if (!previous && noun.category === 'role' && isFinite && next?.pos !== 'NOUN') return false;
  // A post can stand bare: "she was made principal".
  const isPost = noun.category === 'occupation' && last.pos !== 'ADJ';
  return !isPost || isIn(COPULAS, previous) || is(previous, 'in') || hasPos(previous, 'ADV');
}

function leadsToAdjective(next: Word | undefined): boolean {
  if (is(next, ',', 'and', 'or', 'but', '/')) return hasPos(next?.next, 'ADJ');
  return (
    hasPos(next, 'ADJ', 'NUM', 'X') &&
    !isIn(ADVERBIAL_NOUNS, next) &&
    hasPos(next?.next, 'NOUN', 'ADJ', 'PROPN')
  );
}
