import { allLocales } from '@faker-js/faker';
import { nameKey, readAdditions, writeTable } from './files';
import { readDictionary } from './hunspell';

const CREDIT = 'From Faker (MIT), with model-written additions.';

/** Their names are known as names, but their genders are mixed up or shared too often. */
const UNRELIABLE_GENDERS = /^(?:en_NG|yo_NG|zu_ZA|en_ZA|eo|vi|id_ID)$/;
/** Shorter names mean different things in too many languages for one list to vouch for them. */
const SHORTEST_WITH_ONE_SOURCE = 5;

const isPlain = (key: string) => /^[a-z]{2,}$/.test(key);

export function writeFirstNames(): void {
  const genders = new Map<string, string>();
  const dictionary = readDictionary('dictionary-en');
  for (const [name, { f, m }] of collectFirstNames()) {
    // "Line" and "Server" are names somewhere, but words in an English text.
    if (dictionary.has(name) && !f.has('en') && !m.has('en') && f.size + m.size < 3) continue;
    const isVouchedFor = name.length >= SHORTEST_WITH_ONE_SOURCE || f.size + m.size > 1;
    const isOneSided = f.size > 0 !== m.size > 0;
    genders.set(name, isVouchedFor && isOneSided ? (f.size > 0 ? 'f' : 'm') : '-');
  }
  for (const { label, entry } of readAdditions('added-names')) genders.set(entry, label);
  writeTable(
    'first-names',
    `${CREDIT}\n# name\tgender (f, m, or - where the name decides nothing)`,
    [...genders].map((row) => row.join('\t')),
  );
}

/** For each name, the languages that give it to women and those that give it to men. */
function collectFirstNames(): Map<string, Record<'f' | 'm', Set<string>>> {
  const names = new Map<string, Record<'f' | 'm', Set<string>>>();
  for (const [locale, { person }] of Object.entries(allLocales)) {
    const { female = [], male = [], generic = [] } = person?.first_name ?? {};
    for (const [gender, list] of [
      ['f', female],
      ['m', male],
      [undefined, generic],
    ] as const) {
      for (const key of list.map(nameKey).filter(isPlain)) {
        const languages = names.get(key) ?? { f: new Set(), m: new Set() };
        if (gender && !UNRELIABLE_GENDERS.test(locale)) languages[gender].add(locale.slice(0, 2));
        names.set(key, languages);
      }
    }
  }
  return names;
}

export function writeSurnames(): void {
  const fromFaker = Object.values(allLocales).flatMap(({ person }) => {
    const { female = [], male = [], generic = [] } = person?.last_name ?? {};
    return [...female, ...male, ...generic];
  });
  const added = readAdditions('added-surnames').map(({ entry }) => entry);
  writeTable('surnames', CREDIT, [...fromFaker, ...added].map(nameKey).filter(isPlain));
}

export function writeThingNames(): void {
  const { en, en_AU, en_CA, en_GB, en_IN, ro } = allLocales;
  const places = [en, en_AU, en_CA, en_GB, en_IN, ro].flatMap(({ location }) => [
    ...(location?.state ?? []),
    ...(location?.city_name ?? []).filter((city) => city.includes(' ')),
  ]);
  const fromFaker = [
    ...places,
    ...(en.location?.country ?? []),
    ...(en.location?.continent ?? []),
    ...(en.location?.language ?? []).map(({ name }) => name),
    ...(en.date?.month?.wide ?? []),
    ...(en.date?.weekday?.wide ?? []),
    ...(en.vehicle?.manufacturer ?? []),
  ];
  const added = readAdditions('added-thing-names').map(({ entry }) => entry);
  writeTable(
    'thing-names',
    `Places, firms, products and dates. ${CREDIT}`,
    [...fromFaker, ...added].map(nameKey),
  );
}
