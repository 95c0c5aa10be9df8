import { isTitleForEither, keyAt } from '../sentence';
import { STATES } from './word-classes';
import type { Nominal } from './nominals';
import type { Context, Owner, Word } from './owners';

/** They follow "este" with no subject: "este clar că…". */
export const IMPERSONAL =
  /^(?:important|necesar|obligatoriu|interzis|permis|recomandat|indicat|dificil|simplu|imposibil|nevoie|esențial|util|inutil|păcat|cazul|timpul|ciudat|frumos|interesant|periculos|plăcut|minunat|bun|cunoscut|știut)$/;

/** A word is sure to be somebody's only if nothing else in reach has its gender. */
export function isDoubtful(
  { sentence, clause, nominals }: Context,
  word: Word,
  owner: Owner,
): boolean {
  const { link, number, lemma, unit, onlyDescribes } = word;
  const { person, nominal, tie, isDropped } = owner;
  const key = keyAt(sentence, unit.next - 1);
  if (isTitleForEither(sentence, key) && !STATES.has(lemma) && !onlyDescribes) return true;
  // "Am trimis actul pentru a fi semnat."
  const isPassive = clause.verb?.persons.length === 0 && !STATES.has(lemma) && onlyDescribes;
  if (isPassive && clause.parent?.units.some((each) => each.kind === 'nominal' && each !== nominal))
    return true;
  if (person !== 'one' && person !== 'they')
    return tie === 'loose' && !onlyDescribes && key === lemma;
  if (IMPERSONAL.test(key) && !nominal?.phrase) return true;
  if (isDropped) return nominal !== undefined || tie === 'loose';
  const isRank = /^(?:prim|ultim|singur)/.test(key) && nominal?.phrase?.head.kind === 'name';
  if (!onlyDescribes && (tie !== 'predicate' || (lemma === '' && !isRank) || IMPERSONAL.test(key)))
    return true;
  const rivals = nominals.filter(
    (each) => each !== nominal && each.cells.includes(`${link.shows} ${number}`),
  );
  const isNear = (rival: Nominal) => rival.role === 'plain' && clause.units.includes(rival);
  if (tie === 'predicate' && clause.kind !== 'relative') return rivals.some(isNear);
  const mayFeel = (rival: Nominal) =>
    !STATES.has(lemma) || rival.phrase !== undefined || rival.cells.length > 3;
  return rivals.some((rival) => mayFeel(rival) && (rival.first < unit.first || isNear(rival)));
}
