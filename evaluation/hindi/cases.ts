import { GENDERS, oppositeGender, type Gender } from '../../src/core/gender';
import type { Party } from '../../src/core/voices/voices';
import { readLines } from '../corpora/files';

/** One change of one party's gender, and the only right result. */
export interface Change {
  party: Party;
  gender: Gender;
  given: string;
  wanted: string;
}

const PAIRS = {
  speaker: /\{(.*?)\|(.*?)\}/g,
  addressee: /\[(.*?)\|(.*?)\]/g,
  we: /<(.*?)\|(.*?)>/g,
};
const PARTIES = ['speaker', 'addressee', 'we'] as const;

export function readCases(name: 'dev' | 'test'): string[] {
  return readLines(__dirname, 'cases', `${name}.txt`).filter((line) => !line.startsWith('#'));
}

/** Each party in each direction, while the others keep the first gender. */
export function changesOf(line: string): Change[] {
  const write = (genderOf: (party: Party) => Gender) =>
    PARTIES.reduce(
      (text, party) => text.replace(PAIRS[party], genderOf(party) === 'masculine' ? '$1' : '$2'),
      line,
    );
  return PARTIES.flatMap((party) =>
    GENDERS.map((gender) => ({
      party,
      gender,
      given: write(() => oppositeGender(gender)),
      wanted: write((each) => (each === party ? gender : oppositeGender(gender))),
    })),
  );
}
