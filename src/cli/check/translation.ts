import { languageOfText } from '../../core/check/language-of-text';
import type { Passage } from '../../core/check/passage';
import { InputError } from '../../core/errors';
import { formatOfPath } from '../../core/formats';
import type { TargetLanguage } from '../../core/languages/target-language';
import { counted } from '../../core/text/counted';
import { readInput, type Input } from '../input';
import type { FileOptions } from '../options';
import { linesOf, partsInGroups, type Part } from '../parts';

/** Enough of a file to tell its language. */
const SAMPLE = 200_000;

export interface TranslationInput {
  /** The source itself, if that is bilingual. */
  input: Input;
  /** The language that it seems to be in. */
  language?: string;
  /** One for each part of the source. Nothing for a bilingual source. */
  parts(language: string): Generator<Part, undefined> | undefined;
}

export async function readTranslation(
  source: Input,
  file: string | undefined,
  options: FileOptions,
): Promise<TranslationInput> {
  if (file === undefined) {
    if (source.format.bilingual) return { input: source, parts: () => undefined };
    throw new InputError(
      `${source.label} holds no translation. Give one: genus check ${source.label} TRANSLATION`,
    );
  }
  // A pipe, or a name such as "guide.ro", says nothing of the format.
  const format = options.format ?? (formatOfPath(file) ?? source.format).name;
  const input = await readInput(file, { ...options, format });
  const [expected = 0, actual = 0] = [source, input].map(({ content, lines }) =>
    lines ? [...linesOf(content)].length : 1,
  );
  if (expected !== actual) {
    throw new InputError(
      `--lines pairs line with line, but ${source.label} has ${counted(expected, 'line')} and ${input.label} has ${actual}.`,
    );
  }
  return {
    input,
    language: input.format.bilingual ? undefined : languageOfText(input.content.slice(0, SAMPLE)),
    *parts(language) {
      for (const group of partsInGroups(input, language)) yield* group;
      return undefined;
    },
  };
}

/** Reading it as the wrong language would find nothing, and pass. */
export function refuseOtherLanguage(
  { label }: Input,
  passages: readonly Passage[],
  { code, name }: TargetLanguage,
): void {
  const text = passages
    .map((each) => each.text)
    .join('\n')
    .slice(0, SAMPLE);
  const found = languageOfText(text);
  if (found === undefined || found === code) return;
  throw new InputError(
    `The translation in ${label} does not look like ${name}. Add --to ${found}.`,
  );
}
