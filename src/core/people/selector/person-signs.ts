import { isPlainPerson } from '../english/nouns';
import type { Context } from './candidate';
import { COPULAS } from './grammar-words';
import {
  around,
  governor,
  hasPos,
  isPossessiveEnding,
  phraseStart,
  verbAfter,
  type Phrase,
} from './phrases';
import { HUMAN_VERBS, SOCIAL_VERBS } from './sense-words';
import { isFormIn, isIn } from './word-set';
import type { Word } from './words';

/** Whether the words beside a noun or a name treat it as a person. */
export function isTreatedAsPerson(phrase: Phrase, context: Context): boolean {
  const { first, last } = phrase;
  const after = last.next?.normal === ',' ? last.next.next : last.next;
  const before = governor(first);
  if (/^(?:who|whom|himself|herself)$/.test(after?.normal ?? '') && !hasPos(before, 'ADP'))
    return true;
  if (isPossessiveEnding(last.next)) return isRelative(last.next?.next, context);
  if (isFormIn(SOCIAL_VERBS, before)) return true;
  // Whoever follows a quotation and a verb has said it.
  const followsQuotation =
    /^["”']$/.test(before?.previous?.normal ?? '') && before?.previous?.previous?.pos === 'PUNCT';
  if (followsQuotation && !before?.capital && /(?:ed|said|says)$/.test(before?.normal ?? ''))
    return true;
  if (
    /^(?:to|with)$/.test(before?.normal ?? '') &&
    /^(?:spoke|speak|talk|said|married)/.test(before?.previous?.normal ?? '')
  )
    return true;
  return !hasPos(before, 'ADP') && isSubjectOfHumanVerb(last);
}

function isSubjectOfHumanVerb(last: Word): boolean {
  const verb = verbAfter(last);
  if (isIn(COPULAS, verb))
    return /^(?:born|married|elected|appointed|hired|arrested)$/.test(verb?.next?.normal ?? '');
  return isFormIn(HUMAN_VERBS, verb) && verb?.pos !== 'NOUN' && !verb?.normal.endsWith('ing');
}

function isRelative(word: Word | undefined, { lexicon }: Context): boolean {
  const noun = word && lexicon.noun(word.key);
  return noun?.category === 'family' && isPlainPerson(noun);
}

/** "She is a model", "works as a server". */
export function isSaidOfPerson({ first }: Phrase, { lexicon }: Context): boolean {
  const link = governor(first);
  if (!link) return false;
  const subject = around(link, 'previous', 3).find((word) => !hasPos(word, 'ADV', 'AUX', 'PART'));
  if (!subject) return false;
  if (link.normal === 'as')
    return (
      /^(?:job|career|hired|employed)$/.test(subject.normal) ||
      (/^work/.test(subject.normal) && isPerson(subject.previous))
    );
  return (isIn(COPULAS, link) || (link.pos === 'AUX' && link.normal === "'s")) && isPerson(subject);

  function isPerson(word: Word | undefined): boolean {
    if (!word) return false;
    const isName = word.capital !== undefined && lexicon.firstName(word.key) !== undefined;
    return (
      isName || /^(?:i|you|he|she|we)$/.test(word.normal) || isPlainPerson(lexicon.noun(word.key))
    );
  }
}

/** "Okoro, a nurse," "Okoro is a nurse" and "the nurse, Okoro,". */
export function isDescribedAsPerson({ first, last }: Phrase, { lexicon }: Context): boolean {
  const isRole = (word: Word | undefined) => {
    const noun = word && lexicon.noun(word.key);
    return noun?.number === 'singular' && isPlainPerson(noun);
  };
  const { previous } = first;
  if (
    isRole(previous) ||
    (/^(?:named|called)$/.test(previous?.normal ?? '') && isRole(previous?.previous))
  )
    return true;
  if (
    previous?.normal === ',' &&
    isRole(previous.previous) &&
    (!last.next || last.next.pos === 'PUNCT')
  )
    return true;
  const link = last.next;
  if (link?.normal === '(' && link.next?.normal === 'born') return true;
  if (!link || hasPos(previous, 'ADP') || (link.normal !== ',' && !isIn(COPULAS, link)))
    return false;
  return around(link, 'next', 5).some(
    (word) =>
      isRole(word) &&
      !hasPos(word.next, 'NOUN') &&
      phraseStart(word) === link.next &&
      word !== link.next,
  );
}
