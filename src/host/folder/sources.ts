import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { otherLanguageOf } from '../../core/edits/findings';
import { formatOfPath } from '../../core/formats';
import { looksLikeCatalogue } from '../../core/formats/json/recognise';
import type { SourceDocument } from '../../core/formats/segment';
import { baseLanguage } from '../../core/languages/plurals';
import { looksEnglish } from '../../core/people/english/detect';
import { TARGET_LANGUAGES } from '../../protocol/settings';
import { cannotRead, causeOf } from '../file-errors';
import { PEOPLE_LIST } from '../people-list';
import { readTextFile } from '../text-file';
import { localisedName } from './output';

/** Marks a folder as the output of a run, so that no later run takes it for a source. */
export const JOURNAL = '.genus-folder.jsonl';

export interface Listing {
  /** Relative to the folder, with forward slashes, in a steady order. */
  sources: string[];
  /** The files and folders that are passed over, other than hidden ones and Genus's own. */
  others: { name: string; reason: string }[];
}

/** Hidden files, Word's lock files, and what Genus stores beside a source. */
const UNSEEN =
  /^\.|^~\$|^node_modules$|^__MACOSX$|^Thumbs\.db$|^desktop\.ini$|\.genus\.json(?:\.lock)?$/i;

/** `except` are paths that are no sources: the output folder, a glossary. Throws `InputError`. */
export async function listSources(
  folder: string,
  except: readonly string[] = [],
): Promise<Listing> {
  const realPathOf = (path: string) => realpath(path).catch(() => path);
  const seen = new Set(await Promise.all(except.map(realPathOf)));
  const listing: Listing = { sources: [], others: [] };
  const pass = (name: string, reason: string) => listing.others.push({ name, reason });

  async function walk(prefix: string): Promise<void> {
    const here = join(folder, prefix);
    const names = (await readdir(here)).sort();
    if (prefix && names.includes(JOURNAL)) return;
    // A link may lead back up.
    seen.add(await realPathOf(here));
    const translations = new Set(names.flatMap(translationsOf));
    for (const own of names.filter((each) => !UNSEEN.test(each) && each !== PEOPLE_LIST)) {
      const [name, path] = [prefix + own, join(here, own)];
      if (seen.has(await realPathOf(path))) continue;
      const stats = await stat(path).catch(() => undefined);
      if (stats?.isDirectory()) {
        await walk(`${name}/`).catch((error: unknown) =>
          pass(name, `It cannot be read: ${causeOf(error)}`),
        );
      } else if (!formatOfPath(own) || stats?.isFile() === false) {
        pass(name, 'Genus does not read this kind of file.');
      } else if (translations.has(own)) {
        pass(name, 'It is the translation of another file.');
      } else if (await isData(path)) pass(name, 'It holds settings or data, not messages.');
      else listing.sources.push(name);
    }
  }

  await walk('').catch((error: unknown) => {
    throw cannotRead(folder, error);
  });
  return listing;
}

/** Why a file that is found in a folder is not for this run, if it is not. */
export function reasonToPass(document: SourceDocument, language: string): string | undefined {
  const { languages, segments } = document;
  const other = otherLanguageOf(document, language);
  if (other) return `It is for ${other}.`;
  const isEnglish = baseLanguage(languages?.source ?? '') === 'en';
  const prose = segments.map(({ text }) => text).join('\n');
  return isEnglish || looksEnglish(prose) ? undefined : 'It does not look like English.';
}

/** The names that a file's translations have, as Genus exports them and as programs keep them. */
function translationsOf(name: string): string[] {
  return TARGET_LANGUAGES.flatMap((code) => [
    name.replace(/(?=\.\w+$)/, `.${code}`),
    localisedName(name, code),
  ]).filter((each) => each !== name);
}

async function isData(path: string): Promise<boolean> {
  if (!/\.jsonc?$/i.test(path)) return false;
  // A file that cannot be read is reported when its turn comes.
  const file = await readTextFile(path).catch(() => undefined);
  return file !== undefined && !looksLikeCatalogue(path, file.content);
}
