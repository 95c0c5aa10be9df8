import type { ReadResource } from '../../../resources';
import { keyOf } from '../spelling';
import { readClasses } from './table';

const CLASSES = ['personal', 'motion', 'impersonal', 'unergative', 'transitive'] as const;
export type VerbClass = (typeof CLASSES)[number];

/** `copula` is हूँ, है and their like; `past` is था. */
type Form =
  | 'stem'
  | 'conjunctive'
  | 'infinitive'
  | 'imperfective'
  | 'perfective'
  | 'future'
  | 'subjunctive'
  | 'imperative'
  | 'copula'
  | 'past';

/** The subject that an ending asks for. `one` is तू or a third person; `many` is आप, हम or वे. */
export type Person = 'मैं' | 'तुम' | 'one' | 'many';

export interface Verb {
  stem: string;
  kind: VerbClass;
  form: Form;
  person?: Person;
}

type Suffix = [afterConsonant: string, afterVowel: string, form: Form, person?: Person];

const SUFFIXES: readonly Suffix[] = [
  ['', '', 'stem'],
  ['कर के', 'कर के', 'conjunctive'],
  ['ना ने नी', 'ना ने नी', 'infinitive'],
  ['ता ते ती तीं', 'ता ते ती तीं', 'imperfective'],
  ['ा े ी ीं', 'या आ ए ई ईं', 'perfective'],
  ['ूंगा ूंगी', 'ऊंगा ऊंगी यूंगा यूंगी', 'future', 'मैं'],
  ['ोगे ोगी', 'ओगे ओगी योगे योगी', 'future', 'तुम'],
  ['ेगा ेगी', 'एगा एगी', 'future', 'one'],
  ['ेंगे ेंगी', 'एंगे एंगी', 'future', 'many'],
  ['ूं', 'ऊं यूं', 'subjunctive', 'मैं'],
  ['ो', 'ओ यो', 'imperative', 'तुम'],
  ['े', 'ए', 'subjunctive', 'one'],
  ['ें', 'एं', 'subjunctive', 'many'],
  ['िए िएगा', 'इए इएगा', 'imperative', 'many'],
];

/** Forms that no suffix makes. */
const IRREGULAR: readonly [forms: string, stem: string, form: Form, person?: Person][] = [
  ['हूँ होऊँ', 'हो', 'copula', 'मैं'],
  ['हो होओ', 'हो', 'copula', 'तुम'],
  ['है', 'हो', 'copula', 'one'],
  ['हैं हों', 'हो', 'copula', 'many'],
  ['था थे थी थीं', 'हो', 'past'],
  ['हूँगा हूँगी होंगा', 'हो', 'future', 'मैं'],
  ['होगे', 'हो', 'future', 'तुम'],
  ['होगा होगी', 'हो', 'future', 'one'],
  ['होंगे होंगी', 'हो', 'future', 'many'],
  ['हुआ हुए हुई हुईं', 'हो', 'perfective'],
  ['गया गए गई गईं', 'जा', 'perfective'],
  ['किया किए की कीं', 'कर', 'perfective'],
  ['कीजिए कीजिएगा', 'कर', 'imperative', 'many'],
  ['चाहिए', 'चाहिए', 'subjunctive'],
  ...['दे', 'ले', 'पी', 'जी'].flatMap((stem): [string, string, Form, Person?][] => {
    const forms = (endings: string) => endings.replace(/\S+/g, (each) => stem.charAt(0) + each);
    return [
      [forms('िया िए ी ीं'), stem, 'perfective'],
      [forms('ीजिए ीजिएगा'), stem, 'imperative', 'many'],
    ];
  }),
];

/** Before a vowel, these stems are shorter. */
const SHORT_STEMS = new Map(
  Object.entries({ द: 'दे', ल: 'ले', पि: 'पी', जि: 'जी', सि: 'सी', छु: 'छू' }),
);
/** A word that ends so is a future, even if its stem is not listed. */
const SURE_FUTURE = /^..+(?:[ूऊ]ंग[ाी]|[ेए]ंग[ेी]|[ोओ]गे)$/u;

export type ReadVerb = (key: string) => Verb[];

export function loadVerbs(read: ReadResource): ReadVerb {
  const stems = readClasses(read, 'verbs', CLASSES);
  const kindOf = (stem: string): VerbClass | undefined =>
    stems.get(stem) ?? (stems.has(stem.replace(/(?<=..)व?ा$/u, '')) ? 'transitive' : undefined);
  const irregular = new Map<string, Verb>();
  for (const [forms, stem, form, person] of IRREGULAR) {
    const verb = { stem, kind: stems.get(stem) ?? 'impersonal', form, person };
    for (const key of forms.split(' ').map(keyOf)) irregular.set(key, verb);
  }
  const suffixes = SUFFIXES.flatMap(([afterConsonant, afterVowel, form, person]) =>
    [afterConsonant, afterVowel].flatMap((list, isAfterVowel) =>
      list.split(' ').map((suffix) => ({ suffix, isAfterVowel: !!isAfterVowel, form, person })),
    ),
  );
  return (key) => {
    const regular = suffixes.flatMap(({ suffix, isAfterVowel, form, person }): Verb[] => {
      if (!key.endsWith(suffix)) return [];
      const written = key.slice(0, key.length - suffix.length);
      if (/[\p{M}आ]$/u.test(written) !== isAfterVowel) return [];
      const mayBeShort = person !== undefined || (form === 'perfective' && isAfterVowel);
      const stem = (mayBeShort && SHORT_STEMS.get(written)) || written;
      const kind = kindOf(stem) ?? (form === 'future' && SURE_FUTURE.test(key) && 'transitive');
      return kind ? [{ stem, kind, form, person }] : [];
    });
    const own = irregular.get(key);
    return own ? [own, ...regular.filter(({ form }) => form === 'stem')] : regular;
  };
}
