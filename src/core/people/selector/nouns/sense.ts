import type { Context } from '../context';
import { COPULAS, IRREGULAR_PASTS } from '../lists/grammar-words';
import {
  ANIMAL_VERBS,
  COMPUTING_WORDS,
  FAILING_VERBS,
  GROUPS,
  GUIDE_SUBJECTS,
  HANDLING_VERBS,
  LOOSE_MODIFIERS,
  THING_MODIFIERS,
  THING_PREDICATES,
} from '../lists/sense-words';
import { isSaidOfPerson, isTreatedAsPerson } from '../person-signs';
import { hasPos, is, isFormIn, isIn, matches } from '../words/matching';
import {
  around,
  governor,
  isDetermined,
  mayBeSubject,
  phraseStart,
  verbAfter,
} from '../words/phrases';
import type { Phrase } from '../words/word';
import type { NounMatch } from './match';

/** Whether a noun means a person or an animal here: a bus driver, not a printer driver. */
export function hasLivingSense(match: NounMatch, context: Context): boolean {
  const { cautions, category } = match.noun;
  if (category === 'animal') return isAnimal(match, context);
  if (cautions.every((caution) => caution === 'adjective') || isSaidOfPerson(match)) return true;
  if (hasThingModifier(match, context)) return is(match.last.next, 'who');
  if (cautions.includes('compound-thing')) return true;
  // Documents explain and say things too, but only in the present tense.
  const mayBeDocument =
    cautions.includes('mostly-thing') && match.last.next?.entry.verbForm === 'third-person';
  if (isTreatedAsPerson(match) && !mayBeDocument) return true;
  if (leadsGroup(match) || isOfficeHolder(match, context)) return true;
  if (isTreatedAsThing(match, context) || isProduct(match, context)) return false;
  if (cautions.includes('mostly-thing'))
    return category === 'occupation' && didSomething(match, context);
  return context.hasGenderedPronoun || !context.isAboutComputers;
}

/** "The style guide", "the Excalidraw Editor": not worth a second opinion. */
export function isPlainThing(match: NounMatch, context: Context): boolean {
  if (context.hasGenderedPronoun) return false;
  const { cautions } = match.noun;
  if (cautions.includes('mostly-thing')) return hasThingModifier(match, context) || isManual(match);
  if (!cautions.includes('often-thing')) return false;
  return (
    isProduct(match, context) || (context.isAboutComputers && isTreatedAsThing(match, context))
  );
}

function isManual({ first: { previous }, last }: Phrase): boolean {
  return is(last, 'guide', 'guides') && isIn(GUIDE_SUBJECTS, previous);
}

/** A program goes by a coined name and its kind. */
function isProduct({ first }: Phrase, { isAboutComputers }: Context): boolean {
  const { previous } = first;
  const isCoined = previous?.capital && !previous.entry.isOrdinary && !previous.entry.title;
  if (!first.capital || !isCoined || first.next?.capital === 'chosen') return false;
  const before = governor(first);
  const isUsed = isFormIn(HANDLING_VERBS, before) || is(before, 'in', 'into', 'inside', 'within');
  return isAboutComputers || isUsed;
}

function hasThingModifier({ first: { previous } }: Phrase, context: Context): boolean {
  if (!previous || (previous.pos === 'VERB' && !isDetermined(previous))) return false;
  if (previous.atom?.role === 'word' || isIn(THING_MODIFIERS, previous)) return true;
  if (isIn(LOOSE_MODIFIERS, previous)) return context.isAboutComputers;
  return isIn(COMPUTING_WORDS, previous) && !previous.entry.noun;
}

/** "The head of the department", "the chair of NATO". */
function leadsGroup({ last }: Phrase): boolean {
  if (!is(last, 'head', 'chair', 'lead') || !is(last.next, 'of')) return false;
  return around(last, 'next', 4).some(
    (word) =>
      isFormIn(GROUPS, word) || (word.capital === 'chosen' && /^[A-Z]{2,}$/.test(word.text)),
  );
}

/** "The Count", "the Major". */
function isOfficeHolder({ first }: Phrase, { isAboutComputers }: Context): boolean {
  const isTitle = first.capital === 'chosen' && first.entry.title !== undefined;
  return isTitle && is(first.previous, 'the') && !isAboutComputers;
}

/** "Restart the client", "the driver is installed", "in the editor", "a host of reasons". */
function isTreatedAsThing({ first, last, noun }: NounMatch, context: Context): boolean {
  const before = governor(first);
  if (isFormIn(HANDLING_VERBS, before)) return true;
  if (is(last, 'host') && is(last.next, 'of') && is(phraseStart(first), 'a')) return true;
  // A company has "its workers", but only a thing has "its parent".
  const isOwnedByThing = is(phraseStart(first), 'its') && noun.category === 'family';
  if (isOwnedByThing && !context.isAboutAnimals) return true;
  const isPlace = noun.number === 'singular' && is(before, 'in', 'into', 'inside', 'within', 'via');
  if (isPlace && !context.hasGenderedPronoun) return true;
  const verb = verbAfter(last);
  if (!verb || !isIn(COPULAS, verb)) return false;
  return around(verb, 'next', 2).some((word) => isIn(THING_PREDICATES, word));
}

/** "The guide showed us round", "the model left because she was tired". */
function didSomething({ first, last: { next: verb } }: Phrase, context: Context): boolean {
  if (context.isAboutComputers || !mayBeSubject(first) || verb?.pos !== 'VERB') return false;
  const isPast = matches(verb, /(?:ed|ought|ook|ave|ame|ent)$/) || isIn(IRREGULAR_PASTS, verb);
  if (!isPast || isFormIn(FAILING_VERBS, verb)) return false;
  const isExplained = around(verb, 'next').some(
    (word) => is(word, 'because') && is(word.next, 'he', 'she'),
  );
  return isExplained || is(verb.next, 'me', 'us', 'him', 'her');
}

function isAnimal(match: NounMatch, context: Context): boolean {
  const { first, last, noun } = match;
  const acts = isFormIn(ANIMAL_VERBS, verbAfter(last)) && !hasPos(governor(first), 'ADP');
  // "The Chicago Bulls" and "Jaguar" are not animals, but a fable's "the Fox said" is.
  if (first.capital === 'chosen')
    return is(first.previous, 'the') && (acts || isTreatedAsPerson(match));
  if (noun.cautions.length === 0) return true;
  if (context.isAboutComputers || hasThingModifier(match, context)) return false;
  if (acts || context.isAboutAnimals) return true;
  // Bare "chicken" is food.
  const isCounted = noun.number === 'plural' || isDetermined(first);
  return (
    isCounted &&
    !noun.cautions.includes('mostly-thing') &&
    !isFormIn(HANDLING_VERBS, governor(first))
  );
}
