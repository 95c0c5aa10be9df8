import { oppositeGender, type Gender, type GenderChoice } from '../gender';
import { expect, isFields, isText, parseVersioned, type Fields } from '../stored-json';
import { isGenderChoice } from './decisions';
import { nameKeyOf } from './english/spelling';
import type { Mention } from './mention';

const VERSION = 1;
const ARTICLE = 'the ';

/** Somebody who recurs across a workspace's files. */
export interface ListedPerson extends Fields {
  /** A name, a speaker's label, or a role with its article: "the captain". */
  name: string;
  gender: GenderChoice;
  aliases?: string[];
}

/** The content of `genus-people.json`. Fields unknown to this version are carried along. */
export interface PeopleList extends Fields {
  people: ListedPerson[];
}

/** Throws `InputError` for a damaged list and for one from a newer version. */
export function parsePeopleList(json: string): PeopleList {
  if (json.trim() === '') return { people: [] };
  const file = parseVersioned(json, VERSION);
  const people = expect(file.people, Array.isArray, '"people"', 'a list');
  return { ...file, people: people.map(toListedPerson) };
}

/** Sorted by name, so that two translators' additions merge. */
export function serialisePeopleList({ people, ...others }: PeopleList): string {
  const sorted = people
    .map(({ name, gender, aliases, ...unknown }) => ({ name, gender, aliases, ...unknown }))
    .sort((a, b) => nameKeyOf(a.name).localeCompare(nameKeyOf(b.name), 'en'));
  return `${JSON.stringify({ version: VERSION, ...others, people: sorted }, null, 2)}\n`;
}

/** Adds a person, or changes the entry that has their name already. */
export function withListed(list: PeopleList, added: ListedPerson): PeopleList {
  const earlier = entryFor(list.people, namesOf(added));
  const byKey = new Map<string, string>();
  for (const name of [...(earlier ? namesOf(earlier) : []), ...namesOf(added)]) {
    if (!byKey.has(nameKeyOf(name))) byKey.set(nameKeyOf(name), name);
  }
  const [name = added.name, ...aliases] = byKey.values();
  const entry = { ...earlier, ...added, name, aliases: aliases.length > 0 ? aliases : undefined };
  return { ...list, people: [...list.people.filter((each) => each !== earlier), entry] };
}

/**
 * The one entry for somebody with these names, the fullest first. A shared short name is not
 * enough: Alex Reed is not the Alex Morgan whom the list also calls Alex.
 */
export function entryFor(people: readonly ListedPerson[], names: readonly string[]) {
  const keys = names.map(nameKeyOf);
  const named = people.find(({ name }) => keys.includes(nameKeyOf(name)));
  const [aliased, rival] = people.filter((each) =>
    namesOf(each)
      .map(nameKeyOf)
      .includes(keys[0] ?? ''),
  );
  return named ?? (rival ? undefined : aliased);
}

/** A name that people of different genders share finds nobody. */
export function createListLookUp(people: readonly ListedPerson[]) {
  const byKey = new Map<string, ListedPerson | undefined>();
  for (const person of people) {
    for (const key of namesOf(person).map(nameKeyOf)) {
      const agrees = !byKey.has(key) || byKey.get(key)?.gender === person.gender;
      byKey.set(key, agrees ? person : undefined);
    }
  }
  const name = (words: string) => byKey.get(nameKeyOf(words));
  return {
    name,
    mention(mention: Mention, text: string): ListedPerson | undefined {
      const listedAs = listNameOf(mention, text);
      if (listedAs === undefined) return undefined;
      return name(listedAs) ?? (mention.kind === 'name' ? name(mention.text) : undefined);
    },
  };
}

/** Whether a mention shows a namesake: "Mr Morgan" or "Alex Reed", for the woman Alex Morgan. */
export function isSomebodyElse(entry: ListedPerson, mention: Mention): boolean {
  const differs = (gender?: Gender) =>
    gender !== undefined && entry.gender === oppositeGender(gender);
  if (differs(mention.title?.gender)) return true;
  const [listed, own] = [namesOf(entry).map(nameKeyOf), nameKeyOf(mention.text)];
  if (mention.kind !== 'name' || listed.includes(own)) return false;
  if (differs(mention.ownGender)) return true;
  const [words, known] = [own.split(' '), listed.flatMap((name) => name.split(' '))];
  const areFullNames =
    words.length > 1 && known.length > listed.length && !listed[0]?.startsWith(ARTICLE);
  return areFullNames && ![words[0], words.at(-1)].every((word = '') => known.includes(word));
}

/** How a mention would stand in the list. "A captain" is nobody who could recur. */
export function listNameOf(mention: Mention, text: string): string | undefined {
  const { kind, start, end, title, number } = mention;
  if (kind === 'name') return text.slice(title?.start ?? start, end);
  const isDefinite = /\bthe $/i.test(text.slice(Math.max(0, start - ARTICLE.length - 1), start));
  return isDefinite && number === 'singular' ? ARTICLE + mention.text : undefined;
}

function namesOf({ name, aliases = [] }: ListedPerson): string[] {
  return [name, ...aliases];
}

function toListedPerson(value: unknown, index: number): ListedPerson {
  const which = `person ${index + 1}`;
  const fields = expect(value, isFields, which, 'a JSON object');
  const areNames = (given: unknown): given is string[] | undefined =>
    given === undefined || (Array.isArray(given) && given.every(isText));
  return {
    ...fields,
    name: expect(fields.name, isText, `"name" of ${which}`, 'text'),
    gender: expect(
      fields.gender,
      isGenderChoice,
      `"gender" of ${which}`,
      'feminine, masculine or both',
    ),
    aliases: expect(fields.aliases, areNames, `"aliases" of ${which}`, 'a list of names'),
  };
}
