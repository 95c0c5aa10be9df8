import { append } from '../people/collections';
import { createLikenessIndex, likeness, lowerCaseWords } from '../text/likeness';
import type { Basis, Edit } from './edit';
import { textOfNotation } from './notation';
import { hashOfSource, type Unit } from './units';

export interface Matches {
  /** Newest first. There are several where two windows each made one. */
  edits: Map<Unit, Edit[]>;
  /** The edits whose sentence is gone or locked. */
  orphans: Edit[];
}

/** For a changed sentence that stands where the edit's did, and for one anywhere else. */
const LEAST_IN_PLACE = 0.3;
const LEAST_ELSEWHERE = 0.5;
/** So short a text can change all its words and still be the same message. */
const FEW_WORDS = 3;

type Way = (basis: Basis & Pick<Edit, 'lookalike'>) => unknown[] | false;

const exactly = ({ segment, sentence, before, after }: Basis) => [segment, sentence, before, after];
/** A key that ends in a number is a count, and moves on when something is put in above it. */
const isNamed = ({ key = '' }: Basis) => /\D$/.test(key);
const byName: Way = (basis) => isNamed(basis) && [basis.segment, basis.sentence];
const byNeighbours: Way = ({ before, after }) => [before, after];

/** The ways to tell sentences with the same words apart, surest first. */
const AMONG_EQUALS: Way[] = [
  exactly,
  byName,
  byNeighbours,
  ({ segment, before }) => [segment, before],
  ({ segment, after }) => [segment, after],
  (basis) => !isNamed(basis) && [basis.before],
  (basis) => !isNamed(basis) && [basis.after],
  ({ key, segment, sentence }) => key !== undefined && [segment, sentence],
  ({ lookalike = 0 }) => lookalike < 1 && [],
];

/** Finds each edit's sentence again. Where that is in doubt, the edit is an orphan. */
export function matchEdits(units: readonly Unit[], all: readonly Edit[]): Matches {
  const edits = new Map<Unit, Edit[]>();
  const homeless = rivalsByNewest(all);
  const free = () => (homeless.size > 0 ? units.filter((unit) => !edits.has(unit)) : []);
  const give = (edit: Edit, unit: Unit) => {
    edits.set(unit, homeless.get(edit) ?? []);
    homeless.delete(edit);
  };
  const matchBy = (
    among: Unit[],
    way: Way,
    fits: (edit: Edit, unit: Unit) => boolean = () => true,
  ) => {
    const byKey = new Map<string, Unit[]>();
    for (const unit of among.toReversed()) append(byKey, JSON.stringify(way(unit.basis)), unit);
    for (const edit of homeless.keys()) {
      const key = way(edit);
      const candidates = (key && byKey.get(JSON.stringify(key))) || [];
      const unit = candidates.at(-1);
      if (!unit || !fits(edit, unit)) continue;
      candidates.pop();
      give(edit, unit);
    }
  };

  for (const way of AMONG_EQUALS) {
    const sources = new Set(Array.from(homeless.keys(), ({ source }) => source));
    matchBy(
      free().filter(({ basis }) => sources.has(basis.source)),
      (basis) => {
        const key = way(basis);
        return key && [basis.source, ...key];
      },
    );
  }
  for (const way of [byName, byNeighbours]) matchBy(free(), way, isRewordingInPlace);
  for (const [edit, unit] of rewordingsElsewhere([...homeless.keys()], free())) {
    if (homeless.has(edit) && !edits.has(unit)) give(edit, unit);
  }
  const locked = [...edits].filter(([unit]) => unit.locked);
  for (const [unit] of locked) edits.delete(unit);
  return { edits, orphans: [...homeless.values(), ...locked.map(([, own]) => own)].flat() };
}

/** Gives the `lookalike` of an edit that is made now. */
export function createLookalikeMeter(units: readonly Unit[]): (basis: Basis) => number | undefined {
  const mostAlike = indexOf(units);
  const placeOf = ({ source, segment, sentence }: Basis) => [source, segment, sentence].join('\0');
  return (basis) => {
    const [, fit = 0] =
      mostAlike(wordsOf(basis)).find(([{ unit }]) => placeOf(unit.basis) !== placeOf(basis)) ?? [];
    return fit >= LEAST_ELSEWHERE ? fit : undefined;
  };
}

/** Edits that were made of one sentence in one place go together. */
function rivalsByNewest(edits: readonly Edit[]): Map<Edit, Edit[]> {
  const groups = new Map<string, Edit[]>();
  const newestFirst = edits.toSorted(
    (a, b) => Number(a.saved < b.saved) - Number(a.saved > b.saved),
  );
  for (const edit of newestFirst) {
    append(groups, JSON.stringify([edit.source, ...exactly(edit)]), edit);
  }
  return new Map([...groups.values()].flatMap((group) => (group[0] ? [[group[0], group]] : [])));
}

function isRewordingInPlace(edit: Edit, { basis }: Unit): boolean {
  const [then, now] = [wordsOf(edit), wordsOf(basis)];
  const isShort = Math.max(then.length, now.length) <= FEW_WORDS;
  return !wasNeighbour(edit, basis) && (isShort || likeness(then, now) >= LEAST_IN_PLACE);
}

/** The closest first. An edit that fits two sentences equally gets neither. */
function rewordingsElsewhere(edits: readonly Edit[], units: readonly Unit[]): [Edit, Unit][] {
  const mostAlike = indexOf(units);
  return edits
    .flatMap((edit) => {
      const [best, next] = mostAlike(wordsOf(edit));
      if (!best || best[1] === next?.[1]) return [];
      const [{ unit }, fit] = best;
      const fits = fit >= LEAST_ELSEWHERE && fit > (edit.lookalike ?? 0);
      return fits && !wasNeighbour(edit, unit.basis) ? [{ edit, unit, fit }] : [];
    })
    .sort((a, b) => b.fit - a.fit)
    .map(({ edit, unit }) => [edit, unit]);
}

function wasNeighbour({ before, after }: Edit, { source }: Basis): boolean {
  return [before, after].includes(hashOfSource(source));
}

function indexOf(units: readonly Unit[]) {
  return createLikenessIndex(units.map((unit) => ({ unit, words: wordsOf(unit.basis) })));
}

function wordsOf({ source }: Basis): string[] {
  return lowerCaseWords(textOfNotation(source));
}
