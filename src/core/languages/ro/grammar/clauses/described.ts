import type { FarLink } from '.';
import { endsPhrase } from '../describers';
import { keyAt, keysOf, linkOf, type Sentence } from '../sentence';
import { PREPOSITIONS } from '../words';
import type { Free } from './clauses';
import { IMPERSONAL, isDoubtful } from './doubts';
import type { Nominal } from './nominals';
import { objectOf } from './objects';
import { ownerOf, type Context, type Owner, type Word } from './owners';
import { MANNER, RENDERS, STATES } from './word-classes';

/** The adjectives and participles of a clause that are in no noun's phrase. */
export function describedIn(context: Context): FarLink[] {
  const { sentence, clause } = context;
  const links: FarLink[] = [];
  let previous: (Word & { owner: Owner }) | undefined;
  for (const unit of clause.units) {
    const word = unit.kind === 'free' && wordOf(sentence, unit);
    if (!word) continue;
    const owner = listedWith(sentence, word, previous) ?? ownerOf(context, word);
    if (!owner) continue;
    previous = { ...word, owner };
    const { person, isDropped, tie } = owner;
    const nominal =
      isDropped && tie !== 'object' ? fitting(context, word, owner.nominal) : owner.nominal;
    const isObjects = tie === 'object' || (!nominal && isAskedOfObject(context, word));
    const unnamed = !isDropped || owner.isControlled ? undefined : isObjects ? 'object' : 'subject';
    const doubtful = isDoubtful(context, word, owner);
    links.push({
      ...word.link,
      number: word.number,
      person,
      phrase: nominal?.phrase,
      doubtful,
      unnamed,
      tellsSubject: tellsSubject(context, word, owner),
    });
  }
  return links;
}

/** A predicate does, and so does a state with no noun that it could describe: "a venit beat". */
function tellsSubject({ nominals }: Context, word: Word, { tie }: Owner): boolean {
  const { link, lemma, number } = word;
  if (tie === 'predicate') return !IMPERSONAL.test(link.text);
  const isRival = ({ cells, role }: Nominal) =>
    role !== 'governed' && cells.includes(`${link.shows} ${number}`);
  return STATES.has(lemma) && !nominals.some(isRival);
}

/** In "l-am rugat să rămână așezat", the pronoun is the one who is to stay. */
function isAskedOfObject({ sentence, clause, nominals }: Context, { link, number }: Word): boolean {
  const { verb, parent } = clause;
  const isDependent = verb?.isSubjunctive || keyAt(sentence, (verb?.first ?? 0) - 1) === 'ca';
  const asked = isDependent && parent && objectOf(sentence, parent, nominals);
  return !!asked && asked.isFree && asked.number === number && asked.link.shows === link.shows;
}

/** A dropped subject may be anybody named so far, and the word's gender tells who. */
function fitting({ nominals }: Context, { link, number, unit }: Word, likeliest?: Nominal) {
  const fits = ({ cells }: Nominal) => cells.includes(`${link.shows} ${number}`);
  if (!likeliest || fits(likeliest)) return likeliest;
  return (
    nominals.findLast((each) => each.phrase && each.first < unit.first && fits(each)) ?? likeliest
  );
}

function wordOf(sentence: Sentence, unit: Free): Word | undefined {
  const { word } = unit;
  const token = sentence.tokens[word.at];
  if ('forms' in word) {
    const link = linkOf(token, word.forms);
    return link && { unit, link, number: word.number, lemma: '', onlyDescribes: false };
  }
  const { singular, plural } = word.paradigm;
  const number = Object.values(singular).includes(token?.key ?? '') ? 'singular' : 'plural';
  const link = linkOf(token, number === 'singular' ? singular : plural);
  const lemma = singular.masculine;
  const isManner = MANNER.has(token?.key ?? '');
  const onlyDescribes = STATES.has(lemma) || (word.isParticiple && !isManner);
  return link && { unit, link, number, lemma, onlyDescribes };
}

/** "Obosit și flămând", "găsit mort", "cel mai bun". */
function listedWith(sentence: Sentence, word: Word, previous?: Word & { owner: Owner }) {
  if (previous?.number !== word.number) return undefined;
  const gap = keysOf(sentence, previous.unit.next, word.unit.first - 1);
  const isAlike = previous.link.shows === word.link.shows;
  if (gap === '') {
    const describes = STATES.has(word.lemma) || previous.lemma === '' || word.onlyDescribes;
    const isRendered = RENDERS.test(previous.lemma) || previous.lemma === 'dat';
    return isAlike && (describes || isRendered) ? previous.owner : undefined;
  }
  const isListed = /^(?:,|(?:, )?(?:și|dar|sau|ci|nici|însă|nu|deși)(?: nu| și)?)$/.test(gap);
  const isComplete = word.onlyDescribes || endsPhrase(sentence, word.unit.next);
  if (isListed) return isComplete ? previous.owner : undefined;
  if (!isAlike || !isComplete) return undefined;
  // "Alergic la nuci și intolerant la lapte", "născut la Iași, domiciliat în Cluj".
  const [, preposition = '', joint] = /^(\S+) \S+ (,|și|dar)$/.exec(gap) ?? [];
  const isParallel = [preposition, keyAt(sentence, word.unit.next)].every((key) =>
    PREPOSITIONS.has(key),
  );
  if (isParallel && (joint !== ',' || STATES.has(word.lemma))) return previous.owner;
  const isResumed = /(?:^| )(?:și|dar|sau|ci|nici|câte)$/.test(gap);
  return isResumed ? { ...previous.owner, tie: 'loose' as const } : undefined;
}
