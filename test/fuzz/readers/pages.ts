import type { Nodes } from 'mdast';
import { parse, type DefaultTreeAdapterMap } from 'parse5';
// @ts-expect-error The package has no types.
import webvtt from 'webvtt-parser';
import { referenceTree, structureOf } from '../../unit/formats/support';
import type { Reader } from './reading';

export const textReader: Reader = { read: (content) => ({ structure: [], shown: content }) };

export const markdownReader: Reader = {
  read(content, original) {
    // The parser makes a link of it, though GFM asks for a domain.
    if (!original && /www\.(?![a-z\d])/i.test(content)) throw new SyntaxError('Half an address.');
    return {
      structure: withEmphasisAsHtml(structureOf(content)),
      shown: proseOf(referenceTree(content)),
    };
  },
};

const HTML_NAMES = new Map(Object.entries({ emphasis: 'em', strong: 'strong', delete: 'del' }));

/** Genus writes emphasis as HTML where Markdown's marks would not hold. */
function withEmphasisAsHtml(node: unknown): unknown[] {
  const [head, children] = (node ?? []) as [{ type?: string }?, unknown?];
  if (!Array.isArray(children)) return [node];
  const inner = children.flatMap(withEmphasisAsHtml);
  const name = HTML_NAMES.get(head?.type ?? '');
  return name ? [[`<${name}`], ...inner, [`</${name}`]] : [[head, inner]];
}

function proseOf(node: Nodes): string {
  if (node.type === 'html') return browserReader.read(node.value).shown;
  const labels = ['alt' in node && node.alt, 'title' in node && node.title].filter(Boolean);
  const inner = 'children' in node ? node.children.map(proseOf) : 'value' in node && node.value;
  return [inner || [], labels].flat().join('');
}

const WORDED = /^(?:alt|title|aria-\w+|placeholder|label|abbr|summary|value|content)$/;

const TEMPLATE = /<\?(?!xml:)[^]*?\?>|<%[^]*?%>|\{\{[^]*?\}\}|\{%[^]*?%\}|\{#[^]*?#\}/g;

/** A browser never sees the code of a template. Here the original's code shows itself, as text. */
function served(content: string, original: string): string {
  // Braces around the end of a comment or a script only happen to pair.
  const codes = [...new Set(original.match(TEMPLATE))]
    .filter((code) => !/^\{[^]*(?:-->|<\/(?:script|style|code|pre)\b)/i.test(code))
    .sort((a, b) => b.length - a.length);
  const asText = (code: string) =>
    code.replace(/[<>"'&=/\s]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return codes.reduce((page, code) => page.replaceAll(code, asText), content);
}

export const htmlReader: Reader = {
  read: (content, original = content) => browserReader.read(served(content, original)),
};

const browserReader: Reader = {
  read(content) {
    const [structure, shown, labels] = [[], [], []] as [string[], string[], string[]];
    const visit = (node: DefaultTreeAdapterMap['node']): void => {
      if ('value' in node) shown.push(node.value);
      else structure.push('data' in node ? 'comment' : node.nodeName);
      for (const { name, value } of 'attrs' in node ? node.attrs : []) {
        if (WORDED.test(name)) labels.push(value);
        if (!/lang$/.test(name)) structure.push(WORDED.test(name) ? name : `${name}=${value}`);
      }
      if ('content' in node) visit(node.content);
      if ('childNodes' in node) node.childNodes.forEach(visit);
    };
    visit(parse(content, { scriptingEnabled: false }));
    // A browser copies misnested tags, and how often depends on where the words fall.
    return { structure: [...new Set(structure)].sort(), shown: [...shown, ...labels].join('') };
  },
};

interface CueNode {
  value?: string;
  type: string;
  name?: string;
  children?: CueNode[];
}
interface ParsedTrack {
  cues: { id: string; startTime: number; endTime: number; tree: CueNode }[];
  errors: { message: string }[];
}
const { WebVTTParser } = webvtt as {
  WebVTTParser: new (entities: object) => { parse(text: string): ParsedTrack };
};
const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&nbsp;': ' ', '&lrm;': '\u200E' };

export const vttReader: Reader = {
  read(content) {
    const { cues, errors } = new WebVTTParser(ENTITIES).parse(content);
    const error = errors.find(({ message }) => !/greater|between/.test(message));
    if (error || /<[^>\n]*$/m.test(content))
      throw new SyntaxError(error?.message ?? 'An open tag.');
    const textOf = ({ type, name, value = '', children = [] }: CueNode): string =>
      type === 'text' ? value : name === 'rt' ? '' : children.map(textOf).join('');
    return {
      structure: cues.map(({ id, startTime, endTime }) => [id, startTime, endTime]),
      shown: cues.map(({ tree }) => textOf(tree)).join(' '),
    };
  },
  // A word may be shown in several cues, and an empty cue gets dots.
  respelt: /\./g,
};

/** As simple players read it: cues between empty lines, each with a number and a timing. */
export const srtReader: Reader = {
  read(content, original = content) {
    const cues = content
      .trim()
      .split(/(?:\r\n|\r(?!\n)|\n){2,}/)
      .map((cue) => cue.split(/\r\n?|\n/));
    const isSound = ([number = '', timing = '', ...lines]: string[]) =>
      /^\d+$/.test(number) && /^[\d:,]+ --> [\d:,]+/.test(timing) && !lines.join().includes('-->');
    if (!cues.every(isSound)) throw new SyntaxError('A cue is malformed.');
    const shown = cues.flatMap((lines) => lines.slice(2)).join(' ');
    return {
      structure: cues.map((lines) => lines.slice(0, 2)),
      // An override that a translator typed is looked for as text.
      shown: shown
        .replace(/<\/?[a-z][^<>]*>|\{\/?[biu]\}/gi, '')
        .replace(/\{(?:\\|[a-z]:)[^{}]*\}/gi, (code) => (original.includes(code) ? '' : code)),
    };
  },
  respelt: /&(?:amp;)*(?:lt;?)?|[-.<]/g,
};
