import type { Gender, GrammaticalNumber } from '../../../gender';
import { shiftSpan, sliceSpan, type Replacement } from '../../../text/span';
import { findAll } from '../../../translation/words';
import { keyAt, keysOf, wordOf, type Link, type Sentence } from './sentence';
import { respell } from './tokens';
import { ADVERBS, DEGREE_WORDS } from './words';

/** A verb with its object pronoun, and how to write it with the other gender's. */
type Rule = [shows: Gender, pattern: string, other: string];

const AUXILIARY = 'am|ai|a|ați|au|aș|ar';
const PAST = '((?:mai |fi |și )?\\p{L}+)';
const VERB = '((?:mai |v(?:oi|ei|a|om|eți|or) |po(?:t|ți|ate) |pute(?:m|ți) )?(?!să )\\p{L}{2,})';
const DATIVE = 'mi|ți|i|și';

const RULES: Record<GrammaticalNumber, Rule[]> = {
  singular: [
    // "Și" on its own is far more often "and".
    ['masculine', `(mi|ți|i) l-(${AUXILIARY}) ${PAST}`, '$1-$2 $3-o'],
    ['masculine', `([nl])i l-(${AUXILIARY}) ${PAST}`, '$1e-$2 $3-o'],
    ['masculine', `vi l-(${AUXILIARY}) ${PAST}`, 'v-$1 $2-o'],
    ['masculine', `(?<![nvl]i )l-(${AUXILIARY}) ${PAST}`, '$1 $2-o'],
    ['masculine', `îl ${VERB}`, 'o $1'],
    ['masculine', `(să|nu|a|care)-l ${VERB}`, '$1 o $2'],
    ['masculine', `(${DATIVE})-l ${VERB}`, '$1-o $2'],
    ['masculine', `([nl])i-l ${VERB}`, '$1e-o $2'],
    ['masculine', `vi-l ${VERB}`, 'v-o $1'],
    ['masculine', '(\\p{L}+[âi]nd)u-l', '$1-o'],
    ['masculine', '(\\p{L}{2,})ă-l', '$1-o'],
    ['masculine', '(\\p{L}{2,}[eiu]|[dfi][ăa])-l', '$1-o'],
    ['feminine', `([nl])e-(${AUXILIARY}) ${PAST}-o`, '$1i l-$2 $3'],
    ['feminine', `v-(${AUXILIARY}) ${PAST}-o`, 'vi l-$1 $2'],
    ['feminine', `(${DATIVE})-(${AUXILIARY}) ${PAST}-o`, '$1 l-$2 $3'],
    ['feminine', `n-(${AUXILIARY}) ${PAST}-o`, 'nu l-$1 $2'],
    ['feminine', `(${AUXILIARY}) ${PAST}-o`, 'l-$1 $2'],
    ['feminine', `(?:să o|s-o) ${VERB}`, 'să-l $1'],
    ['feminine', `n-o ${VERB}`, 'nu-l $1'],
    ['feminine', `(${DATIVE})-o ${VERB}`, '$1-l $2'],
    ['feminine', `([nl])e-o ${VERB}`, '$1i-l $2'],
    ['feminine', `v-o ${VERB}`, 'vi-l $1'],
    ['feminine', `a o ${VERB}`, 'a-l $1'],
    ['feminine', `o ${VERB}`, 'îl $1'],
    ['feminine', '(\\p{L}+[âi]nd)-o', '$1u-l'],
    ['feminine', '(\\p{L}{2,}[eiu]|[dfi][ăa])-o', '$1-l'],
    ['feminine', '(\\p{L}+[^\\P{L}aăeiou])-o', '$1ă-l'],
  ],
  plural: [
    ['masculine', `i-(${AUXILIARY}) ${PAST}`, 'le-$1 $2'],
    ['masculine', `îi ${VERB}`, 'le $1'],
    ['masculine', `(să|nu)-i ${VERB}`, '$1 le $2'],
    ['masculine', '(\\p{L}{2,}[ăeiu])-i', '$1-le'],
    ['feminine', `le-(${AUXILIARY}) ${PAST}`, 'i-$1 $2'],
    ['feminine', `să le ${VERB}`, 'să-i $1'],
    ['feminine', `le ${VERB}`, 'îi $1'],
    ['feminine', '(\\p{L}{2,}[ăeiu])-le', '$1-i'],
  ],
};

const LONGEST_GROUP = 4;

