import { InputError } from '../errors';
import { docx } from './docx';
import { html } from './html';
import { arb, json } from './json';
import { markdown } from './markdown';
import { plainText } from './plain-text';
import { po } from './po';
import type { Format } from './segment';
import { srt, vtt } from './subtitles';
import { xliff } from './xliff';

export const FORMATS: readonly Format[] = [
  plainText,
  markdown,
  xliff,
  po,
  json,
  arb,
  srt,
  vtt,
  html,
  docx,
];

/** Throws `InputError` for an unknown name. */
export function formatNamed(name: string): Format {
  const format = FORMATS.find((each) => each.name === name);
  if (format) return format;
  const names = FORMATS.map((each) => each.name).join(', ');
  throw new InputError(`There is no format named "${name}". The formats are: ${names}.`);
}

/** The format that a file's extension names, if Genus reads it. */
export function formatOfPath(path: string): Format | undefined {
  const lowerCase = path.toLowerCase();
  return FORMATS.find(({ extensions }) => extensions.some((each) => lowerCase.endsWith(each)));
}
