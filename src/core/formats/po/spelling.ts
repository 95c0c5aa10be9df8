import type { Spelling } from '../catalogue/spelling';

const LETTERS = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v' }),
);
const ESCAPES = new Map([...LETTERS].map(([letter, character]) => [character, letter]));

export const PO_SPELLING: Spelling = {
  // The bytes of one UTF-8 character are one escape, and so is the gap in a wrapped string.
  escapes:
    /\\3[0-7]{2}(?:\\2[0-7]{2}){1,3}|\\x[c-fC-F][\da-fA-F](?:\\x[89abAB][\da-fA-F]){1,3}|\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|\r\n|[^])|"[^"]*"/g,
  unescape(escape) {
    const name = escape.slice(1);
    if (/^(?:"|\\[\r\n])/.test(escape)) return '';
    if (!/^(?:[0-7]|x.)/.test(name)) return LETTERS.get(name) ?? name;
    const bytes = name
      .split('\\')
      .map((byte) => (byte[0] === 'x' ? Number(`0${byte}`) : parseInt(byte, 8)));
    return bytes.length > 1
      ? new TextDecoder().decode(Uint8Array.from(bytes))
      : String.fromCharCode(...bytes);
  },
  encode: (text) =>
    text.replace(/["\\]|\p{Cc}/gu, (character) => {
      const letter = ESCAPES.get(character);
      return letter || /["\\]/.test(character) ? `\\${letter ?? character}` : character;
    }),
};

/** gettext's own width, less the quotes. */
const WIDTH = 77;

/** The strings that follow a keyword, laid out as gettext does. */
export function quote(keyword: string, text: string, lineBreak: string, wraps: boolean): string {
  const lines = text.split(/(?<=\n)/).map(PO_SPELLING.encode);
  const [only = ''] = lines;
  if (lines.length === 1 && (!wraps || keyword.length + 1 + only.length <= WIDTH))
    return `"${only}"`;
  return ['', ...(wraps ? lines.flatMap(wrap) : lines)].map((line) => `"${line}"`).join(lineBreak);
}

function wrap(line: string): string[] {
  const lines: string[] = [];
  let current = '';
  for (const word of line.split(/(?<= )(?! )/)) {
    if (current && current.length + word.length > WIDTH) {
      lines.push(current);
      current = '';
    }
    current += word;
  }
  return [...lines, current];
}
