import { ATOM, type Atom, type RichText, type Wrapper } from '../text/rich-text';

/** The source's atoms and wrappers that a target lacks. */
export function missingMarkup(
  source: RichText,
  target: RichText,
  identify = (markup: string) => markup,
): Omit<RichText, 'text'> {
  return {
    atoms: unmatched(source.atoms, target.atoms, (atom) => identify(atom.source)),
    wrappers: unmatched(source.wrappers, target.wrappers, (wrapper) => identify(wrapper.open)),
  };
}

function unmatched<T>(all: readonly T[], found: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  const count = (item: T, by: number) => {
    const total = (counts.get(keyOf(item)) ?? 0) + by;
    counts.set(keyOf(item), total);
    return total;
  };
  for (const item of found) count(item, 1);
  return all.filter((item) => count(item, -1) < 0);
}

/** Puts back at the end what a file cannot do without. A lost pair comes back empty. */
export function withMarkupAppended(target: RichText, lost: Omit<RichText, 'text'>): RichText {
  const pairs = lost.wrappers.map(({ open, close }): Atom => {
    return { role: 'decoration', source: open + close, display: '' };
  });
  const added = [...lost.atoms, ...pairs];
  return {
    text: target.text + ATOM.repeat(added.length),
    atoms: [...target.atoms, ...added],
    wrappers: target.wrappers,
  };
}

/** Makes one of each pair that has an identity and that a translation has cut in two. */
export function withPairsRejoined(
  target: RichText,
  isUnique: (pair: Wrapper) => boolean,
): RichText {
  const firsts = new Map<string, Wrapper>();
  const wrappers = target.wrappers.flatMap((wrapper) => {
    if (!isUnique(wrapper)) return [wrapper];
    const first = firsts.get(wrapper.open);
    if (first) {
      first.end = Math.max(first.end, wrapper.end);
      return [];
    }
    const copy = { ...wrapper };
    firsts.set(wrapper.open, copy);
    return [copy];
  });
  return { ...target, wrappers };
}
