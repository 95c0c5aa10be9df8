import { createScanner, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import type { Replacement, Span } from '../../text/span';
import { stringPieces, type Spelling } from '../catalogue/spelling';
import type { TextPiece } from '../draft';
import { checkNesting, errorAt } from '../limits';

export type { Node };

export interface Property {
  name: string;
  key: Node;
  value: Node;
}

/** Comments and trailing commas are allowed. Throws `InputError` with the line and cause. */
export function parseJson(content: string): Node {
  const text = content.replace(/^\uFEFF/, ' ');
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; checkNesting(depth)) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    depth += Number(first === '{' || first === '[') - Number(first === '}' || first === ']');
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (root && !error) return root;
  const cause = error ? printParseErrorCode(error.error) : 'ValueExpected';
  const words = cause.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
  throw errorAt(content, error?.offset ?? 0, `the JSON is malformed: ${words}.`);
}

export function propertiesOf(node?: Node): Property[] {
  if (node?.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: stringOf(key) ?? '', key, value } : [],
  );
}

export function valueOf(node: Node | undefined, name: string): Node | undefined {
  return propertiesOf(node).find((property) => property.name === name)?.value;
}

export function stringOf(node?: Node): string | undefined {
  return node?.type === 'string' ? String(node.value) : undefined;
}

export function insideQuotes({ offset, length }: Node): Span {
  return { start: offset + 1, end: offset + length - 1 };
}

export function piecesOf(content: string, node: Node, spelling: Spelling): TextPiece[] {
  return stringPieces(content, insideQuotes(node), spelling);
}

/** A file that spells all its accents as `\u` escapes goes on doing so. */
export function spellingOf(content: string): Spelling {
  const isAscii = /\\u(?!00[0-7])/.test(content) && !/[\x80-\uFEFE\uFF00-\uFFFF]/.test(content);
  const toEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    escapes: /\\(?:u[\da-fA-F]{4}|.)/g,
    unescape: (escape) => String(JSON.parse(`"${escape}"`)),
    encode(text) {
      const encoded = JSON.stringify(text).slice(1, -1);
      return isAscii ? encoded.replace(/[\x80-\uFFFF]/g, toEscape) : encoded;
    },
  };
}

/** A new property before another, laid out like it. The value is JSON. */
export function insertBefore(
  content: string,
  { key, value }: Property,
  name: string,
  json: string,
): Replacement {
  const before = content.slice(Math.max(0, key.offset - 200), key.offset);
  const gap = /(?:\r\n?|\n)?[ \t]*$/.exec(before)?.[0] ?? '';
  const colon = /^\s*:\s*/.exec(content.slice(key.offset + key.length, value.offset))?.[0] ?? ': ';
  return {
    start: key.offset,
    end: key.offset,
    text: `${JSON.stringify(name)}${colon}${json},${gap}`,
  };
}
