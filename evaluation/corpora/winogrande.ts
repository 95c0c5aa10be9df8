import { readLines } from './files';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { findPhrase } from './words';

interface Row {
  qID: string;
  sentence: string;
  option1: string;
  option2: string;
  answer: string;
}

/** The items about two named people, with the gap filled by a pronoun. */
export function readWinoGrande(dataFolder: string): LabelledText[] {
  const rows = ['train_l', 'train-debiased', 'dev']
    .flatMap((file) => readLines(dataFolder, 'winogrande', `${file}.jsonl`))
    .map((line) => JSON.parse(line) as Row);
  return [...new Map(rows.map((row) => [row.sentence, row])).values()].flatMap(readRow);
}

function readRow({ qID, sentence, option1, option2, answer }: Row): LabelledText[] {
  const options = [option1, option2];
  if (!options.every((name) => /^[A-Z][a-z]+$/.test(name)) || /\bthe _/i.test(sentence)) return [];
  // The gap's case is unknown, but the model never sees which pronoun it was.
  const pronoun = /[.!?]\s+_/.test(sentence) ? 'She' : 'she';
  const text = sentence.replace(/_(?: ?'s\b)?/, pronoun);
  const gap = { start: sentence.indexOf('_'), end: sentence.indexOf('_') + pronoun.length };
  const names = options.map((name, index) =>
    findPhrase(text, name).map((span): LabelledWord => ({ ...span, kind: 'name', chain: index })),
  );
  const isPlace = options.some((name) => new RegExp(`\\b(?:in|the) ${name}\\b`).test(text));
  if (isPlace || names.some((found) => found.length === 0)) return [];
  const words = inTextOrder([
    ...names.flat(),
    { ...gap, kind: 'pronoun', chain: Number(answer) - 1 },
  ]);
  return [{ group: `winogrande-${qID.replace(/-\d$/, '')}`, text, words }];
}
