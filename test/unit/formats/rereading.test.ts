import assert from 'node:assert/strict';
import { mock } from 'node:test';
import fc from 'fast-check';
import { LRUCache } from 'lru-cache';
import { markdown } from '../../../src/core/formats/markdown';
import { plainText } from '../../../src/core/formats/plain-text';
import type { Format, SourceDocument } from '../../../src/core/formats/segment';
import { pseudoTranslated } from './support';

const BLOCKS = [
  '# The *new* cook',
  'See [the cook](#the-new-cook), [a label] and ![a cat][a label]. Then rest.[^n]',
  'The <tgF>teacher</tgF> came in. She sat down, and `<tgM>code</tgM>` stayed as it was.',
  'These words run on for long enough to be wrapped by the editor at\n(b) about this column, and the <tgM>nurse. Who</tgM> minds?',
  '- one task for the driver\n- two tasks for the pilot\n\n  and more',
  '> The quoted editor wrote this line\n> and this one.',
  '| Role | Name |\n|---|---|\n| a cook | Ann |',
  '[a label]: https://example.com "The title"\n\n[^n]: The note.',
  '```\nconst a = 1;\n\nb\n```',
];
const TYPED = [
  'a',
  '. ',
  '\n',
  '\n\n',
  '```\n',
  '<!--',
  '-->',
  '- ',
  '> ',
  '    ',
  '*',
  ']',
  '<tgF>',
];

const sessions = fc.record({
  blocks: fc.array(fc.constantFrom(...BLOCKS), { minLength: 8, maxLength: 12 }),
  edits: fc.array(
    fc.record({
      place: fc.nat(1000),
      removed: fc.constantFrom(0, 0, 1, 30),
      typed: fc.constantFrom(...TYPED),
    }),
    { minLength: 4, maxLength: 4 },
  ),
});

function allOf(document: SourceDocument) {
  const segments = document.segments.map((segment) => ({
    ...segment,
    toFileSpan: segment.sentences.map((span) => segment.toFileSpan(span)),
    toTagSite: segment.sentences.map((span) => segment.toTagSite(span)),
    toTextOffset: segment.toTextOffset(segment.range.end - 2),
  }));
  return { segments, brokenTags: document.brokenTags, written: pseudoTranslated(document) };
}

function readAfresh(format: Format, content: string) {
  const misses = mock.method(LRUCache.prototype, 'get', () => undefined);
  try {
    return allOf(format.parse(content));
  } finally {
    misses.mock.restore();
  }
}

for (const format of [markdown, plainText]) {
  describe(`reading ${format.name} again after an edit`, () => {
    it('gives what a fresh reading gives', () => {
      const property = fc.property(sessions, ({ blocks, edits }) => {
        let content = blocks.join('\n\n');
        for (const { place, removed, typed } of edits) {
          format.parse(content);
          const at = Math.floor((content.length * place) / 1000);
          content = content.slice(0, at) + typed + content.slice(at + removed);
          assert.deepEqual(allOf(format.parse(content)), readAfresh(format, content));
        }
      });
      fc.assert(property, { seed: 8, numRuns: 10 });
    });

    it('reads only the part that has changed', () => {
      const paragraphs = Array.from({ length: 30 }, (_, day) => `Day ${day} was long. `.repeat(15));
      const before = format.parse(paragraphs.join('\n\n')).segments;
      const after = format.parse(paragraphs.with(3, 'The cook left.').join('\n\n')).segments;
      const reread = after.filter(({ sentences }, index) => sentences !== before[index]?.sentences);
      assert.ok(reread.length >= 1 && reread.length <= 2, `${reread.length} were read again`);
    });
  });
}
