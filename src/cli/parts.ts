import { InputError } from '../core/errors';
import type { SourceDocument } from '../core/formats/segment';
import type { Span } from '../core/text/span';
import { parseWithinHeap } from '../host/within-heap';
import type { Input } from './input';
import { COMMAND_HEAP } from './larger-heap';

/** Lines go through together for speed, but not all at once, for memory. */
const LINES_A_GROUP = 512;

/** One document of the input, and where it stands there: the whole file, or one line. */
export interface Part extends Span {
  document: SourceDocument;
  /** The line end that follows it in the input. */
  ending: string;
}

/** A bilingual file is first read to learn its language, and mostly need not be read again. */
const lastRead = new WeakMap<Input, { language?: string; part: Part }>();

/** A catalogue has a segment for each plural form of the language, if it is given one. */
export function* partsInGroups(input: Input, language?: string): Generator<Part[]> {
  const { format, content } = input;
  const parse = (text: string, start: number, ending: string, where: string): Part => {
    try {
      const document = parseWithinHeap({ format, content: text }, language, COMMAND_HEAP);
      return { document, start, end: start + text.length, ending };
    } catch (error) {
      if (error instanceof InputError) error.message = `${where}: ${error.message}`;
      throw error;
    }
  };
  if (!input.lines) {
    const known = lastRead.get(input);
    if (known && known.language === language) return yield [known.part];
    lastRead.delete(input);
    const part = parse(content, 0, '', input.label);
    lastRead.set(input, { language, part });
    return yield [part];
  }
  let group: Part[] = [];
  let number = 0;
  for (const { start, end, ending } of linesOf(content)) {
    group.push(parse(content.slice(start, end), start, ending, `${input.label}:${++number}`));
    if (group.length < LINES_A_GROUP) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

/** A lone CR ends a line only in a file with no LF, so that the count agrees with other tools. */
export function* linesOf(content: string): Generator<Span & { ending: string }> {
  let start = 0;
  for (const { index, 0: ending } of content.matchAll(content.includes('\n') ? /\r?\n/g : /\r/g)) {
    yield { start, end: index, ending };
    start = index + ending.length;
  }
  if (start < content.length) yield { start, end: content.length, ending: '' };
}
