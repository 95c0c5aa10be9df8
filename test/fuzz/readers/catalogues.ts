import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { po } from 'gettext-parser';
import type { Reader } from './reading';

/** Quoting in ICU, `%%` and the marks of access keys. */
export const CATALOGUE_SIGNS = /['%&_]/g;
const ICU_CHOICE = /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,/;
/** A lone CR, a keyword in mid-line, or a comment after a string. */
const ODD_LINES = /\r(?!\n)|\S[ \t]*msg(?:id|str|ctxt)|^\w*\s*"(?:[^"\\\n]|\\.)*"[ \t]*#/m;

export const poReader: Reader = {
  read(content) {
    // The parser takes these files, but misreads them.
    if (ODD_LINES.test(content)) throw new SyntaxError('Odd lines.');
    const entries = Object.values(po.parse(content).translations)
      .flatMap((byId) => Object.values(byId))
      .filter(({ msgid, msgctxt }) => msgid || msgctxt);
    return {
      structure: entries
        .map(({ msgctxt, msgid, msgid_plural, comments = {} }) => {
          const flags = comments.flag?.split(/[,\s]+/).filter((flag) => flag && flag !== 'fuzzy');
          return [msgctxt, msgid, msgid_plural, comments.translator, flags].join('|');
        })
        .sort(),
      source: entries.map(({ msgid }) => msgid).join(' '),
      shown: entries.flatMap(({ msgstr }) => msgstr).join(' '),
    };
  },
  respelt: CATALOGUE_SIGNS,
};

export const jsonReader: Reader = {
  read(content) {
    const leaves = leavesOf(JSON.parse(content), '').filter(([path]) => path !== '/@@locale');
    const strings = leaves.filter((leaf): leaf is [string, string] => typeof leaf[1] === 'string');
    const structure = leaves.map(([path, value]) => {
      if (typeof value !== 'string') return `${path}=${JSON.stringify(value)}`;
      return path.replace(/[_/](?:zero|one|two|few|many|other|plural|\d)\b|_(?:fe)?male/g, '');
    });
    // Flutter has a syntax of its own.
    const messages = content.includes('"@')
      ? []
      : strings.filter(([, text]) => ICU_CHOICE.test(text));
    return {
      structure: [...new Set(structure)].sort(),
      shown: strings.map(([, text]) => text).join(' '),
      complaints: messages.map(([, text]) => argumentsOf(text)),
    };
  },
  respelt: CATALOGUE_SIGNS,
};

function leavesOf(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}/${key}`));
}

/** The values that the program must give a message. */
function argumentsOf(message: string): string {
  const namesIn = (elements: MessageFormatElement[]): string[] =>
    elements.flatMap((element) => {
      if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
      const branches = 'options' in element ? Object.values(element.options) : [];
      return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
    });
  const names = new Set(namesIn(parse(message, { ignoreTag: true })));
  return `A message needs these values: ${[...names].sort().join()}`;
}
