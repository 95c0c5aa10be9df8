import assert from 'node:assert/strict';
import { FORMATS } from '../../../src/core/formats';
import { ARCHIVES, isCode, TEXT_EXTENSIONS } from '../../../src/extension/sources/kinds';

describe('the files that the editor serves', () => {
  it('are those of every format', () => {
    const extensions = FORMATS.filter(({ takesTags }) => !takesTags).flatMap(
      (each) => each.extensions,
    );
    assert.deepEqual([...TEXT_EXTENSIONS, ...ARCHIVES].sort(), extensions.sort());
  });

  const files: [path: string, content: string, isCode: boolean][] = [
    ['/a/package.json', '{"description": "The teacher is here."}', true],
    ['/a/data.json', '{"port": 80, "greeting": "The teacher is here."}', true],
    ['/a/client.json', '{"a": "The teacher is here.", "b": "Save"}', false],
    [
      '/a/index.html',
      '<title>My fine new app</title><div id="root"></div><script>say("a b c d e")</script>',
      true,
    ],
    ['/a/page.html', '<p>{% if x %}The teacher is here now.{% endif %}</p>', true],
    ['/a/card.component.html', '<p *ngIf="x">The teacher is here now.</p>', true],
    ['/a/LETTER.HTM', '<style>a{}</style><p>The <b>teacher</b> is\n here now.</p>', false],
    ['/a/word.html', `<html><head><style>${'p { margin: 0 }\n'.repeat(3000)}`, false],
    ['/a/app.po', '', false],
  ];
  for (const [path, content, expected] of files) {
    it(`${expected ? 'leave out' : 'include'} ${path}`, () => {
      assert.equal(
        isCode(path, () => content),
        expected,
      );
    });
  }
});
