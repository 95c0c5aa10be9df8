/** Writes `models/lexicons/en/first-names.tsv`. Run with `npx tsx`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allLocales } from '@faker-js/faker';
import { withoutAccents } from '../../src/core/people/english/spelling';
import { resourcePath } from '../../src/host/resources';

const HEADER = `# Made by scripts/lexicons/first-names.ts from Faker (MIT) and model-written additions.
# name\tgender (f, m, or - where the name decides nothing)`;

/** Their names are known as names, but their genders are mixed up or shared too often. */
const UNRELIABLE = /^(?:en_NG|yo_NG|zu_ZA|en_ZA|eo|vi|id_ID)$/;
/** Shorter names mean different things in too many languages for one list to vouch for them. */
const SHORTEST_WITH_ONE_SOURCE = 5;

const sources = new Map<string, { f: Set<string>; m: Set<string> }>();

function record(name: string, source: string, gender?: 'f' | 'm'): void {
  const key = withoutAccents(name.toLowerCase());
  if (!/^[a-z]{2,}$/.test(key)) return;
  const entry = sources.get(key) ?? { f: new Set(), m: new Set() };
  if (gender) entry[gender].add(source);
  sources.set(key, entry);
}

for (const [locale, definition] of Object.entries(allLocales)) {
  const { female = [], male = [], generic = [] } = definition.person?.first_name ?? {};
  const reliable = !UNRELIABLE.test(locale);
  const source = locale.slice(0, 2);
  for (const name of female) record(name, source, reliable ? 'f' : undefined);
  for (const name of male) record(name, source, reliable ? 'm' : undefined);
  for (const name of generic) record(name, source);
}

const genders = new Map<string, string>();
for (const [name, { f, m }] of sources) {
  const isVouchedFor = name.length >= SHORTEST_WITH_ONE_SOURCE || f.size + m.size > 1;
  const isOneSided = f.size > 0 !== m.size > 0;
  genders.set(name, isVouchedFor && isOneSided ? (f.size > 0 ? 'f' : 'm') : '-');
}

for (const line of readFileSync(join(__dirname, 'added-names.tsv'), 'utf8').split('\n')) {
  const [gender = '', names] = line.split('\t');
  if (line.startsWith('#') || names === undefined) continue;
  for (const name of names.split(' ')) genders.set(name, gender);
}

const rows = [...genders].map((row) => row.join('\t')).sort();
writeFileSync(resourcePath('lexicons/en/first-names.tsv'), [HEADER, ...rows, ''].join('\n'));
