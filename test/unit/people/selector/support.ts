import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import { loadEnglishLexicon } from '../../../../src/core/people/english/lexicon';
import type { Mention, Selection } from '../../../../src/core/people/mention';
import { createSelector } from '../../../../src/core/people/selector';
import { splice } from '../../../../src/core/text/span';
import { readResource } from '../../../../src/host/resources';

export const lexicon = loadEnglishLexicon(readResource);
export const selector = createSelector(lexicon);

export function select(markdown: string): Selection & { text: string } {
  const [segment] = formatNamed('markdown').parse(markdown).segments;
  assert.ok(segment, 'The text has no prose.');
  return { ...selector(segment), text: segment.text };
}

export function onlyMention(markdown: string): Mention {
  const [mention, ...others] = select(markdown).mentions;
  assert.ok(mention, 'Nobody was found.');
  assert.deepEqual(others, []);
  return mention;
}

/** One test for each line. «Guillemets» mark every mention, so a line without any must be silent. */
export function marks(lines: string): void {
  for (const line of lines.trim().split(/\s*\n\s*/)) {
    it(line, () => {
      const { text, mentions } = select(line.replace(/[«»]/g, ''));
      const marked = mentions.map((mention) => ({ ...mention, text: `«${mention.text}»` }));
      const expected = line
        .replace(/<\/?tg[FMB]>/g, '')
        .replace(/`[^`]*`|\p{Extended_Pictographic}/gu, '\uFFFC');
      assert.equal(splice(text, marked), expected);
    });
  }
}
