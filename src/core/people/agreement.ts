import { isName, isPerson, type Phrase, type Syntax } from './syntax/phrase';
import { LINKING_VERBS, TWO_OBJECT_VERBS, verbForms } from './syntax/words';

const STATE_VERBS = verbForms('look feel get grow appear sound arrive', 'felt got grew');

/**
 * Whether some word of a translation is likely to agree with a name: a predicate, a passive, an
 * adjective, or the pronoun that doubles an object ("am văzut-o pe Alex").
 */
export function takesAgreement(name: Phrase, { tokens }: Syntax): boolean {
  if (!isName(name)) return true;
  const phrase = name.parent?.kind === 'group' ? name.parent : name;
  const { clause, role, modifiers, prefix } = phrase;
  if (prefix || modifiers.length > 0) return true;
  if (!clause) return false;
  // "Gave Alex the book" takes a dative, which is the same for both genders.
  if (role === 'object') {
    const objects = clause.complements.filter((each) => each.role === 'object');
    const isDative =
      TWO_OBJECT_VERBS.has(clause.verb) && objects[0] === phrase && objects.length > 1;
    return !isDative && !LINKING_VERBS.has(clause.verb);
  }
  if (role !== 'subject') return false;
  if (clause.passive) return true;
  if (!LINKING_VERBS.has(clause.verb) && !STATE_VERBS.has(clause.verb)) return false;
  const next = tokens
    .slice(clause.lastToken + 1, clause.lastToken + 5)
    .find(({ pos }) => pos !== 'ADV' && pos !== 'PART');
  const [first] = clause.complements;
  return (
    next?.pos === 'ADJ' || next?.pos === 'VERB' || (isPerson(first) && first.role === 'object')
  );
}
