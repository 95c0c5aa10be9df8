import type { SentenceJob } from '../translation/sentence';
import type { MemoryUnit } from './read-tmx';

type MadeFor = Pick<MemoryUnit, 'people' | 'values'>;

/** What a translation depends on that its English does not show, as a unit's properties. */
export function madeFor({ source, people }: SentenceJob): MadeFor {
  const known = people.filter(
    ({ gender, kind }) => gender !== 'ambiguous' && kind !== 'participant',
  );
  const values = source.atoms.flatMap(({ count, gender }) => [count ?? [], gender ?? []].flat());
  return {
    people: known.map(({ text, gender }) => `${text}: ${gender}`).join('; ') || undefined,
    values: values.join(' ') || undefined,
  };
}

/**
 * One English message stands for several plural forms, so a unit must name its own. People need
 * only not contradict, since the words themselves are read as well.
 */
export function isMadeFor(unit: MemoryUnit, job: SentenceJob): boolean {
  const now = madeFor(job);
  const [stored, present] = [gendersIn(unit.people), gendersIn(now.people)];
  const differs = [...present].some(([words, gender]) => (stored.get(words) ?? gender) !== gender);
  return unit.values === now.values && !differs;
}

function gendersIn(people = ''): Map<string, string | undefined> {
  const entries = people.split('; ').map((entry) => entry.split(': '));
  return new Map(entries.map(([words = '', gender]) => [words, gender]));
}
