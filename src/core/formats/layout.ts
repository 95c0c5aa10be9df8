import { flatten, type Part } from '../text/flatten';
import type { RichText } from '../text/rich-text';

/** How a hard-wrapped block was laid out. */
export interface Wrapping {
  width: number;
  /** The column at which the block starts. */
  column: number;
  /** A line end and whatever starts the next line. */
  lineBreak: string;
}

/** What a format must do to text so that it stays text. */
export interface Syntax {
  escape(text: string, before?: Part, after?: Part): string;
  /** Whether a wrapped line can begin with this and still continue its paragraph. */
  canStartLine?(word: string): boolean;
  /** What must precede an atom, or half a pair, for it to mean the same in this place. */
  shield?(markup: string, before?: Part): string;
}

/** Writes rich text with its markup, wrapped only at the spaces of its own words. */
export function layOut(target: RichText, syntax: Syntax, wrapping?: Wrapping): string {
  const words: string[] = [];
  let word = '';
  const parts = flatten(target);
  parts.forEach((part, index) => {
    if (part.kind !== 'text') {
      const markup = part.kind === 'atom' ? part.atom.source : part.wrapper[part.kind];
      word += (syntax.shield?.(markup, parts[index - 1]) ?? '') + markup;
    } else {
      const text = syntax.escape(
        part.text.replace(/[\r\n]+/g, ' '),
        parts[index - 1],
        parts[index + 1],
      );
      for (const [position, chunk] of (wrapping ? text.split(' ') : [text]).entries()) {
        if (position > 0) words.push(word);
        word = position > 0 ? chunk : word + chunk;
      }
    }
  });
  words.push(word);
  return wrapping ? wrap(words, wrapping, syntax) : word;
}

function wrap(words: string[], { width, column, lineBreak }: Wrapping, syntax: Syntax): string {
  const output: string[] = [];
  let used = column;
  const write = (text: string) => {
    output.push(text);
    const lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    used = (lineStart > 0 ? 0 : used) + text.length - lineStart;
  };
  let spaces = -1;
  for (const word of words) {
    spaces++;
    if (word === '') continue;
    const [firstLine = ''] = word.split(/[\r\n]/, 1);
    const overflows = output.length > 0 && used + spaces + firstLine.length > width;
    const canBreak = !output.at(-1)?.endsWith('\\') && (syntax.canStartLine?.(word) ?? true);
    write(overflows && canBreak ? lineBreak : ' '.repeat(spaces));
    write(word);
    spaces = 0;
  }
  return output.join('') + ' '.repeat(spaces);
}
