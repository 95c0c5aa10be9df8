import { readLines } from './files';

/** WordNet files these at the top of its tree, not among its people. */
const ALSO_PEOPLE = ['person', 'individual', 'mortal', 'human', 'creature'];
/** Their sense as a person is rare: a mention that they head is a place, a group or a part. */
const SELDOM_PEOPLE =
  'town family company party square study end sort front centre best second authority nobody face voice presence charge quarter grass back world';

/** Says whether a noun, singular or plural, has a sense in one of WordNet's files. */
export function readWordNet(
  dataFolder: string,
  file: 'person' | 'animal',
): (noun: string) => boolean {
  const members = new Set<string>();
  let inMembers = false;
  for (const line of readLines(dataFolder, 'wordnet', `noun.${file}.yaml`)) {
    if (!line.startsWith('  - ')) inMembers = line === '  members:';
    else if (inMembers) members.add(line.slice(4).toLowerCase());
  }
  if (file === 'person') {
    for (const noun of ALSO_PEOPLE) members.add(noun);
    for (const noun of SELDOM_PEOPLE.split(' ')) members.delete(noun);
  }
  return (noun) =>
    singulars(noun.toLowerCase().replace(/^.*-/, '')).some((form) => members.has(form));
}

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/children$/, 'child'],
];

function singulars(noun: string): string[] {
  return [noun, ...PLURAL_ENDINGS.map(([ending, singular]) => noun.replace(ending, singular))];
}
