import { isPlainPerson } from '../english/nouns';
import { COPULAS } from './lists/grammar-words';
import { HUMAN_VERBS, SOCIAL_VERBS, TALKING_VERBS } from './lists/sense-words';
import { hasPos, is, isFormIn, isIn, matches } from './words/matching';
import { around, governor, isPossessiveEnding, phraseStart, verbAfter } from './words/phrases';
import type { Phrase, Word } from './words/word';

/** Whether the words beside a noun or a name treat it as a person. */
export function isTreatedAsPerson({ first, last }: Phrase): boolean {
  if (isPossessiveEnding(last.next)) return isRelative(last.next?.next);
  const before = governor(first);
  if (isFormIn(SOCIAL_VERBS, before) || reportsSpeech(before)) return true;
  if (is(before, 'to', 'with')) return isFormIn(TALKING_VERBS, before?.previous);
  if (hasPos(before, 'ADP')) return false;
  const after = is(last.next, ',') ? last.next?.next : last.next;
  return is(after, 'who', 'whom', 'himself', 'herself') || isSubjectOfHumanVerb(last);
}

/** Whoever follows a quotation and a verb has said it. */
function reportsSpeech(verb: Word | undefined): boolean {
  const quote = verb?.previous;
  // A sentence may have been cut after the quotation's last mark.
  const isClosed =
    is(quote, '"', '”', "'") && (!quote?.previous || hasPos(quote.previous, 'PUNCT'));
  const followsQuotation = isClosed || (!quote && matches(verb, /^(?:said|cried|replied|asked)$/));
  return followsQuotation && !verb?.capital && matches(verb, /(?:ed|said|says)$/);
}

function isSubjectOfHumanVerb(last: Word): boolean {
  const verb = verbAfter(last);
  if (isIn(COPULAS, verb))
    return is(verb?.next, 'born', 'married', 'elected', 'appointed', 'hired', 'arrested');
  return isFormIn(HUMAN_VERBS, verb) && !hasPos(verb, 'NOUN') && !matches(verb, /ing$/);
}

function isRelative(word: Word | undefined): boolean {
  return word?.entry.noun?.category === 'family' && isPlainPerson(word.entry.noun);
}

/** "She is a model", "he works as a server". */
export function isSaidOfPerson({ first }: Phrase): boolean {
  const link = governor(first);
  if (!link) return false;
  const before = around(link, 'previous', 3).find((word) => !hasPos(word, 'ADV', 'AUX', 'PART'));
  if (is(link, 'as')) {
    return (
      is(before, 'job', 'career', 'hired', 'employed') ||
      (matches(before, /^work/) && isPerson(before?.previous))
    );
  }
  return (isIn(COPULAS, link) || (is(link, "'s") && link.pos === 'AUX')) && isPerson(before);
}

function isPerson(word: Word | undefined): boolean {
  const isName = word?.capital !== undefined && word.entry.firstName !== undefined;
  return isName || is(word, 'i', 'you', 'he', 'she', 'we') || isPlainPerson(word?.entry.noun);
}

/** "The nurse, Okoro," "a nurse named Okoro", "Okoro (born 1980)", "Okoro is a nurse". */
export function isDescribedAsPerson({ first: { previous }, last: { next } }: Phrase): boolean {
  const isSetOff = is(previous, ',') && (!next || next.pos === 'PUNCT');
  const role = isSetOff || is(previous, 'named', 'called') ? previous?.previous : previous;
  if (isRole(role) || (is(next, '(') && is(next?.next, 'born'))) return true;
  if (!next || hasPos(previous, 'ADP') || !(is(next, ',') || isIn(COPULAS, next))) return false;
  const [opening, ...rest] = around(next, 'next', 5);
  return rest.some(
    (word) => isRole(word) && !hasPos(word.next, 'NOUN') && phraseStart(word) === opening,
  );
}

/** "I am not well, Florence.", "poor Florence", "you and Florence". */
export function isSpokenOfFamiliarly({ first: { previous }, last }: Phrase): boolean {
  const before = previous?.previous;
  const { next } = last;
  if (is(previous, 'poor', 'darling')) return !hasPos(next, 'NOUN', 'PROPN');
  if (is(previous, 'and') && is(before, 'you', 'he', 'she')) return true;
  if (is(next, 'and') && is(next?.next, 'i', 'me', 'myself') && !hasPos(previous, 'ADP'))
    return true;
  if (is(previous, ',') && is(before, 'thanks', 'hi', 'hello', 'hey', 'cheers', 'regards'))
    return true;
  // A noun before the comma would begin a list or an address.
  const isSetOff = is(previous, ',') && is(next, '.', '?', '!');
  if (!previous || !isSetOff || hasPos(before, 'NOUN', 'PROPN', 'NUM', 'X')) return false;
  return around(previous, 'previous').some((word) =>
    is(word, 'i', 'you', 'please', 'yes', 'sorry'),
  );
}

function isRole(word: Word | undefined): boolean {
  return word?.entry.noun?.number === 'singular' && isPlainPerson(word.entry.noun);
}
