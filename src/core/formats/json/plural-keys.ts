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

const SUFFIX = /^(.*_|)(zero|one|two|few|many|other|plural)$/;

/** The slots for the strings of one object. Every key of the source stays. */
export function slotsOf(strings: readonly JsonString[], plurals?: Plurals): Slot[] {
  const byName = new Map(strings.map((each) => [each.property?.name, each]));
  const slots = new Map(strings.map((source) => [source, { source, base: source.key } as Slot]));
  const added: Slot[] = [];
  for (const other of strings) {
    const [, stem = '', suffix] = SUFFIX.exec(other.property?.name ?? '') ?? [];
    const isLegacy = suffix === 'plural';
    const singular = byName.get(isLegacy ? stem.slice(0, -1) : `${stem}one`);
    if (!isLegacy && suffix !== 'other') continue;
    // "category_other" is no plural, and neither is a list of choices that ends in "other".
    const hasCount = /\{\s*count\b/.test(other.text);
    const isObjectOfForms =
      strings.length <= 7 &&
      [...byName.keys()].every((name) =>
        /^(?:zero|one|two|few|many|other|description)$/.test(name ?? ''),
      );
    if (stem ? !singular && (isLegacy || !hasCount) : !singular || !isObjectOfForms) continue;
    const base = other.key.slice(0, -(suffix?.length ?? 0) - 1);
    const place = (name: string, source: JsonString, form?: PluralForm) => {
      const plural = form && { form, singular, other };
      const present = byName.get(name);
      if (present) slots.set(present, { source: present, base, plural });
      else added.push({ source, base, plural, added: { name, before: other } });
    };
    if (isLegacy) {
      const forms = plurals?.cardinal ?? [];
      place(stem.slice(0, -1), other, forms[0]);
      place(`${stem}plural`, other, forms[1]);
      // Before version 21, i18next numbers the keys of a language with more than two forms.
      if (forms.length <= 2) continue;
      forms.forEach((form, index) =>
        place(`${stem}${index}`, (index === 0 && singular) || other, form),
      );
    } else {
      for (const category of ['zero', 'one', 'two', 'few', 'many', 'other']) {
        const form = plurals?.[stem.endsWith('_ordinal_') ? 'ordinal' : 'cardinal'].find(
          (each) => each.category === category,
        );
        if (form || byName.has(stem + category)) place(stem + category, other, form);
      }
    }
  }
  return [...slots.values(), ...added];
}
