import { oppositeGender, type Gender } from '../../src/core/gender';
import { readTabbedRows } from '../corpora/files';
import { parseMarkedText, writeOut, type MarkedText } from './marks';

const GENRES = [
  'news',
  'fiction',
  'letters',
  'subtitles',
  'interface',
  'support',
  'legal',
  'medical',
] as const;

/** What a case chiefly tests. In the last two the tag is on "I", "we" or "you". */
const KINDS = [
  'subject',
  'object',
  'genitive',
  'dative',
  'possessive',
  'vocative',
  'predicate',
  'attributive',
  'passive',
  'clitic',
  'far',
  'demonstrative',
  'numeral',
  'relative',
  'plural',
  'several',
  'name',
  'family',
  'nationality',
  'animal',
  'multiword',
  'rare',
  'disputed',
  'speaker',
  'addressee',
] as const;

export interface NaturalCase {
  /** Unique and stable. `partOf(group)` is the part that the case was read from. */
  group: string;
  genre: (typeof GENRES)[number];
  kind: (typeof KINDS)[number];
  /** With its tags. */
  english: string;
  /** In the order of their tags. */
  people: readonly { english: string; gender: Gender }[];
  right: string;
  /** Differs from `right` only in the words that agree with person `twinPerson` (from 1). */
  wrongTwin: string;
  twinPerson: number;
  marked: MarkedText;
}

/** The test part is for reporting only; tune on the dev part. */
export function readNaturalCases(part: 'test' | 'dev' = 'test'): NaturalCase[] {
  const files = part === 'dev' ? ['dev'] : GENRES;
  return files.flatMap((file) =>
    readTabbedRows(__dirname, 'cases', `${file}.tsv`).map(parseNaturalCase),
  );
}

export function parseNaturalCase(row: readonly string[]): NaturalCase {
  const [group = '', kindName, twin, english = '', romanian = ''] = row;
  const genre = GENRES.find((each) => each === group.split('-')[1]);
  const kind = KINDS.find((each) => each === kindName);
  if (!genre || !kind || row.length !== 5) {
    throw new Error(`${group}: expected five columns, a known genre and a known kind.`);
  }
  const people = [...english.matchAll(/<tg([FM])>(.+?)<\/tg\1>/g)].map(([, letter, word = '']) => ({
    english: word,
    gender: letter === 'F' ? ('feminine' as const) : ('masculine' as const),
  }));
  const twinPerson = Number(twin);
  const marked = parseMarkedText(romanian);
  const tagged = (person: number): Gender => genderOf({ group, people }, person);
  const right = writeOut(marked, tagged);
  const wrongTwin = writeOut(marked, (person) =>
    person === twinPerson ? oppositeGender(tagged(person)) : tagged(person),
  );
  return { group, genre, kind, english, people, right, wrongTwin, twinPerson, marked };
}

export function genderOf(testCase: Pick<NaturalCase, 'group' | 'people'>, person: number): Gender {
  const gender = testCase.people[person - 1]?.gender;
  if (!gender) throw new Error(`${testCase.group}: person ${person} has no tag.`);
  return gender;
}
