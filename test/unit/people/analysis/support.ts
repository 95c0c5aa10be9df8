import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser, type AnalysisOptions } from '../../../../src/core/people/analyser';
import type { MarkedMention } from '../../../../src/core/people/analysis';
import { readResource } from '../../../../src/host/resources';

export function newAnalyser() {
  return createAnalyser({ read: readResource, language: createLanguage('ro', readResource) });
}

const analyser = newAnalyser();

export function parse(text: string) {
  return formatNamed('markdown').parse(text);
}

export function analyse(text: string, options?: AnalysisOptions) {
  return analyser.analyse(parse(text), options);
}

export function mentionOf(text: string, words: string, options?: AnalysisOptions): MarkedMention {
  const mention = analyse(text, options).mentions.find((each) => each.text === words);
  assert.ok(mention, `"${words}" is no mention in: ${text}`);
  return mention;
}

const MARKER = /\{(.)\}/g;

/** F, M and B are sure, f and m are likely, ? is ambiguous and * is nobody in particular. */
export function markerOf({ gender, sure, generic }: MarkedMention): string {
  if (gender === 'ambiguous') return generic ? '*' : '?';
  return sure ? gender.charAt(0).toUpperCase() : gender.charAt(0);
}

/** Checks the marker after each word that has one: "The teacher{F} said she was late." */
export function assertMarked(marked: string, options?: AnalysisOptions): void {
  const document = parse(marked.replace(MARKER, ''));
  const markers = new Map(
    analyser
      .analyse(document, options)
      .mentions.map((each) => [
        document.segments[each.segment]?.toFileSpan(each).end,
        markerOf(each),
      ]),
  );
  let removed = 0;
  const found = marked.replace(MARKER, (marker, _, at: number) => {
    const end = at - removed;
    removed += marker.length;
    return `{${markers.get(end) ?? ' '}}`;
  });
  assert.equal(found, marked);
}

/** One test for each line. */
export function itMarks(lines: string): void {
  for (const line of lines.trim().split('\n')) {
    it(line.trim(), () => {
      assertMarked(line.trim().replaceAll(' ¶ ', '\n\n'));
    });
  }
}
