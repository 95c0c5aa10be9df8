import { readTabbedRows } from './files';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';

/** A pronoun and two names in Wikipedia text. It may belong to neither. */
export function readGap(dataFolder: string): LabelledText[] {
  return ['development', 'validation']
    .flatMap((file) => readTabbedRows(dataFolder, 'gap', `gap-${file}.tsv`))
    .map(([, text = '', pronoun, offset, a, aOffset, isA, b, bOffset, isB, url]) => ({
      group: `gap-${url}`,
      text,
      words: inTextOrder([
        wordAt('pronoun', pronoun, offset, 0),
        wordAt('name', a, aOffset, isA === 'TRUE' ? 0 : 1),
        wordAt('name', b, bOffset, isB === 'TRUE' ? 0 : 2),
      ]),
    }));
}

function wordAt(kind: LabelledWord['kind'], text = '', offset = '', chain = 0): LabelledWord {
  return { start: Number(offset), end: Number(offset) + text.length, kind, chain };
}
