import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import type { Segment, SourceDocument } from '../../../../src/core/formats/segment';
import { ATOM, type RichText } from '../../../../src/core/text/rich-text';
import { mapWords } from '../support';

export const read = (format: string, content: string, language = 'ro') =>
  formatNamed(format).parse(content, { language });

/** A target in which ⟦0⟧ is the segment's first atom. */
function targetOf({ atoms }: Segment, wording: string): RichText {
  const used = [...wording.matchAll(/⟦(\d)⟧/g)].flatMap(([, index]) => atoms[Number(index)] ?? []);
  return { text: wording.replace(/⟦\d⟧/g, ATOM), atoms: used, wrappers: [] };
}

/** One wording for each segment in turn. A segment with none gets no target. */
export function targetsOf({ segments }: SourceDocument, wordings: (string | undefined)[]) {
  return new Map(
    wordings.flatMap((wording, index) => {
      const segment = segments[index];
      assert.ok(segment, `There is no segment ${index}.`);
      return wording === undefined ? [] : [[segment.id, targetOf(segment, wording)] as const];
    }),
  );
}

export function capitals({ segments }: SourceDocument): Map<string, RichText> {
  return new Map(segments.map((each) => [each.id, mapWords(each, (word) => word.toUpperCase())]));
}

export function identity({ segments }: SourceDocument): Map<string, RichText> {
  return new Map(segments.map((each) => [each.id, each]));
}

export function allConfirmed({ segments }: SourceDocument, language = 'ro') {
  return { language, confirmed: new Set(segments.map(({ id }) => id)) };
}

export function remarksOn(document: SourceDocument, wordings: string[], language = 'ro'): string[] {
  const remarks = document.review?.(targetsOf(document, wordings), { language }) ?? [];
  return remarks.map(({ message }) => message);
}
