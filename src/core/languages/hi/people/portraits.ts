import type { SentencePair, SourcePerson } from '../../../check/proofreader';
import type { Gender } from '../../../gender';
import {
  agreeingInClause,
  agreeingInPhrase,
  inOrder,
  isPluralVerb,
  type Agreeing,
  type Concord,
} from '../grammar/agreement';
import { parse, type Clause } from '../grammar/clauses';
import { GENITIVES } from '../grammar/closed';
import { modifiersOf } from '../grammar/modifiers';
import type { NounPlace } from '../grammar/nominals';
import { predicatesOf } from '../grammar/predicates';
import { isIn, postpositionOf, type Word } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { keyOf } from '../spelling';
import { locate } from './locate';
import { pronounClauses } from './pronouns';
import { clausesAfter, isRelativeOf, isSubject } from './subjects';

/** How a translation shows one person of its source. */
export interface Portrait {
  /** Index into the people. */
  of: number;
  /** Absent for a pronoun. */
  place?: NounPlace;
  isOblique: boolean;
  /** All that shows the person's gender, in order. */
  words: Agreeing[];
}

export type Reader = Pick<Concord, 'lexicon' | 'prefersGlide'>;

/** The words before a name that show gender, and what the other gender takes. */
const TITLES = new Map(
  Object.entries({
    masculine: 'श्री/सुश्री श्रीमान/श्रीमती मिस्टर/मिस लॉर्ड/लेडी',
    feminine: 'सुश्री/श्री श्रीमती/श्री कुमारी/श्री मिस/मिस्टर मिसेज़/मिस्टर लेडी/लॉर्ड',
  }).flatMap(([shows, pairs]) =>
    pairs.split(' ').map((pair) => {
      const [title = '', text = ''] = pair.split('/');
      return [keyOf(title), { shows: shows as Gender, text }];
    }),
  ),
);

/** Finds the people of a source in its translation. Whoever is not found has no portrait. */
export function portraitsOf(pair: SentencePair, reader: Reader): Portrait[] {
  const { people, target } = pair;
  const sentences = parse(target, reader.lexicon);
  const places = locate(
    people,
    sentences.flatMap(({ words }) => words),
    reader.lexicon,
  );
  const named = [...places].flatMap(([of, place]) => {
    const person = people[of];
    const clauses = sentences.find(({ words }) => words.includes(place.first))?.clauses ?? [];
    if (!person || person.kind === 'pronoun') return [];
    const phrase = withApposition(place, [...places.values()]);
    return [{ of, place, ...portray(person, place, phrase, clauses, reader) }];
  });
  const unnamed = pronounClauses(pair, sentences, reader.lexicon).map(({ of, clauses }) => ({
    of,
    isOblique: false,
    words: clauses.flatMap(([clause, from]) =>
      ofClause(clause, from, { ...reader, number: 'singular' }),
    ),
  }));
  return [...named, ...unnamed];
}

/** A noun and a name side by side take one postposition: "लेखिका मीरा ने". */
function withApposition(place: NounPlace, all: readonly NounPlace[]) {
  const isName = ({ readings }: NounPlace) => readings.length === 0;
  const others = all.filter((other) => isName(other) !== isName(place));
  const first = others.find((other) => isName(place) && other.last.after === place.first)?.first;
  const last = others.find((other) => !isName(place) && other.first.before === place.last)?.last;
  return { first: first ?? place.first, last: last ?? place.last };
}

function portray(
  { number }: Exclude<SourcePerson, { kind: 'pronoun' }>,
  place: NounPlace,
  phrase: Pick<NounPlace, 'first' | 'last'>,
  clauses: readonly Clause[],
  reader: Reader,
): Pick<Portrait, 'words' | 'isOblique'> {
  const { lexicon } = reader;
  const postposition = postpositionOf(phrase.last);
  const isOblique = postposition !== undefined;
  if (place.readings[0]?.noun.fixed) return { words: [], isOblique };
  const at = clauses.findIndex(({ words }) => words.includes(place.last));
  const clause = clauses[at];
  const isPredicate = !!clause && isPredicateOf(clause, place, lexicon);
  const governs = !!clause && !isPredicate && isSubject(phrase, clause, lexicon);
  const isDoer = postposition?.key === 'ने';
  // After "दल की सदस्य है", a जो may as well be the group.
  const isOwned = modifiersOf(place.first, true).some((word) => isIn(GENITIVES, word));
  const isLast =
    !isOwned && (isPredicate || (isOblique && postposition.after === clause?.verb.first));
  const relative = clauses.find(
    (each, index) =>
      Math.abs(index - at) <= 1 &&
      each !== clause &&
      isRelativeOf(phrase, each, lexicon, isLast && index > at),
  );
  const own: (readonly [Clause, number])[] = [
    ...(clause && (governs || isPredicate)
      ? [[clause, governs ? phrase.last.end : 0] as const]
      : []),
    ...(relative ? [[relative, 0] as const] : []),
    ...(governs || isPredicate || isDoer ? clausesAfter(at, clauses, isDoer, lexicon) : []).map(
      (each) => [each, 0] as const,
    ),
  ];
  const isPlural =
    number === 'plural' || (!!clause && (governs || isPredicate) && isPluralVerb(clause.verb));
  const concord = { ...reader, number, isPlural };
  const words = [
    ...(place.readings.length > 0
      ? agreeingInPhrase(place, isOblique, isPredicate || isOffice(place, clause), concord)
      : titleOf(place.first)),
    ...own.flatMap(([each, from]) => ofClause(each, from, concord)),
  ];
  return { words: inOrder(words), isOblique };
}

/** "कंपनी का मुख्य सचिव बनाया": like a predicate, its phrase can hold any word. */
function isOffice({ last }: NounPlace, clause: Clause | undefined): boolean {
  const isAs = last.after?.key === 'के' && last.after.after?.key === 'रूप';
  return (
    isAs ||
    last.after?.key === 'नियुक्त' ||
    (!!clause && last.after === clause.verb.first && /^(?:बना|चुन)$/u.test(clause.verb.main.stem))
  );
}

function isPredicateOf(clause: Clause, place: NounPlace, lexicon: Lexicon): boolean {
  const { verb } = clause;
  const noun = predicatesOf(clause, 0, lexicon).nouns.find(({ last }) => last === place.last);
  // In "उसकी एक बेटी थी" the noun is the subject, and the verb agrees with it all the same.
  return !!noun && !verb.followsObject && !(verb.isPassive && noun.isOblique);
}

function ofClause(clause: Clause, from: number, concord: Omit<Concord, 'isPlural'>): Agreeing[] {
  const isPlural = concord.number === 'plural' || isPluralVerb(clause.verb);
  return agreeingInClause(clause, from, { ...concord, isPlural });
}

function titleOf({ before }: Word): Agreeing[] {
  const title = before && TITLES.get(before.key);
  return title ? [{ start: before.start, end: before.end, ...title }] : [];
}
