import type { SentenceJob } from '../translation/sentence';
import { PARTY_NAMES } from '../voices/voices';
import type { Basis } from './edit';

type Genders = Pick<Basis, 'people' | 'voices'>;

const VOICE_NAMES = new Map([...Object.entries(PARTY_NAMES), ['address', 'the form of address']]);

/** All that a translation must agree with. What is not known is left out. */
export function gendersOf(jobs: readonly SentenceJob[]): Genders {
  const genders: Genders = {};
  const counts = new Map<string, number>();
  const people: [string, string][] = [];
  const voices: [string, string][] = [];
  for (const job of jobs) {
    for (const { text, gender } of job.people) {
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      if (gender !== 'ambiguous') people.push([count > 1 ? `${text} (${count})` : text, gender]);
    }
    if (!job.voices) continue;
    const address: [string, string] = ['address', job.voices.addressing?.form ?? 'unset'];
    const all = [...Object.entries(job.voices.parties), address];
    voices.push(...all.filter(([, value]) => value !== 'unset' && value !== 'ambiguous'));
  }
  if (people.length > 0) genders.people = Object.fromEntries(people);
  if (voices.length > 0) genders.voices = Object.fromEntries(voices);
  return genders;
}

/** Each as a clause: “teacher” is now feminine. */
export function genderChanges(then: Genders, now: Genders): string[] {
  return [
    ...changes(then.people, now.people, (words) => `“${words}”`),
    ...changes(then.voices, now.voices, (voice) => VOICE_NAMES.get(voice) ?? voice),
  ];
}

function changes(
  then: Genders['people'] = {},
  now: Genders['people'] = {},
  nameOf: (key: string) => string,
): string[] {
  const [earlier, present] = [new Map(Object.entries(then)), new Map(Object.entries(now))];
  return [...new Set([...present.keys(), ...earlier.keys()])].flatMap((key) => {
    const value = present.get(key);
    if (value === earlier.get(key)) return [];
    const state = value === 'both' ? 'wanted in both forms' : value;
    return [`${nameOf(key)} is ${state ? `now ${state}` : `no longer ${earlier.get(key)}`}`];
  });
}
