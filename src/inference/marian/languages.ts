import { EngineError } from '../../core/errors';
import type { InstalledModel } from '../model';
import { readModelJson } from '../model-files';

/** A model with several target languages is told which by a first token such as `>>hin<<`. */
export const LANGUAGE_TOKEN = /^>>(.+)<<$/;

/** What a Marian translates English into, as two-letter codes. None if it reads no English. */
export async function marianLanguages(model: Omit<InstalledModel, 'derivedFolder'>) {
  const config = await readModelJson(model, 'tokenizer_config.json');
  if ((twoLetterCode(config.source_lang) ?? 'en') !== 'en') return [];
  const single = twoLetterCode(config.target_lang);
  if (single) return [single];
  const pieces = Object.keys(await readModelJson(model, 'vocab.json'));
  const several = pieces.flatMap((piece) => twoLetterCode(LANGUAGE_TOKEN.exec(piece)?.[1]) ?? []);
  if (several.length > 0 || config.target_lang) return [...new Set(several)];
  throw new EngineError(
    `${model.name} does not say which language it writes. ` +
      'Set "target_lang" in its tokenizer_config.json, for example to "ro" or "hi".',
  );
}

/** What the name of an OPUS-MT model tells before it is downloaded. */
export function languagesInName(name: string): string[] | undefined {
  const [, source, target] = /opus-mt-(?:tc-big-)?([a-z]{2})-([a-z]{2})(?:$|[@+])/.exec(name) ?? [];
  return target === undefined ? undefined : source === 'en' ? [target] : [];
}

export function languageToken(pieces: readonly string[], language: string): string | undefined {
  const tokens = pieces.filter(
    (each) => twoLetterCode(LANGUAGE_TOKEN.exec(each)?.[1]) === language,
  );
  // Moldavian counts as Romanian too, but the model learnt it from far less, partly in Cyrillic.
  return tokens.find((token) => !token.startsWith('>>mo')) ?? tokens[0];
}

/** "hin" is "hi". A family such as "mul" has none, nor has "hin_Latn", which is another script. */
function twoLetterCode(code: unknown): string | undefined {
  if (typeof code !== 'string' || !/^[a-z]{2,3}$/.test(code)) return undefined;
  const { language } = new Intl.Locale(code);
  return language?.length === 2 ? language : undefined;
}
