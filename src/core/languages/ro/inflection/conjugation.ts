import { wordSet } from '../../../text/word-set';
import type { Dictionary } from '../lexicon/dictionary';
import { IRREGULAR, type Conjugation } from './irregular-verbs';

/** These command in the second person, where other verbs use the third. */
const INTRANSITIVE = wordSet('mergi dormi fugi râzi plângi treci sari ajungi adormi curgi');

const SOFTENED: [hard: string, soft: string][] = [
  ['șt', 'șt'],
  ['sc', 'șt'],
  ['șc', 'șt'],
  ['st', 'șt'],
  ['t', 'ț'],
  ['d', 'z'],
  ['s', 'ș'],
];
/** A stem's vowel under stress: "purtați", "porți", "poartă". */
const STRESSED: Record<string, string[]> = {
  ă: ['a', 'e'],
  u: ['o', 'oa'],
  o: ['oa'],
  oa: ['o'],
  e: ['ea'],
};
const U_TURNS = /(?:juc|purt|rug|zbur|măsur|strecur|însur|înconjur|desfășur|înfășur|scul)$/;
const UNSTRESSED: Record<string, string[]> = {
  a: ['ă', 'e'],
  e: ['ă', 'a'],
  ea: ['e'],
  o: ['u', 'oa'],
  oa: ['o', 'u'],
};

/** Reads a second person plural. The dictionary decides which pattern the verb follows. */
export function conjugate(plural: string, { has }: Dictionary): Conjugation | undefined {
  const irregular = IRREGULAR.find((each) => each.plural === plural);
  if (irregular) return irregular;
  const [, stem, theme] = /^(.{2,})([aeiâ])ți$/.exec(plural) ?? [];
  if (!stem || !theme || !has(plural)) return undefined;
  const we = theme !== 'a' ? `${theme}m` : stem.endsWith('i') ? 'em' : 'ăm';
  if (!has(stem + we)) return undefined;
  const infinitive = stem + (theme === 'â' ? 'î' : theme);
  const forms = (singular: string, imperative: string) => ({
    plural,
    singular,
    imperative,
    infinitive,
  });

  const [second, third] = suffixedForms(stem, theme);
  if (theme !== 'e' && has(second) && has(third)) return forms(second, third);
  // "Propuneți" and "obțineți" lose their n, as "puneți" and "țineți" do.
  if (/(?:pun|țin|ven)$/.test(stem) && theme !== 'a') {
    const singular = stem.replace(/ven$/, 'vin').replace(/n$/, 'i');
    return forms(singular, theme === 'e' ? infinitive : stem.replace(/ven$/, 'vino'));
  }
  const keepsVowel = /u[^aeiouăâ]+$/.test(stem) && !U_TURNS.test(stem);
  const stems = withVowels(stem, STRESSED).filter(
    (each) => !keepsVowel || /u[^aeiouăâ]+$/.test(each),
  );
  const endings = theme === 'e' ? ['e'] : theme === 'i' ? ['e', 'ă', 'ie'] : ['ă', 'e'];
  // The changed vowel comes first, since the unchanged one also spells a past tense.
  const he = endings.flatMap((end) => stems.map((each) => each + end)).find(has);
  const singular = stems
    .filter((each) => !/(?:ea|oa)[^aeiouăâ]+$/.test(each))
    .map(withSecondPersonEnding)
    .find(has);
  if (!singular || !he) return undefined;
  if (plural.endsWith('duceți')) return forms(singular, stem.slice(0, -1));
  return forms(singular, INTRANSITIVE.has(singular) ? singular : theme === 'e' ? infinitive : he);
}

function suffixedForms(stem: string, theme: string): [second: string, third: string] {
  if (theme === 'â') return [`${stem}ăști`, `${stem}ăște`];
  if (theme === 'i') {
    const base = /[aeiouă]$/.test(stem) ? `${stem}i` : stem;
    return [`${base}ești`, `${base}ește`];
  }
  const base = stem.replace(/[cg]$/, '$&h');
  return [`${base}ezi`, stem.endsWith('i') ? `${stem}ază` : `${base}ează`];
}

function withSecondPersonEnding(stem: string): string {
  if (/[^aeiouăâ][lr]$/.test(stem)) return `${stem}i`;
  const [hard = '', soft = ''] = SOFTENED.find(([end]) => stem.endsWith(end)) ?? [];
  return `${stem.slice(0, stem.length - hard.length)}${soft}i`;
}

/** The stem with each change of its last vowel, or of the "ă" in "căutați", and then as it is. */
function withVowels(stem: string, changes: Record<string, string[]>): string[] {
  const [, head = '', vowel = '', tail = ''] =
    /^(.*?)(oa|ea|[aeouă])([^aeiouăâî]+)$/.exec(stem) ?? [];
  const changed = (changes[vowel] ?? []).map((each) => head + each + tail);
  const earlier =
    changes === STRESSED
      ? stem.replace(/ă(?=u[^aeiouă]+$)/, 'a')
      : stem.replace(/a(?=u[^aeiouă]+$)/, 'ă');
  return [...new Set([...changed, earlier, stem])];
}

/** The verb that has this word as the given singular form. */
export function conjugationWith(
  form: Exclude<keyof Conjugation, 'plural'>,
  word: string,
  dictionary: Dictionary,
): Conjugation | undefined {
  const irregular = IRREGULAR.findLast((each) => each[form] === word);
  if (irregular) return irregular;
  const bare = [
    word.replace(/h?(?:ezi|ează)$|(?<=i)ază$|[eă]șt[ie]$/, ''),
    word.replace(/iești$|iește$/, ''),
    word.replace(/[aăeiî]$/, ''),
    word.replace(/i$/, 'n'),
    word.replace(/vi(?:i|no)$/, 'ven'),
    `${word}c`,
  ];
  const stems = bare
    .flatMap((stem) => [
      stem,
      ...SOFTENED.filter(([, soft]) => stem.endsWith(soft)).map(
        ([hard, soft]) => stem.slice(0, -soft.length) + hard,
      ),
    ])
    .flatMap((stem) => withVowels(stem, UNSTRESSED));
  for (const stem of new Set(stems)) {
    for (const ending of ['ați', 'iți', 'eți', 'âți']) {
      const verb = conjugate(stem + ending, dictionary);
      if (verb?.[form] === word) return verb;
    }
  }
  return undefined;
}
