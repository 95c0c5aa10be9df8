import type { Proofreader } from '../check/proofreader';
import { InputError } from '../errors';
import type { Terminology } from '../glossary/term';
import type { ReadResource } from '../resources';
import type { Steering } from '../translation/steering';
import type { Voicing } from '../translation/voiced';
import { createHindi } from './hi';
import type { RomanianOptions } from './ro/lexicon';
import { plugInRomanian } from './ro';
import type { TargetLanguage } from './target-language';

export interface LanguageOptions {
  romanian?: RomanianOptions;
}

/** All that the rest of Genus asks of a target language. */
export interface Language extends TargetLanguage {
  steering: Steering;
  voicing: Voicing;
  proofreader: Proofreader;
  terminology: Terminology;
}

const LANGUAGES = {
  ro: (read: ReadResource, options: LanguageOptions) => plugInRomanian(read, options.romanian),
  hi: createHindi,
};

type Created<Code> = Code extends keyof typeof LANGUAGES
  ? ReturnType<(typeof LANGUAGES)[Code]>
  : Language;

/** Cheap to call: a language reads its files when it first needs them. */
export function createLanguage<Code extends string>(
  code: Code,
  read: ReadResource,
  options?: LanguageOptions,
): Created<Code>;
export function createLanguage(code: string, read: ReadResource, options: LanguageOptions = {}) {
  const create = new Map(Object.entries(LANGUAGES)).get(code);
  if (create) return create(read, options);
  const known = Object.keys(LANGUAGES).join(', ');
  throw new InputError(`Genus cannot translate into "${code}". Choose one of: ${known}.`);
}
