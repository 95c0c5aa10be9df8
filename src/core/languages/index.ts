import { InputError } from '../errors';
import type { ReadResource } from '../resources';
import { createRomanian, type Romanian, type RomanianOptions } from './ro';

export interface LanguageOptions {
  romanian?: RomanianOptions;
}

/** Every target language. `code` tells them apart. */
export type Language = Romanian;

const LANGUAGES = new Map<string, (read: ReadResource, options: LanguageOptions) => Language>([
  ['ro', (read, options) => createRomanian(read, options.romanian)],
]);

/** Cheap to call: a language reads its files when it first needs them. */
export function createLanguage(
  code: string,
  read: ReadResource,
  options: LanguageOptions = {},
): Language {
  const create = LANGUAGES.get(code);
  if (create) return create(read, options);
  const known = [...LANGUAGES.keys()].join(', ');
  throw new InputError(`Genus cannot translate into "${code}". Choose one of: ${known}.`);
}
