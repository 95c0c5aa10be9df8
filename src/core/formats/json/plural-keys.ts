import type { PluralForm, Plurals } from '../../languages/plurals';
import type { JsonString } from './strings';

/** A string to write: in place of its source, or under a key that the target language adds. */
export interface Slot {
  source: JsonString;
  /** The key without its plural suffix, which the forms of one message share. */
  base: string;
  /** The name of the new property, which goes before `before`. */
  added?: { name: string; before: JsonString };
  plural?: { form: PluralForm; singular?: JsonString; other: JsonString };
}

/** The keys of one plural, and the target language's form for each. */
interface Family {
  base: string;
  singular?: JsonString;
  keys: { name: string; form?: PluralForm }[];
}

type ByName = ReadonlyMap<string | undefined, JsonString>;

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The slots for the strings of one object. Every key of the source stays. */
export function slotsOf(strings: readonly JsonString[], plurals?: Plurals): Slot[] {
  const byName = new Map(strings.map((each) => [each.property?.name, each]));
  const slots = new Map<JsonString, Slot>(
    strings.map((source) => [source, { source, base: source.key }]),
  );
  const added: Slot[] = [];
  for (const other of strings) {
    const family = namedFamily(other, byName, plurals) ?? legacyFamily(other, byName, plurals);
    if (!family) continue;
    const { base, singular } = family;
    for (const { name, form } of family.keys) {
      const plural = form && { form, singular, other };
      const present = byName.get(name);
      const source = (form?.category === 'one' && singular) || other;
      if (present) slots.set(present, { source: present, base, plural });
      else if (form) added.push({ source, base, plural, added: { name, before: other } });
    }
  }
  return [...slots.values(), ...added];
}

/** `key_one` and `key_other`, or an object of nothing but `one`, `other` and their like. */
function namedFamily(other: JsonString, byName: ByName, plurals?: Plurals): Family | undefined {
  const stem = /^(.*_|)other$/.exec(other.property?.name ?? '')?.[1];
  if (stem === undefined) return undefined;
  const singular = byName.get(`${stem}one`);
  // "category_other" is no plural, and neither is a list of choices that ends in "other".
  const isPlural = stem
    ? (singular ?? /\{\s*count\b/.test(other.text))
    : singular && [...byName.keys()].every((name = '') => CATEGORIES.includes(name));
  if (!isPlural) return undefined;
  const forms = plurals?.[stem.endsWith('_ordinal_') ? 'ordinal' : 'cardinal'];
  const keys = CATEGORIES.map((category) => ({
    name: stem + category,
    form: forms?.find((form) => form.category === category),
  }));
  return { base: other.key.slice(0, -'_other'.length), singular, keys };
}

/** `key` and `key_plural`. Before version 21, i18next numbers the keys if there are more forms. */
function legacyFamily(other: JsonString, byName: ByName, plurals?: Plurals): Family | undefined {
  const name = /^(.+)_plural$/.exec(other.property?.name ?? '')?.[1];
  const singular = name === undefined ? undefined : byName.get(name);
  if (!name || !singular) return undefined;
  const forms = plurals?.cardinal ?? [];
  const numbered = forms.map((form, index) => ({ name: `${name}_${index}`, form }));
  const keys = [
    { name, form: forms[0] },
    { name: `${name}_plural`, form: forms[1] },
    ...(forms.length > 2 ? numbered : []),
  ];
  return { base: singular.key, singular, keys };
}
