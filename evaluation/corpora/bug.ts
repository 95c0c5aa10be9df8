import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Span } from '../../src/core/text/span';
import { inTextOrder, type LabelledText } from './labelled-text';
import { detokenise, genderOfPronoun } from './words';

type Row = Record<
  'sentence_text' | 'profession' | 'g' | 'g_first_index' | 'profession_first_index',
  string
>;

/** Real sentences in which a pronoun refers to a profession. Rows with a wrong index are left out. */
export function readBug(dataFolder: string): LabelledText[] {
  const file = readFileSync(join(dataFolder, 'bug', 'gold_BUG.csv'), 'utf8');
  return parse<Row>(file, { columns: true }).flatMap((row) => {
    const tokens = row.sentence_text.trim().split(' ');
    const text = detokenise(tokens.join(' '));
    const locate = (word: string, index: string): Span | undefined => {
      const end = detokenise(tokens.slice(0, Number(index) + 1).join(' ')).length;
      const start = end - word.length;
      return text.slice(start, end).toLowerCase() === word.toLowerCase()
        ? { start, end }
        : undefined;
    };
    const noun = locate(row.profession, row.profession_first_index);
    const pronoun = locate(row.g, row.g_first_index);
    if (!noun || !pronoun) return [];
    const words = inTextOrder([
      { ...noun, kind: 'noun', chain: 0, gender: genderOfPronoun(row.g) },
      { ...pronoun, kind: 'pronoun', chain: 0 },
    ]);
    return [{ group: `bug-${text}`, text, words }];
  });
}
