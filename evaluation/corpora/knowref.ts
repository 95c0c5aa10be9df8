import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { detokenise, findPhrase, genderOfPronoun, unbracket } from './words';

interface Row {
  sentence_with_pronoun: string;
  candidate0: string[];
  candidate1: string[];
  correct_candidate: string[];
  oiginal_id: number;
}

/** Two people and a pronoun that only the situation resolves. */
export function readKnowRef(dataFolder: string): LabelledText[] {
  const file = readFileSync(join(dataFolder, 'knowref', 'knowref_test.json'), 'utf8');
  return (JSON.parse(file) as Row[]).flatMap((row) => {
    const { text, spans } = unbracket(detokenise(row.sentence_with_pronoun), /\[(\w+)\]/g);
    const [pronoun] = spans;
    const candidates = [...row.candidate0, ...row.candidate1].flatMap((phrase) =>
      findPhrase(text, detokenise(phrase))
        .slice(0, 1)
        .map((span): LabelledWord => {
          const chain = phrase === row.correct_candidate[0] ? 0 : 1;
          return { ...span, kind: /\b[A-Z]\S*$/.test(phrase) ? 'name' : 'noun', chain };
        }),
    );
    if (!pronoun || !genderOfPronoun(text.slice(pronoun.start, pronoun.end))) return [];
    if (new Set(candidates.map(({ chain }) => chain)).size !== 2) return [];
    const words = inTextOrder([...candidates, { ...pronoun, kind: 'pronoun', chain: 0 }]);
    return [{ group: `knowref-${row.oiginal_id}`, text, words }];
  });
}
