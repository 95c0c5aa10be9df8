import type { Lexicon } from '../lexicon';
import type { NounReading } from '../lexicon/roles';
import { keySet } from '../spelling';
import type { Clause } from './clauses';
import * as closed from './closed';
import { isAdjective, isIn, postpositionOf, verbOf, type Word } from './words';

/** Words that a noun of the role lexicon fills. */
export interface NounPlace {
  first: Word;
  last: Word;
  readings: readonly NounReading[];
}

const LONGEST_NOUN = 3;
const NEVER_NOMINAL = new Set([
  ...[closed.POSSESSIVES, closed.POSTPOSITIONS, closed.RELATIONS, closed.PARTICLES].flatMap(
    (set) => [...set],
  ),
  ...[closed.CONJUNCTIONS, closed.ERGATIVES, closed.DATIVES, closed.OTHER_CASES].flatMap((set) => [
    ...set,
  ]),
  ...closed.HONORIFICS,
  ...closed.TITLES,
]);
const PLURAL_MARKERS = keySet('लोग लोगों सब सभी दोनों दोनो तीनों');

/** The longest noun for a person that ends at this word. */
export function nounEndingAt(
  last: Word,
  lexicon: Pick<Lexicon, 'readingsOf'>,
): NounPlace | undefined {
  let found: NounPlace | undefined;
  let keys = '';
  let first: Word | undefined = last;
  for (let length = 0; first && length < LONGEST_NOUN; length++, first = first.before) {
    keys = `${first.key} ${keys}`.trim();
    const readings = lexicon.readingsOf(keys);
    if (readings.length > 0) found = { first, last, readings };
  }
  return found;
}

/** The last word of "आप सब" or "तुम लोग". */
export function withPluralMarker(pronoun: Word): Word {
  return pronoun.after && isIn(PLURAL_MARKERS, pronoun.after) ? pronoun.after : pronoun;
}

/** The nouns and pronouns of a clause that have no postposition: all that could be its subject. */
export function bareNominals({ words }: Clause): Word[] {
  return words.filter((word) => {
    if (word.isMark || word.isJoined || isIn(NEVER_NOMINAL, word) || /^\d/.test(word.key))
      return false;
    if (isIn(closed.PRONOUNS, word)) return !postpositionOf(word);
    if (word.kind === 'adverb' || isAdjective(word) || postpositionOf(word)) return false;
    return !isVerbal(word) && !isObjectOfNext(word);
  });
}

function isVerbal(word: Word): boolean {
  if (word.kind) return false;
  const isBeforeKar = verbOf(word, 'stem') && /^(?:कर|के)$/u.test(word.after?.key ?? '');
  return !!isBeforeKar || !!verbOf(word, 'conjunctive', 'infinitive', 'imperfective', 'perfective');
}

/** "खाना खाकर", "घर जाने": the noun belongs to a verb that is not the clause's own. */
function isObjectOfNext(word: Word): boolean {
  const { after } = word;
  const forms = /^(?:कर|के)$/u.test(after?.after?.key ?? '') ? (['stem'] as const) : [];
  const next = after?.kind ? undefined : verbOf(after, 'conjunctive', 'infinitive', ...forms);
  return next !== undefined && (next.kind === 'transitive' || word.kind === 'place');
}
