import { counted } from '../../core/text/counted';
import type { PersonEntry } from '../../protocol/people';
import { waitsForUser } from '../marks/waiting';

const GROUPS: { label: string; has: (person: PersonEntry) => boolean; isQuiet: boolean }[] = [
  { label: 'Undecided', has: waitsForUser, isQuiet: false },
  {
    label: 'Decided',
    has: ({ state }) => state === 'chosen' || state === 'inferred',
    isQuiet: false,
  },
  { label: 'No gender needed', has: ({ state }) => state === 'indifferent', isQuiet: true },
];

/** Those that have somebody in them. */
export function groupsOf(people: readonly PersonEntry[]) {
  return GROUPS.map(({ has, ...group }) => ({ ...group, members: people.filter(has) })).filter(
    ({ members }) => members.length > 0,
  );
}

/** Counts the rows under "Undecided". The marks cannot: an unset "I" or "you" has none. */
export function badgeOf(people: readonly PersonEntry[]): { value: number; tooltip: string } {
  const undecided = people.filter(waitsForUser);
  const voices = undecided.filter(({ kind }) => kind === 'voice').map(({ label }) => label);
  const others = undecided.length - voices.length;
  const names = [...(others > 0 ? [counted(others, 'person', 'people')] : []), ...voices];
  return { value: undecided.length, tooltip: `Undecided: ${names.join(', ') || 'nobody'}` };
}
