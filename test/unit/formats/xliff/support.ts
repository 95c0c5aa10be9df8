import type { Segment, WriteOptions } from '../../../../src/core/formats/segment';
import { xliff } from '../../../../src/core/formats/xliff';
import type { RichText } from '../../../../src/core/text/rich-text';
import { mapWords } from '../support';

export const parse = (content: string) => xliff.parse(content, { language: 'ro' });

export function version1(body: string, file = 'original="a"'): string {
  return `<xliff version="1.2"><file ${file} source-language="en"><body>${body}</body></file></xliff>`;
}

export function version2(body: string, file = 'id="f"'): string {
  return `<xliff version="2.0" srcLang="en"><file ${file}>${body}</file></xliff>`;
}

export function unit(source: string, rest = '', attributes = 'id="1"'): string {
  return `<trans-unit ${attributes}><source>${source}</source>${rest}</trans-unit>`;
}

export const capitals = (segment: RichText) => mapWords(segment, (word) => word.toUpperCase());

/** Translates every segment that has no target. */
export function translated(
  content: string,
  translate: (segment: Segment) => RichText = capitals,
  options: WriteOptions = {},
): string {
  const document = parse(content);
  const open = document.segments.filter(({ target }) => !target);
  return document.write(new Map(open.map((each) => [each.id, translate(each)])), {
    language: 'ro',
    ...options,
  });
}

export function targetsIn(content: string): string[] {
  return Array.from(
    content.matchAll(/<target[^>]*(?<!\/)>([^]*?)<\/target>/g),
    ([, inner = '']) => inner,
  );
}
