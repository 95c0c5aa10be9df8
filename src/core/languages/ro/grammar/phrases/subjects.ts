import { isAlsoVerb, paradigmOf } from '../../inflection/adjectives';
import { isPossessive } from '../../inflection/agreeing-words';
import { describerAt, skipGrading } from '../describers';
import { linkingVerbAt, type LinkingVerb } from '../predicates';
import { keyAt, type Sentence } from '../sentence';
import { CLAUSE_OPENERS, COORDINATORS, FUNCTION_WORDS, PREPOSITIONS } from '../words';
import type { Head } from './heads';

const LONGEST_SUBJECT = 24;
const NEEDS_NOUN =
  /^(?:un|o|unui|unei|unor|al|ale|lui|acest|această|acești|aceste|acestui|acestei|\d+)$/;
const ENDS_RELATIVE = /^(?:să|ce|cine|care|el|ea|ei|ele|totul|de ce)$/;

/** The linking verb of a subject whose own words end before `from`, past all that describes it. */
export function verbOfSubject(
  sentence: Sentence,
  head: Head,
  from: number,
): LinkingVerb | undefined {
  const person = head.number === 'singular' ? 'one' : 'they';
  for (let at: number | undefined = from; at !== undefined && at < from + LONGEST_SUBJECT;) {
    const verb =
      linkingVerbAt(sentence, at, person) ??
      linkingVerbAt(sentence, skipGrading(sentence, at), person);
    if (verb) return verb;
    if (head.kind === 'pronoun') return undefined;
    at =
      skipAside(sentence, head, at) ??
      skipRelative(sentence, at, person) ??
      skipComplement(sentence, at);
  }
  return undefined;
}

function skipComplement(sentence: Sentence, at: number): number | undefined {
  const { tokens, dictionary } = sentence;
  const token = tokens[at];
  if (!token?.isWord) return undefined;
  const { key } = token;
  const before = keyAt(sentence, at - 1);
  const isGoverned = PREPOSITIONS.has(before) || NEEDS_NOUN.test(before);
  if (PREPOSITIONS.has(key)) return key === 'ca' ? undefined : at + 1;
  if (token.isName || isPossessive(key) || /..(?:lui|lor|ei|ii)$/.test(key)) return at + 1;
  if (isGoverned) return NEEDS_NOUN.test(key) || !FUNCTION_WORDS.has(key) ? at + 1 : undefined;
  const isApposed = sentence.readingsOf(key).some(({ features }) => !features.definite);
  const describes = isApposed || paradigmOf(key, dictionary) !== undefined;
  return describes && !(/[ăe]$/.test(key) && isAlsoVerb(key, dictionary)) ? at + 1 : undefined;
}

/** Words between commas. They may show the person behind "victima", and then agreement follows. */
function skipAside(sentence: Sentence, head: Head, at: number): number | undefined {
  if (keyAt(sentence, at) !== ',' || head.reading?.pair.status === 'fixed') return undefined;
  const opensAside =
    /^(?:care|pe|un|o|în|de|cu|al|a)$/.test(keyAt(sentence, at + 1)) ||
    sentence.tokens[at + 1]?.isName ||
    describerAt(sentence, at + 1)?.isParticiple;
  if (!opensAside) return undefined;
  const rest = sentence.tokens.slice(at + 1, at + LONGEST_SUBJECT);
  const length = rest.findIndex(({ key }) => /^[,;:.!?]$/.test(key));
  return rest[length]?.key === ',' ? at + length + 2 : undefined;
}

/** Gives the next linking verb after the relative clause's own verb, if the way there is plain. */
function skipRelative(sentence: Sentence, at: number, person: 'one' | 'they'): number | undefined {
  const isObject = keyAt(sentence, at) === 'pe' && keyAt(sentence, at + 1) === 'care';
  if (!isObject && keyAt(sentence, at) !== 'care') return undefined;
  const opening = at + (isObject ? 2 : 1);
  if (isObject && !/^(?:l-|i-|le-|îl$|îi$|le$|o$|a[miu]?$|ați$)/.test(keyAt(sentence, opening)))
    return undefined;
  const afterVerb = linkingVerbAt(sentence, opening, person)?.next ?? opening + 1;
  for (let next = afterVerb; next < at + LONGEST_SUBJECT; next++) {
    const key = keyAt(sentence, next);
    const opensClause = CLAUSE_OPENERS.has(key) && !/^(?:ieri|azi|astăzi|acum|atunci)$/.test(key);
    if (
      !sentence.tokens[next]?.isWord ||
      opensClause ||
      COORDINATORS.has(key) ||
      ENDS_RELATIVE.test(key)
    )
      break;
    if (linkingVerbAt(sentence, next, person)) return next;
  }
  return undefined;
}
