import type { Gender } from '../../src/core/gender';
import type { Address } from '../../src/core/voices/voices';
import { readLines } from '../corpora/files';
import { readTreebanks } from '../corpora/treebank';
import { withoutCedillas } from '../corpora/words';

/** Word forms from public treebanks and UniMorph. The product uses none of them. */
export interface Forms {
  /** Singular adjectives and participles that have one gender only. */
  genders: ReadonlyMap<string, Gender>;
  /** Verbs in the second person plural. */
  plurals: ReadonlySet<string>;
}

export type Who = 'speaker' | 'addressee';

export function readForms(dataFolder: string): Forms {
  const seen = new Map<string, Set<string>>();
  for (const { form, tag, features } of readTreebanks(dataFolder).flatMap(({ words }) => words)) {
    const describes = tag === 'ADJ' || features.VerbForm === 'Part';
    const gender = features.Number === 'Sing' && features.Gender;
    const [word = ''] = wordsOf(form);
    if (describes && gender) seen.set(word, (seen.get(word) ?? new Set<string>()).add(gender));
  }
  const genders = new Map<string, Gender>();
  for (const [word, all] of seen) {
    // "Mare" serves both genders, though a treebank may happen to show only one.
    if (all.size > 1 || /[aei]$/.test(word.replace(/toare$/, 'ă'))) continue;
    genders.set(word, all.has('Fem') ? 'feminine' : 'masculine');
  }
  const plurals = readLines(dataFolder, 'unimorph-ron', 'ron')
    .map((line) => line.split('\t'))
    .filter(([, , features]) => features === 'V;IND;PRS;2;PL')
    .flatMap(([, form = '']) => wordsOf(form))
    .filter((word) => word.endsWith('ți'));
  return { genders, plurals: new Set(plurals) };
}

function wordsOf(text: string): string[] {
  const normal = withoutCedillas(text.toLowerCase());
  return normal.match(/\p{L}+|[,.;:?!]/gu) ?? [];
}

const COPULAS: Record<Who, RegExp> = {
  speaker:
    /(?:^| )(?:sunt|eram|fiu|devin|rămân|mă simt|mă simțeam|m am simțit|am (?:fost|devenit|rămas)|(?:voi|pot) fi|aș fi fost)$/,
  addressee:
    /(?:^| )(?:ești|sunteți|erai|erați|fii|fiți|pari|păreți|(?:ai|ați) (?:fost|devenit|rămas)|(?:vei|veți|poți|puteți) fi)$/,
};
const BETWEEN =
  /^(?:foarte|prea|mai|atât|așa|destul|suficient|extrem|de|întotdeauna|mereu|niciodată|vreodată|deloc|încă|deja|cam|chiar|puțin|complet|absolut|total|tot|mult|bine|doar)$/;
const DEGREE = /^(?:atât|așa|destul|suficient|extrem)$/;

/** The gender of each adjective or participle that a copula ties to this person. */
export function gendersShown(text: string, who: Who, { genders }: Forms): Gender[] {
  const words = wordsOf(text);
  return words.flatMap((_, verb) => {
    if (!COPULAS[who].test(words.slice(Math.max(0, verb - 2), verb + 1).join(' '))) return [];
    let at = verb + 1;
    const isSkipped = (word = '') =>
      BETWEEN.test(word) && (word !== 'de' || DEGREE.test(words[at - 1] ?? ''));
    while (isSkipped(words[at])) at++;
    const word = words[at] ?? '';
    const byEnding = /^.{3,}(?:[aiu]tă|oasă)$/.test(word)
      ? 'feminine'
      : /^.{3,}(?:[aiu]t|os)$/.test(word)
        ? 'masculine'
        : undefined;
    return genders.get(word) ?? byEnding ?? [];
  });
}

const FAMILIAR =
  /^(?:tu|te|tine|ție|îți|ți|tău|ta|tăi|tale|ai|vei|ești|erai|fii|poți|vrei|știi|faci|vezi|crezi|spui|vii|mergi|.{3,}(?:ezi|ești))$/;
const POLITE =
  /^(?:vă|v|vi|dumneavoastră|dvs|ați|veți|erați|fiți|sunteți|aveți|puteți|vreți|.{3,}eți)$/;
/** Right for neither form: they speak familiarly to several. */
const SEVERAL = /^(?:vouă|vostru|voastră|voștri|voastre)$/;

/** The forms of address that a sentence shows. It does not judge case or mood. */
export function addressShown(text: string, { plurals }: Forms): Set<Address | 'several'> {
  return new Set(
    wordsOf(text).flatMap((word) => {
      if (SEVERAL.test(word)) return 'several';
      if (POLITE.test(word) || plurals.has(word)) return 'formal';
      return FAMILIAR.test(word) ? 'informal' : [];
    }),
  );
}
