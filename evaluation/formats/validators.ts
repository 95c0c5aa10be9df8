import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse as parseIcu } from '@formatjs/icu-messageformat-parser';
import { InputError, messageOf } from '../../src/core/errors';
import { decodeText } from '../../src/host/text-file';

export interface Validator {
  name: string;
  formats: string[];
  /** How many checks a valid file may fail: no XLIFF fits the schemas of both versions. */
  mayFail?: number;
  /** Why each file is invalid, by the checks that it fails. One that its source fails is excused. */
  faultsOf(paths: readonly string[]): Map<string, string>[];
}

const XML_SCHEMA = 'informativeCopiesOf3rdPartySchemas/w3c/xml.xsd';
const XLIFF_SCHEMAS = ['xliff-core-1.2-strict', 'xliff-core-1.2-transitional', 'xliff_core_2.0'];
const ICU_CHOICE = /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,/;
const TIMING = /^.*\d\s*-->.*$/gm;

/** The checks of other people's tools. `scratch` is a folder that the caller removes. */
export function createValidators(schemas: string, scratch: string): Validator[] {
  const each =
    (check: (path: string) => [string, string | undefined][]) => (paths: readonly string[]) =>
      paths.map(
        (path) => new Map(check(path).filter((pair): pair is [string, string] => !!pair[1])),
      );
  const catalog = join(scratch, 'catalog.xml');
  writeFileSync(
    catalog,
    `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog"><system systemId="http://www.w3.org/2001/xml.xsd" uri="${pathToFileURL(join(schemas, XML_SCHEMA)).href}"/></catalog>`,
  );
  const xmllint = (...args: string[]) =>
    failureOf('xmllint', ['--noout', '--nonet', ...args], { XML_CATALOG_FILES: catalog });
  return [
    {
      name: 'XLIFF against the schemas',
      formats: ['xliff'],
      mayFail: XLIFF_SCHEMAS.length - 1,
      faultsOf: each((path) => [
        ['XML', xmllint(path)],
        ...XLIFF_SCHEMAS.map((name): [string, string | undefined] => [
          name,
          xmllint('--schema', join(schemas, `${name}.xsd`), path),
        ]),
      ]),
    },
    {
      name: 'PO under msgfmt -c',
      formats: ['po'],
      // Machine output is fuzzy, and msgfmt would otherwise pass over it.
      faultsOf: each((path) =>
        [['-c'], ['-c', '-f'], ['--check-format', '-f']].map((flags) => [
          flags.join(' '),
          failureOf('msgfmt', [...flags, '-o', join(scratch, 'messages.mo'), path]),
        ]),
      ),
    },
    {
      name: 'JSON and ICU in their parsers',
      formats: ['json', 'arb'],
      faultsOf: each(faultsOfCatalogue),
    },
    {
      name: 'DOCX opened by LibreOffice',
      formats: ['docx'],
      faultsOf: (all) => opened(all, scratch),
    },
  ];
}

export function timingsOf(path: string): string {
  return textOf(path).replaceAll('\r', '\n').match(TIMING)?.join('\n') ?? '';
}

function textOf(path: string): string {
  return decodeText(readFileSync(path)).content;
}

function failureOf(program: string, args: string[], env = {}): string | undefined {
  const { error, status, stderr } = spawnSync(program, args, { env: { ...process.env, ...env } });
  if (error) throw new InputError(`This measure needs ${program}: ${error.message}`);
  const lines = String(stderr).split('\n');
  return status === 0
    ? undefined
    : lines
        .filter((line) => !/warning/.test(line))
        .slice(0, 3)
        .join(' ');
}

function faultsOfCatalogue(path: string): [string, string | undefined][] {
  const attempt = (read: () => unknown) => {
    try {
      return void read();
    } catch (error) {
      return messageOf(error);
    }
  };
  const messagesIn = (value: unknown, key: string): [string, string][] => {
    if (typeof value === 'string') return [[key, value]];
    const entries = Object.entries(value ?? {}).filter(([name]) => !name.startsWith('@'));
    return entries.flatMap(([name, inner]) => messagesIn(inner, `${key}/${name}`));
  };
  const broken = attempt(() => JSON.parse(textOf(path)));
  if (broken) return [['JSON', broken]];
  const messages = messagesIn(JSON.parse(textOf(path)), '');
  if (!messages.some(([, text]) => ICU_CHOICE.test(text))) return [];
  return messages.map(([key, text]) => [key, attempt(() => parseIcu(text))]);
}

/** One start of the program serves all files. It writes no text for a file that it cannot load. */
function opened(paths: readonly string[], scratch: string): Map<string, string>[] {
  if (paths.length === 0) return [];
  const folder = mkdtempSync(join(scratch, 'text-'));
  const profile = `-env:UserInstallation=${pathToFileURL(join(scratch, 'office')).href}`;
  const filter = '--infilter=MS Word 2007 XML';
  failureOf('soffice', [
    profile,
    '--headless',
    filter,
    '--convert-to',
    'txt',
    '--outdir',
    folder,
    ...paths,
  ]);
  return paths.map((path) => {
    const isLoaded = existsSync(join(folder, `${basename(path, '.docx')}.txt`));
    return new Map(isLoaded ? [] : [['LibreOffice', 'It could not be loaded.']]);
  });
}
