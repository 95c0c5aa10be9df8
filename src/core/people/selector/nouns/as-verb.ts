import { isPlainPerson } from '../../english/nouns';
import { MODALS, SUBJECT_PRONOUNS } from '../lists/grammar-words';
import { endsInS, hasPos, is, isIn } from '../words/matching';
import { around, beginsObject, isDetermined, isDeterminer, mayBeSubject } from '../words/phrases';
import type { Word } from '../words/word';
import type { NounMatch } from './match';

/** "To coach", "she coaches", "Guard the gate". */
export function isUsedAsVerb({ first, last, noun, isAlsoVerb }: NounMatch): boolean {
  if (!isAlsoVerb || (noun.number === 'plural' && !noun.word.endsWith('s'))) return false;
  if (isDeterminer(first.previous) && !is(first.previous, 'this', 'which')) return false;
  const before = around(first, 'previous', 3).find(
    (word) => word.pos !== 'ADV' && !is(word, 'not'),
  );
  const hasObject = beginsObject(last.next);
  const isTaggedSo = last.pos === 'VERB' && !hasPos(last.next, 'VERB', 'AUX');

  if (noun.number === 'plural') {
    if (is(before, 'he', 'she', 'it', 'who', 'which')) return true;
    if (
      before &&
      isLoneSubject(before) &&
      (!last.next || hasPos(last.next, 'PUNCT', 'ADV', 'NOUN'))
    )
      return true;
    return hasPos(before, 'NOUN', 'PROPN', 'PRON', 'DET', 'X') && (hasObject || isTaggedSo);
  }
  if (isIn(MODALS, before) || isIn(SUBJECT_PRONOUNS, before)) return true;
  // "From father to son".
  if (is(before, 'to')) return noun.gender === undefined || hasObject;
  const followsPlural = hasPos(before, 'NOUN') && endsInS(before);
  if (isDetermined(first)) return followsPlural && (hasObject || last.pos === 'VERB');
  return hasObject || (isTaggedSo && !is(before, 'as'));
}

/** "The chef" in "the chef cooks". */
function isLoneSubject(word: Word): boolean {
  const { noun } = word.entry;
  return (
    noun?.number === 'singular' && isPlainPerson(noun) && isDetermined(word) && mayBeSubject(word)
  );
}