/** With these verbs "pe" can mean "on", and the pronoun then stands for something else. */
const PUTS_ON =
  /(?:^| |-)(?:pu[nsi]|a[șs][ea]a?z|arunc|v[aă]rs|t(?:u|oa)rn|lip[ie]|baz|cheltui|test|aplic|încerc|d(?:at|ă|au|ea)(?!\p{L})|scăp|concentr|folos|prob)/u;
/** In the plural the pronoun may be a dative, which these verbs take beside an object. */
const TAKES_DATIVE =
  /prez[ei]nt|ar[aă]t|recomand|trimi|adu[cs]|descri|încredin|ofer|l[aă]s|lua|cer/;

interface CompiledRule {
  shows: Gender;
  other: string;
  ending: RegExp;
  opening: RegExp;
}

const compile = (rules: Rule[]): CompiledRule[] =>
  rules.map(([shows, pattern, other]) => ({
    shows,
    other,
    ending: new RegExp(`(?<=^| )${pattern}$`, 'u'),
    opening: new RegExp(`^${pattern}(?= |$)`, 'u'),
  }));
const COMPILED = { singular: compile(RULES.singular), plural: compile(RULES.plural) };

/** The pronoun of the verb that ends just before `pe`: "[l-a văzut] pe profesor". */
export function cliticBefore(
  sentence: Sentence,
  pe: number,
  number: GrammaticalNumber,
): Link | undefined {
  const before = keyAt(sentence, pe - 1);
  const isAdverb = before === 'și' || DEGREE_WORDS.has(before) || ADVERBS.has(before);
  return (
    groupEndingAt(sentence, pe - 1, number) ??
    (isAdverb ? groupEndingAt(sentence, pe - 2, number) : undefined)
  );
}

function groupEndingAt(sentence: Sentence, last: number, number: GrammaticalNumber) {
  const keys = keysOf(sentence, last - LONGEST_GROUP, last);
  for (const rule of COMPILED[number]) {
    const group = rule.ending.exec(keys)?.[0];
    if (!group) continue;
    const first = last - group.split(' ').length + 1;
    return linkOfGroup(sentence, first, group, rule, number);
  }
  return undefined;
}

/** The pronoun of the verb that starts here: "pe care [l-a văzut]". */
export function cliticAt(
  sentence: Sentence,
  at: number,
  number: GrammaticalNumber,
): Link | undefined {
  const first = keyAt(sentence, at) === 'nu' ? at + 1 : at;
  const keys = keysOf(sentence, first, first + LONGEST_GROUP);
  for (const rule of COMPILED[number]) {
    const group = rule.opening.exec(keys)?.[0];
    if (group) return linkOfGroup(sentence, first, group, rule, number);
  }
  return undefined;
}

function linkOfGroup(
  sentence: Sentence,
  first: number,
  group: string,
  { shows, ending, other }: CompiledRule,
  number: GrammaticalNumber,
): Link | undefined {
  const words = group.split(' ');
  // "O" before a noun is the article: "are o pată pe".
  const verb = words[1] ?? '';
  const { dictionary } = sentence;
  if (
    words.length === 2 &&
    words[0] === 'o' &&
    dictionary.isIn(verb, 'feminine') &&
    !dictionary.isIn(verb, 'verb')
  )
    return undefined;
  const word = wordOf(sentence, { first, last: first + words.length - 1 });
  if (word.text.split(' ').length !== words.length) return undefined;
  const doubtful = PUTS_ON.test(group) || (number === 'plural' && TAKES_DATIVE.test(group));
  return {
    ...word,
    shows,
    doubtful,
    flip: changedWords(word.start, word.text, respell(word, group.replace(ending, other)).text),
  };
}

/** One edit for each word that changes, so that markup between them stays. */
function changedWords(start: number, before: string, after: string): Replacement[] {
  const [old, fresh] = [findAll(before, /\S+/g), after.split(' ')];
  // Only the start of a group gains or loses a word: "mi l-a dat", "mi-a dat-o".
  const spare = old.length - fresh.length;
  const words = old.slice(Math.max(0, spare));
  const texts = [
    fresh.slice(0, 1 + Math.max(0, -spare)).join(' '),
    ...fresh.slice(1 + Math.max(0, -spare)),
  ];
  return words.flatMap((word, index) => {
    const edit = { start: index === 0 ? 0 : word.start, end: word.end, text: texts[index] ?? '' };
    return sliceSpan(before, edit) === edit.text ? [] : [{ ...edit, ...shiftSpan(edit, start) }];
  });
}
