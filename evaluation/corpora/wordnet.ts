import { readLines } from './files';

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
  return (noun) => singulars(noun.toLowerCase()).some((form) => members.has(form));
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
