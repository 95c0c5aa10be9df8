import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { createPartsReader } from '../../../src/core/formats/markdown/parts';
import { descendants, parseTree, spanOf } from '../../../src/core/formats/markdown/tree';
import { ATOM, plainRichText } from '../../../src/core/text/rich-text';
import {
  firstSegment,
  inCapitals,
  parseMarkdown,
  pseudoTranslated,
  referenceTree,
  shown,
  structureOf,
  writeWith,
} from './support';

const BLOCKS = [
  '# The *new* cook {#cook}',
  'Title\n-----',
  'A **bold _and_ slanted** word, ~~gone~~, `code` and <kbd>Ctrl</kbd> too.',
  '> Quoted words that run on for long enough to be wrapped by the\n> editor at about this column, with a [link](a.md "Its title").',
  '- [ ] one task\n- [x] two  \n  lines\n\n  more\n\n      code',
  '1. first\n2. second',
  '| Role | Name |\n|---|:-:|\n| a \\| b | `c` |',
  'A note[^n], [a label], [words][a label] and ![a cat](cat.png).',
  '[^n]: The note.\n\n[a label]: https://example.com "The title"',
  '```js\nconst a = 1;\n\n- b\n\nc\n```',
  '<!-- a\n\nb -->',
  '<div align="center">\n  <b>Hello</b> &amp; welcome\n</div>',
  '> [!NOTE]\n> Read this.',
  '***',
];
const pages = fc
  .array(fc.constantFrom(...BLOCKS), { maxLength: 40, size: 'max' })
  .chain((blocks) =>
    fc.constantFrom('\n', '\r\n', '\r').map((end) => blocks.join('\n\n').replaceAll('\n', end)),
  );

