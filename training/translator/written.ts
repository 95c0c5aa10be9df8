import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../../evaluation/corpora/files';
import { seededPicker, type Pick } from '../../evaluation/corpora/seeded';
import { GENDERS, oppositeGender, type Gender } from '../../src/core/gender';
import { namingWord } from '../../src/core/languages/ro/steering/tagged/naming-word';
import { fill, peopleOf, type Genders, type MarkedLine } from './marked-line';
import type { Pair } from './pair';
import { readingOf, withOtherRole } from './roles';

const FOLDER = join(__dirname, 'written');

/** The model-written pairs. Each line of twins gives up to seven. */
export function readWrittenPairs(): Pair[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.tsv'))
    .flatMap((name) =>
      readLines(FOLDER, name)
        .filter((row) => !row.startsWith('#'))
        .flatMap((row) => {
          const [english = '', romanian = ''] = row.split('\t');
          const line = { english, romanian };
          return name.startsWith('twins') ? twinsOf(line) : [untagged('written-plain', line)];
        }),
    );
}

function untagged(source: string, line: MarkedLine): Pair {
  const english = fill(line.english, new Map()).text;
  const romanian = fill(line.romanian, new Map()).text;
  return { source, group: english, english, tags: [], romanian };
}

function twinsOf(line: MarkedLine): Pair[] {
  const pick = seededPicker(line.english);
  const people = peopleOf(line);
  const plain = untagged('written-untagged', line);
  const twins = (source: string, wording: MarkedLine, named: boolean) => {
    const genders = chooseGenders(people, pick);
    const others = people.length > 1 ? [flip(genders, [pick(people)])] : [];
    return [genders, flip(genders, people), ...others].map((each) => ({
      ...{ source, group: plain.group },
      ...tagged(wording, each, named, pick),
    }));
  };
  const swapped = people.reduce((changed, person) => withOtherRole(changed, person, pick), line);
  return [
    ...twins('written-twins', line, pick([true, false])),
    ...(swapped === line ? [] : twins('lexicon-twins', swapped, true)),
    ...(pick([true, false, false, false]) ? [plain] : []),
  ];
}

/** Neighbours mostly differ: only then does a pair show whose word is whose. */
function chooseGenders(people: readonly string[], pick: Pick): Genders {
  let gender: Gender = pick(GENDERS);
  return new Map(
    people.map((person) => {
      if (pick([true, true, true, false])) gender = oppositeGender(gender);
      return [person, gender];
    }),
  );
}

function flip(genders: Genders, people: readonly string[]): Genders {
  return new Map(
    [...genders].map(([who, is]) => [who, people.includes(who) ? oppositeGender(is) : is]),
  );
}

function tagged(line: MarkedLine, genders: Genders, named: boolean, pick: Pick) {
  const { text, nouns } = fill(line.english, genders);
  const tags = nouns
    // A person with no tag takes the default form.
    .filter(({ gender }) => named || nouns.length < 2 || gender === 'feminine' || pick([0, 1]))
    .map(({ person, ...tag }) => {
      const reading = named ? readingOf(line, person) : undefined;
      if (!reading) return tag;
      const { pair, features } = reading;
      return { ...tag, word: namingWord(text, { ...tag, ...features }, pair[tag.gender]) };
    });
  return { english: text, tags, romanian: fill(line.romanian, genders).text };
}
