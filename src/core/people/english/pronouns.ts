import type { Gender, GrammaticalNumber } from '../../gender';

/** `determiner` is "my" in "my book"; `possessive` is "mine". */
type PronounCase = 'subject' | 'object' | 'determiner' | 'possessive' | 'reflexive';

export interface Pronoun {
  word: string;
  person: 1 | 2 | 3;
  /** Absent for "you". "They" counts as plural, though it can stand for one person. */
  number?: GrammaticalNumber;
  gender?: Gender;
  /** "Her" and "his" have two cases each. */
  cases: PronounCase[];
}

const CASES: PronounCase[] = ['subject', 'object', 'determiner', 'possessive', 'reflexive'];

/** The forms are in the order of `CASES`; "-" is a form that an earlier row has. */
const PARADIGMS: [forms: string, features: Omit<Pronoun, 'word' | 'cases'>][] = [
  ['i me my mine myself', { person: 1, number: 'singular' }],
  ['we us our ours ourselves', { person: 1, number: 'plural' }],
  ['you you your yours -', { person: 2 }],
  ['- - - - yourself', { person: 2, number: 'singular' }],
  ['- - - - yourselves', { person: 2, number: 'plural' }],
  ['thou thee thy thine thyself', { person: 2, number: 'singular' }],
  ['he him his his himself', { person: 3, number: 'singular', gender: 'masculine' }],
  ['she her her hers herself', { person: 3, number: 'singular', gender: 'feminine' }],
  ['they them their theirs themselves', { person: 3, number: 'plural' }],
  ['- - - - themself', { person: 3, number: 'singular' }],
];

export const PRONOUNS: readonly Pronoun[] = PARADIGMS.flatMap(([row, features]) => {
  const forms = row.split(' ');
  return [...new Set(forms)]
    .filter((word) => word !== '-')
    .map((word) => ({ word, ...features, cases: CASES.filter((_, at) => forms[at] === word) }));
});
