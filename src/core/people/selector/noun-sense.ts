import type { PersonNoun } from '../english/nouns';
import type { Context } from './candidate';
import { isSaidOfPerson, isTreatedAsPerson } from './person-signs';
import { COPULAS, IRREGULAR_PASTS } from './grammar-words';
import {
  around,
  governor,
  hasPos,
  isDetermined,
  phraseStart,
  verbAfter,
  type Phrase,
} from './phrases';
import {
  ANIMAL_VERBS,
  FAILING_VERBS,
  GROUPS,
  THING_PREDICATES,
  COMPUTING_WORDS,
  HANDLING_VERBS,
  THING_MODIFIERS,
} from './sense-words';
import { isFormIn, isIn } from './word-set';
import type { Word } from './words';

/** Whether a noun means a person or an animal here: a bus driver, not a printer driver. */
export function hasLivingSense(phrase: Phrase, noun: PersonNoun, context: Context): boolean {
  const isMostlyThing = noun.cautions.includes('mostly-thing');
  if (noun.category === 'animal') return isAnimal(phrase, noun, context);
  if (noun.cautions.every((caution) => caution === 'adjective')) return true;
  if (isSaidOfPerson(phrase, context)) return true;
  if (
    phrase.first.capital === 'chosen' &&
    context.lexicon.title(noun.lemma) &&
    phrase.first.previous?.normal === 'the' &&
    !context.isAboutComputers
  )
    return true;
  if (
    noun.word === 'host' &&
    phrase.last.next?.normal === 'of' &&
    phraseStart(phrase.first).normal === 'a'
  )
    return false;
  if (isThingModifier(phrase.first.previous, context)) return phrase.last.next?.normal === 'who';
  if (noun.cautions.includes('compound-thing') || isTreatedAsPerson(phrase, context)) return true;
  if (leadsGroup(phrase, noun)) return true;
  if (hasThingPredicate(phrase)) return false;
  if (isMostlyThing) return noun.category === 'occupation' && didSomething(phrase, context);
  if (isFormIn(HANDLING_VERBS, governor(phrase.first))) return false;
  if (
    /^(?:in|into|inside|within|via)$/.test(governor(phrase.first)?.normal ?? '') &&
    noun.number === 'singular' &&
    !context.hasGenderedPronoun
  )
    return false;
  return context.hasGenderedPronoun || !context.isAboutComputers;
}

/** "The head of the department". */
function leadsGroup({ last }: Phrase, { lemma }: PersonNoun): boolean {
  if (!/^(?:head|chair|lead)$/.test(lemma) || last.next?.normal !== 'of') return false;
  return around(last.next, 'next', 3).some(
    (word) =>
      isFormIn(GROUPS, word) || (/^[A-Z]{2,}$/.test(word.text) && word.capital === 'chosen'),
  );
}

/** "The driver is installed". */
function hasThingPredicate({ last }: Phrase): boolean {
  const verb = verbAfter(last);
  return (
    isIn(COPULAS, verb) &&
    around(verb ?? last, 'next', 2).some((word) => isIn(THING_PREDICATES, word))
  );
}

/** "The server brought us tea", "the guide left because she was tired". */
function didSomething({ first, last }: Phrase, context: Context): boolean {
  const verb = last.next;
  if (context.isAboutComputers || hasPos(governor(first), 'ADP', 'VERB') || verb?.pos !== 'VERB')
    return false;
  const isPast = /(?:ed|ought|ook|ave|ame|ent)$/.test(verb.normal) || isIn(IRREGULAR_PASTS, verb);
  if (!isPast || isFormIn(FAILING_VERBS, verb)) return false;
  const isExplained = around(verb, 'next').some(
    (word) => word.normal === 'because' && /^s?he$/.test(word.next?.normal ?? ''),
  );
  return isExplained || /^(?:me|us|him|her)$/.test(verb.next?.normal ?? '');
}

function isThingModifier(word: Word | undefined, { lexicon, isAboutComputers }: Context): boolean {
  if (!word || (hasPos(word, 'VERB') && !isDetermined(word))) return false;
  if (word.atom === 'word') return true;
  if (word.pos === 'ADJ' && /^(?:main|major|primary|active|smart|native|remote)$/.test(word.normal))
    return isAboutComputers;
  return isIn(THING_MODIFIERS, word) || (isIn(COMPUTING_WORDS, word) && !lexicon.noun(word.key));
}

function isAnimal({ first, last }: Phrase, noun: PersonNoun, context: Context): boolean {
  const acts = isFormIn(ANIMAL_VERBS, verbAfter(last)) && !hasPos(governor(first), 'ADP');
  // "The Chicago Bulls", "Jaguar"; but a fable's "the Fox said" is an animal.
  if (first.capital === 'chosen')
    return (
      first.previous?.normal === 'the' && (acts || isTreatedAsPerson({ first, last }, context))
    );
  if (noun.cautions.length === 0) return true;
  if (context.isAboutComputers || isThingModifier(first.previous, context)) return false;
  if (acts || context.isAboutAnimals) return true;
  const isCounted = noun.number === 'plural' || isDetermined(first);
  return (
    !noun.cautions.includes('mostly-thing') &&
    isCounted &&
    !isFormIn(HANDLING_VERBS, governor(first))
  );
}
