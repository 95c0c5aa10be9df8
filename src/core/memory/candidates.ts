import { memoise } from '../people/collections';
import type { RichText } from '../text/rich-text';
import type { MemoryUnit } from './read-tmx';

/** Each is proofread, for every sentence that has its words. */
const MOST_TRIED = 50;

/** Different units by what they hold, the most trusted first. */
type Shortlist = Map<string, MemoryUnit>;

/** Of the units that have a sentence's words, those worth trying, in order. */
export function candidatesFor(source: RichText, units: readonly MemoryUnit[]): Set<MemoryUnit> {
  if (units.length < 2) return new Set(units);
  const { any, byPlaceholders } = shortlistsOf(units);
  // "{user} was removed" may need other words than "{file} was removed".
  const same = byPlaceholders.get(placeholdersOf(source))?.values() ?? [];
  return new Set([...same, ...any.values()]);
}

const shortlistsOf = memoise((units: readonly MemoryUnit[]) => {
  const any: Shortlist = new Map();
  const byPlaceholders = new Map<string, Shortlist>();
  for (const unit of units) {
    const placeholders = placeholdersOf(unit.source);
    const same = byPlaceholders.get(placeholders) ?? new Map<string, MemoryUnit>();
    byPlaceholders.set(placeholders, same);
    const held = JSON.stringify({ ...unit, changed: undefined });
    for (const list of [any, same]) {
      if (list.size < MOST_TRIED && !list.has(held)) list.set(held, unit);
    }
  }
  return { any, byPlaceholders };
});

function placeholdersOf({ atoms }: RichText): string {
  return atoms.flatMap(({ role, display }) => (role === 'word' ? display : [])).join('\0');
}
