import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENDERS } from '../../src/core/gender';
import { readLines } from '../corpora/files';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { regendered } from './regender';

const SUBJECTS = [
  { features: /^V;1;SG;/, pronoun: 'मैं', party: 'speaker' },
  { features: /^V;2;PL;/, pronoun: 'तुम', party: 'addressee' },
] as const;

/** Each masculine cell of UniMorph's paradigms, against the feminine one. */
export function measureParadigms(selection: Selection): Findings {
  const rows = readLines(selection.dataFolder, 'unimorph-hin', 'hin').map((line) =>
    line.split('\t'),
  );
  const forms = new Map(rows.map(([lemma, form, features]) => [`${lemma} ${features}`, form]));
  const cells = rows.flatMap(([group = '', masculine, features = '']) => {
    const subject = SUBJECTS.find((each) => each.features.test(features));
    const feminine = forms.get(`${group} ${features.replace('MASC', 'FEM')}`);
    // A transitive perfective has no such subject, and the paradigms do not say which verbs those are.
    const isTested = subject && features.endsWith('MASC') && !/PFV|PRF/.test(features);
    // A few paradigms are damaged, and hold the pronoun.
    const isSound = !masculine?.startsWith(`${subject?.pronoun} `);
    return isTested && isSound && feminine !== masculine
      ? [{ group, subject, masculine, feminine }]
      : [];
  });
  const results = textsOf(cells, { ...selection, limit: selection.limit ?? 2000 }).map(
    ({ subject, masculine, feminine }) => ({
      got: withoutNasal(regendered(`${subject.pronoun} ${masculine}।`, subject.party, 'feminine')),
      wanted: withoutNasal(`${subject.pronoun} ${feminine}।`),
    }),
  );
  return {
    rows: [
      shareRow(
        'UniMorph: habitual, progressive and future forms flipped',
        results,
        ({ got, wanted }) => got === wanted,
      ),
    ],
    misses: results
      .filter(({ got, wanted }) => got !== wanted)
      .map(({ got, wanted }) => `${got} ≠ ${wanted}`),
  };
}

/** The paradigms write both होती and होतीं after तुम. */
function withoutNasal(text: string): string {
  return text.replace('ीं।', 'ी।');
}

/** News and Wikipedia sentences in which the treebank has no first or second person. */
export function measureTreebank(selection: Selection): Findings {
  const sentences = readFileSync(
    join(selection.dataFolder, 'ud-hindi-pud', 'hi_pud-ud-test.conllu'),
    'utf8',
  )
    .split('\n\n')
    .filter((block) => !/Person=[12]/.test(block))
    .flatMap((block) => /^# text = (.*)$/m.exec(block)?.slice(1) ?? []);
  const results = textsOf(
    sentences.map((group) => ({ group })),
    selection,
  ).map(({ group }) =>
    (['speaker', 'addressee', 'we'] as const)
      .flatMap((party) => GENDERS.map((gender) => regendered(group, party, gender)))
      .find((text) => text !== group),
  );
  return {
    rows: [shareRow('UD PUD: third-person sentences changed', results, Boolean, 'at most 1%')],
    misses: results.flatMap((text) => text ?? []),
  };
}
