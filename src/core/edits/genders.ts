import type { SentenceJob } from '../translation/sentence';
import { PARTY_NAMES } from '../voices/voices';
import type { Basis } from './edit';

type Genders = Pick<Basis, 'people' | 'voices'>;

const NOT_KNOWN = ['ambiguous', 'unset'];
const VOICE_NAMES = new Map([...Object.entries(PARTY_NAMES), ['address', 'the form of address']]);

/** All that a translation must agree with. What is not known is left out. */
export function gendersOf(jobs: readonly SentenceJob[]): Genders {
  const counts = new Map<string, number>();
  const people = jobs.flatMap((job) =>
    job.people.map(({ text, gender }): [string, string] => {
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      return [count > 1 ? `${text} (${count})` : text, gender];
    }),
  );
  const voices = jobs.flatMap(({ voices }) => {
    const address = voices?.addressing?.form ?? 'unset';
    return Object.entries({ ...voices?.parties, address });
  });
  const [knownPeople, knownVoices] = [people, voices].map((entries) => {
    const known = entries.filter(([, value]) => !NOT_KNOWN.includes(value));
    return known.length > 0 ? Object.fromEntries(known) : undefined;
  });
  return {
    ...(knownPeople && { people: knownPeople }),
    ...(knownVoices && { voices: knownVoices }),
  };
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
