import { counted } from '../../core/text/counted';
import type { PersonEntry } from '../../protocol/people';

interface Group {
  label: string;
  states: PersonEntry['state'][];
  isQuiet: boolean;
}

const UNDECIDED: Group = { label: 'Undecided', states: ['open', 'likely'], isQuiet: false };
const GROUPS: Group[] = [
  UNDECIDED,
  { label: 'Decided', states: ['chosen', 'inferred'], isQuiet: false },
  { label: 'No gender needed', states: ['indifferent'], isQuiet: true },
];

/** Those that have somebody in them. */
export function groupsOf(people: readonly PersonEntry[]) {
  return GROUPS.map((group) => ({ ...group, members: membersOf(group, people) })).filter(
    ({ members }) => members.length > 0,
  );
}

/** Counts the rows under "Undecided". The marks cannot: an unset "I" or "you" has none. */
export function badgeOf(people: readonly PersonEntry[]): { value: number; tooltip: string } {
  const undecided = membersOf(UNDECIDED, people);
  const voices = undecided.filter(({ kind }) => kind === 'voice').map(({ label }) => label);
  const others = undecided.length - voices.length;
  const names = [...(others > 0 ? [counted(others, 'person', 'people')] : []), ...voices];
  return { value: undecided.length, tooltip: `Undecided: ${names.join(', ') || 'nobody'}` };
}

function membersOf({ states }: Group, people: readonly PersonEntry[]): PersonEntry[] {
  return people.filter(({ state }) => states.includes(state));
}
