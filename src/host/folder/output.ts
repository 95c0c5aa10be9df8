import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/errors';

/** Beside the source: "docs" gives "docs.ro". */
export function defaultOutputOf(folder: string, language: string): string {
  return `${resolve(folder)}.${language}`;
}

/** Programs and players find these by the language in their name. Pages link to each other by theirs. */
export function localisedName(name: string, language: string): string {
  return name.replace(/(?<=^|[/._-])en(?:[-_]US)?(?=\.(?:json|arb|srt|vtt)$)/, language);
}

/** A template becomes a catalogue. No two sources get the same name. */
export function outputNamesOf(names: readonly string[], language: string): Map<string, string> {
  const taken = new Set(names);
  return new Map(
    names.map((name) => {
      const renamed = localisedName(name, language).replace(/\.pot$/i, `.${language}.po`);
      return [name, taken.size < taken.add(renamed).size ? renamed : name];
    }),
  );
}

/** Throws `InputError` for a folder in which a translation could replace a source. */
export async function checkOutput(source: string, output: string): Promise<void> {
  const stats = await stat(output).catch(() => undefined);
  if (stats && !stats.isDirectory()) {
    throw new InputError(`${output} is a file. The translations of a folder need a folder.`);
  }
  const way = relative(await realPathOf(output), await realPathOf(source));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) {
    throw new InputError(
      `${output} holds the sources. Choose another folder for the translations.`,
    );
  }
}

/** Also of a path whose end does not exist yet. */
async function realPathOf(path: string): Promise<string> {
  const whole = resolve(path);
  if (dirname(whole) === whole) return whole;
  return realpath(whole).catch(async () => join(await realPathOf(dirname(whole)), basename(whole)));
}
