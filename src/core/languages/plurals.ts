import { InputError } from '../errors';
import { joinToNoun } from './ro/catalogue/counts';

export interface PluralForm {
  category: Intl.LDMLPluralRule;
  /** A number of this form, too large to be spelt out unless it must be 1. */
  sample: number;
  /** The numbers that take it, for the translator. */
  numbers: string;
}

export interface Plurals {
  /** In the order of gettext's indexes. */
  cardinal: readonly PluralForm[];
  ordinal: readonly PluralForm[];
  /** The value of a PO header's `Plural-Forms`. */
  gettext: string;
  /** Whether a singular that does not show its number is right wherever `one` is chosen. */
  oneIsOnlyOne: boolean;
  /** Global. Matches the word for "one" before a noun. */
  wordForOne: RegExp;
  /** The words after a number that counts a noun, as a number of this form needs them. */
  joinToNoun?(after: string, category: Intl.LDMLPluralRule): string;
}

const form = (category: PluralForm['category'], sample: number, numbers: string): PluralForm => ({
  category,
  sample,
  numbers,
});

const PLURALS = new Map<string, Plurals>(
  Object.entries({
    ro: {
      cardinal: [
        form('one', 1, '1'),
        form('few', 12, '0, 2–19, 101–119…'),
        form('other', 25, '20–100, 120–200…'),
      ],
      ordinal: [form('one', 1, '1st'), form('other', 12, '2nd, 3rd…')],
      gettext: 'nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2);',
      oneIsOnlyOne: true,
      wordForOne: /(?<![\p{L}-])(?:un|o)(?: singură?)?(?= \p{L})/giu,
      joinToNoun,
    },
    hi: {
      cardinal: [form('one', 1, '0 and 1'), form('other', 12, '2, 3, 4…')],
      ordinal: [
        form('one', 1, '1st'),
        form('two', 2, '2nd and 3rd'),
        form('few', 4, '4th'),
        form('many', 6, '6th'),
        form('other', 12, '5th, 7th, 8th…'),
      ],
      gettext: 'nplurals=2; plural=(n > 1);',
      oneIsOnlyOne: false,
      wordForOne: /(?<!\S)एक(?= )/gu,
    },
  }),
);

/** "ro" for "ro-RO", "ro_MD" and "RO". */
export function baseLanguage(locale: string): string {
  return (
    locale
      .trim()
      .toLowerCase()
      .split(/[-_.@]/, 1)[0] ?? ''
  );
}

/** Throws `InputError` for a language whose plurals are not known. */
export function pluralsOf(language: string): Plurals {
  const plurals = PLURALS.get(baseLanguage(language));
  if (plurals) return plurals;
  const known = [...PLURALS.keys()].join(', ');
  throw new InputError(`Genus does not know the plurals of "${language}". It knows: ${known}.`);
}