describe('Markdown', () => {
  // In capitals: what is translated. Everything else must stay as it is.
  const cases: Record<string, string> = {
    'front matter': '---\ntitle: a cook\n\nb: c\n---\n# A COOK #\n',
    code: 'RUN `the cook` OR <code>a nurse</code>.\n\n    a cook\n\n~~~\na cook\n~~~',
    lists: '* [x] ONE\n\n  1) TWO\n     > THREE',
    tables: '| A | B \\| C |\n| - | - |\n| *D* | `e` |',
    links: '[A COOK](cook.md "THE COOK") <https://a.io/b> AT www.a.io/c [`d`](e \'F\')',
    images: '[![A CAT](cat.png (MY CAT))](big.png) AND ![A DOG][d]\n\n[d]: dog.png "MY DOG"',
    footnotes: 'YES.[^a]\n\n[^a]: A NOTE.',
    'inline HTML':
      'A <b title="MY TIP">COOK</b><br>AND <span translate="no">a brand</span> <!-- c -->',
    'HTML blocks':
      '<table>\n<tr><td>A <i>COOK</i> &amp; ME</td></tr>\n</table>\n<img alt="A CAT" src="a.png">',
    scripts: '<div>\n<script>if (a) say("cook")</script>\n<pre>a cook</pre>\nA COOK\n</div>',
    alerts: '> [!warning]\n> A COOK.\n\n:::tip\nA NURSE.\n:::',
    MDX: 'import a from "b"\n\nexport const c = 1\n\n<Tabs\n  items={["a cook"]}\n/>\n\n# A COOK {#cook}',
    mathematics: '$$\na + b\n$$\n\nLET $x$ GROW.',
    'one sentence a line': '> THE COOK LEFT.\r\n> THE NURSE CAME.\r\n',
    'hard breaks': '> ONE  \n> TWO\\\n> THREE',
  };
  for (const [name, expected] of Object.entries(cases)) {
    it(`translates only the prose: ${name}`, () => {
      const content = expected.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase());
      assert.equal(inCapitals(parseMarkdown(content)), expected);
    });
  }

  it('decodes escapes and entities, and joins wrapped lines', () => {
    const document = parseMarkdown('> 1\\. Tom &amp; Ana&#39;s \\*cook\\*,\n> `a`\nleft.');
    assert.deepEqual(shown(document), ["1. Tom & Ana's *cook*, ⟦`a`⟧ left."]);
  });

  it('names each kind of block', () => {
    const { segments } = parseMarkdown('# a\n\nb ![c](x)\n\n- d\n\n> e\n\n|f|\n|-|');
    const blocks = segments.map(({ block }) => block);
    assert.deepEqual(blocks, ['heading', 'paragraph', 'attribute', 'list-item', 'quote', 'cell']);
  });

  it('keeps references resolving', () => {
    const written = pseudoTranslated(parseMarkdown('[a], [a][], ![a] and ![a][]\n\n[a]: x'));
    assert.equal(written, '[aăț][a], [aăț][a], ![aăț][a] andăț ![aăț][a]\n\n[a]: x');
  });

  it('points links at the translated headings', () => {
    const content =
      '# My cook\n\n# My cook\n\n[a](#my-cook) [1](#my-cook-1) [c](#else)\n\n[d]: #my-cook';
    assert.equal(
      pseudoTranslated(parseMarkdown(content)),
      '# Myăț cookăț\n\n# Myăț cookăț\n\n[aăț](#myăț-cookăț) [1](#myăț-cookăț-1) [căț](#else)\n\n[d]: #myăț-cookăț',
    );
  });

  it('translates a description whose image the translation moved', () => {
    const written = writeWith(parseMarkdown('See ![a cat](c.png)'), (segment) =>
      segment.block === 'attribute'
        ? plainRichText('o [pisică]')
        : { ...segment, text: `${ATOM} aici` },
    );
    assert.equal(written, '![o \\[pisică\\]](c.png) aici');
  });

  const emphases: [string, number, number, string][] = [
    ['un cuvânt aici', 2, 10, 'un _cuvânt_ aici'],
    ['linkul', 0, 4, '*link*ul'],
    ['„link”ul', 0, 6, '<em>„link”</em>ul'],
  ];
  for (const [text, start, end, expected] of emphases) {
    it(`keeps emphasis valid: ${expected}`, () => {
      const document = parseMarkdown('_word_');
      const wrappers = firstSegment(document).wrappers.map((each) => ({ ...each, start, end }));
      assert.equal(
        writeWith(document, () => ({ text, atoms: [], wrappers })),
        expected,
      );
    });
  }

  it('escapes no more than it must', () => {
    const text = 'C&A: 2 * 3 < 7 [sic], a_b, #1 - da!';
    assert.equal(
      writeWith(parseMarkdown('a'), () => plainRichText(text)),
      text,
    );
  });

  it('writes any target as text', () => {
    const unit = fc.constantFrom(
      ...'*_`[]()<>#-+=|\\~!:&; a',
      '1.',
      'amp;',
      '[x]',
      '[^n]',
      '  ',
      '---',
      'b ',
    );
    const frames = ['§', '# §', '- §', '> §', '|§|\n|-|', '[§](u)', '§\n==='];
    const targets = fc
      .string({ unit, minLength: 1, maxLength: 8 })
      .filter((text) => text === text.trim());
    const property = fc.property(targets, fc.constantFrom(...frames), (text, frame) => {
      const content = `${frame.replace('§', 'word')}\n\n[a]: u\n\n[^n]: 1`;
      const written = writeWith(parseMarkdown(content), ({ wrappers }) => ({
        text,
        atoms: [],
        wrappers: wrappers.map((each) => ({ ...each, end: text.length })),
      }));
      assert.deepEqual(structureOf(written), structureOf(content));
      const texts = [...descendants(referenceTree(written))].flatMap(({ node }) =>
        node.type === 'text' ? [node.value] : [],
      );
      assert.deepEqual(texts, [text, '1']);
    });
    fc.assert(property, { seed: 5, numRuns: 600 });
  });

  it('keeps the bytes of an untranslated page, and the structure of a translated one', () => {
    const property = fc.property(pages, (content) => {
      const document = parseMarkdown(content);
      assert.equal(
        writeWith(document, (segment) => segment),
        content,
      );
      const translated = writeWith(document, (segment) => ({
        ...segment,
        text: segment.text.replace(/[eo]/g, 'ă'),
      }));
      assert.deepEqual(structureOf(translated), structureOf(content));
    });
    fc.assert(property, { seed: 6, numRuns: 25 });
  });

  it('reads a page in parts as the parser reads it whole', () => {
    const readParts = createPartsReader((_, tree) => tree);
    const outline = (tree: Nodes, origin = 0) =>
      [...descendants(tree)]
        .filter(({ node }) => node.type !== 'list' && node.type !== 'root')
        .map(({ node }) => `${node.type} at ${origin + spanOf(node).start}`);
    const property = fc.property(pages, (page) => {
      const content = `Start.\n\n${page}`;
      const { parts } = readParts(content);
      assert.deepEqual(
        parts.flatMap(({ origin, result }) => outline(result, origin)),
        outline(referenceTree(content)),
      );
    });
    fc.assert(property, { seed: 7, numRuns: 25 });
  });

  it('reads a paragraph of thousands of words as the parser does, also in a list', () => {
    const markupOf = (tree: Nodes) =>
      [...descendants(tree)].flatMap(({ node }) =>
        /^(?:root|text)$/.test(node.type) ? [] : [[node.type, spanOf(node)]],
      );
    const words =
      'The **new cook *and her* friend** read [the whole menu](a.md "its title") or `run it`. ';
    for (const start of ['', 'Then 5 * 3 :( ', '- ']) {
      const content = `${start}${words.repeat(250)}End.\n\nNext.`;
      assert.deepEqual(markupOf(parseTree(content)), markupOf(referenceTree(content)));
    }
  });

  for (const [address, text, expected] of [
    ['https://a.example/b', 'Vezi (@).', 'Vezi (https://a.example/b).'],
    ['https://a.example/b', 'देखें @।', 'देखें [https://a.example/b](https://a.example/b)।'],
    ['www.a.example/_b', 'Vezi „@”', 'Vezi „[www.a.example/\\_b](http://www.a.example/_b)”'],
    ['**http://a.example**', 'Vezi „@”', 'Vezi „**[http://a.example](http://a.example)**”'],
    ['a@b.example', 'Scrie la „@”', 'Scrie la „a@b.example”'],
    ['a@b.example', 'Vezi @-ul', 'Vezi [a@b.example](mailto:a@b.example)-ul'],
  ] as const) {
    it(`keeps the link of ${address} in “${text}”`, () => {
      const content = `See ${address} now`;
      const written = writeWith(parseMarkdown(content), (segment) => {
        return { ...segment, text: text.replace('@', ATOM) };
      });
      assert.equal(written, expected);
      assert.deepEqual(structureOf(written), structureOf(content));
    });
  }

  it('keeps a comment that is moved to the start from taking in its line', () => {
    const written = (content: string) =>
      writeWith(parseMarkdown(content), (segment) => ({ ...segment, text: `${ATOM} Vezi` }));
    assert.equal(written('See <!-- a -->'), '&#32;<!-- a --> Vezi');
    assert.equal(written('See <img src=a>'), '<img src=a> Vezi');
  });

  it('keeps emphasis whose mark touches that of an atom', () => {
    const written = writeWith(parseMarkdown('*a *^1* b*'), ({ atoms, wrappers }) => ({
      text: `*${ATOM}[s`,
      atoms,
      wrappers: wrappers.map((each) => ({ ...each, start: 1, end: 4 })),
    }));
    assert.equal(written, '\\*<em>*^1*\\[s</em>');
  });

  it('keeps emphasis that an emoji comes to follow', () => {
    const written = writeWith(parseMarkdown('🎉 **Note:**'), ({ atoms, wrappers }) => ({
      text: `Notă:${ATOM}`,
      atoms,
      wrappers: wrappers.map((each) => ({ ...each, start: 0, end: 5 })),
    }));
    assert.equal(written, '<strong>Notă:</strong>🎉');
  });

  it('keeps the tildes of a description', () => {
    const written = writeWith(parseMarkdown('![a](b)'), () => plainRichText('~c~'));
    assert.equal(written, '![\\~c\\~](b)');
  });

  it('keeps a row without a leading bar in its table', () => {
    const written = writeWith(parseMarkdown('a | b\n-|-\nc | d\n| e | f'), ({ text }) =>
      plainRichText(`1. ${text}`),
    );
    assert.equal(written, '1\\. a | 1. b\n-|-\n1\\. c | 1. d\n| 1. e | 1. f');
  });

  it('keeps a paragraph from becoming a table', () => {
    for (const rule of ['|-|-', '| :-: | - |', '-|-']) {
      const content = `Name:\n${rule}`;
      const written = writeWith(parseMarkdown(content), (segment) => {
        return { ...segment, text: `a | ${segment.text}` };
      });
      assert.equal(written, `a | Name:\n\\${rule}`);
      assert.deepEqual(structureOf(written), structureOf(content));
    }
  });

  it('keeps emphasis around a placeholder that gets an ending', () => {
    const document = parseMarkdown('Ask **`name`** or _`bot`_ now');
    const text = `Cere ${ATOM}ului sau ${ATOM} acum`;
    assert.equal(
      writeWith(document, (segment) => ({ ...segment, text })),
      'Cere <strong>`name`</strong>ului sau _`bot`_ acum',
    );
  });

  it('refuses nesting over the limit by name, and reads what is within it', () => {
    const tooDeep = ['>'.repeat(100_000), '- '.repeat(201), '<b>'.repeat(201), '**'.repeat(201)];
    const closers = ['', '', '</b>'.repeat(201), '**'.repeat(201)];
    tooDeep.forEach((opener, index) => {
      assert.throws(() => parseMarkdown(`${opener}a${closers[index]}`), /limit of 200 levels/);
    });
    assert.deepEqual(shown(parseMarkdown(`${'> '.repeat(200)}a\n\n${'- '.repeat(300)}`)), ['a']);
  });
});
