import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse, serialize } from 'parse5';
import { formatNamed } from '../../../src/core/formats';
import { plainRichText } from '../../../src/core/text/rich-text';
import { inCapitals, pseudoTranslated, shown, writeWith } from './support';

const read = (content: string) => formatNamed('html').parse(content);

describe('HTML', () => {
  for (const [page, ...expected] of [
    ['<title>A &amp; b</title><p>One\n  <b>two</b><li>Three', 'A & b', 'One two', 'Three'],
    ['<nav><a href=a>Home</a> | <a href=b>About</a></nav>', 'Home', 'About'],
    ['<p>Run <code>a <b>b</b></code> now<pre>no</pre>', 'Run ⟦<code>a <b>b</b></code>⟧ now'],
    ['<script>if (a<b) c("<p>no")</script><style>p{}</style>Yes', 'Yes'],
    ['<div translate=NO title=no>no<p translate=yes>Yes</p>no</div>Too', 'Yes', 'Too'],
    ['<p class="a notranslate">no<p class=notranslated>Yes<p lang=fr>non', 'Yes'],
    ['<p><b translate=no>no<p>no</b><p>Yes', 'Yes'],
    ['<input type=submit value=Go><input value=no placeholder="Name">', 'Go', 'Name'],
    ['<textarea placeholder=Say>no</textarea><img alt title="Cat">', 'Say', 'Cat'],
    ['<meta name=description content=Shop><meta name=viewport content=no>', 'Shop'],
    ['<p>{% if a > 1 %}Hi {{ a|b:"<i>" }}!{% endif %}', 'Hi ⟦{{ a|b:"<i>" }}⟧!'],
    ['<a href="<?= $a->b("c") ?>">Go</a><?php echo "no";', 'Go⟦<?php echo "no";?>⟧'],
    ['<p>Run <code>a</code>', 'Run ⟦<code>a</code>⟧'],
    ['<p>Run <code>a</', 'Run'],
    ['<?xml version="1.0"?><script src="a"/><p>Yes</p>', 'Yes'],
    ['<table>One<tr><td>Two</td></tr>Three</table>', 'One', 'Two', 'Three'],
  ] as const) {
    it(`reads ${page}`, () => assert.deepEqual(shown(read(page)), expected));
  }

  it('translates an attribute inside a sentence', () => {
    assert.equal(
      inCapitals(read('<p>See <a href=x title=this>it</a> <img alt="a cat"> now')),
      '<p>SEE <a href=x title="THIS">IT</a> <img alt="A CAT"> NOW',
    );
  });

  it('keeps an odd value without quotes in one attribute', () => {
    const labels = (page: string) =>
      serialize(parse(writeWith(read(page), (each) => ({ ...each, text: `${each.text} a` }))));
    for (const [value, expected] of [
      ['\vcat', '\vcat a'],
      ['\u00A0cat', '&nbsp;cat a'],
      ['big\u00A0cat', 'big cat a'],
      ['cat$t("b")', 'cat$t(&quot;b&quot;) a'],
    ]) {
      assert.ok(labels(`<img alt=${value}>`).includes(`<img alt="${expected}">`), value);
    }
    assert.deepEqual(shown(read('<img alt/src=cat>')), []);
  });

  it('keeps a target from becoming markup', () => {
    assert.equal(
      writeWith(read("<p title='a'>b"), () => plainRichText(`<i>"'&`)),
      `<p title='&lt;i&gt;"&#39;&amp;'>&lt;i&gt;"'&amp;`,
    );
  });

  it('keeps a target from becoming the code of a template', () => {
    const written = (page: string) => writeWith(read(page), () => plainRichText('{{ a {% b {c}'));
    assert.equal(written('{% if a %}<p>Hi'), '{% if a %}<p>&#123;{ a &#123;% b {c}');
    assert.equal(written('<p>Hi'), '<p>{{ a {% b {c}');
  });

  it('sets the language', () => {
    const inRomanian = (page: string) => read(page).write(new Map(), { language: 'ro' });
    assert.equal(inRomanian('<html><p>Hi'), '<html lang="ro"><p>Hi');
    assert.equal(
      inRomanian('<html lang=en-GB><p lang="en">Hi<p lang="en" translate=no>Hi'),
      '<html lang=ro-RO><p lang="ro">Hi<p lang="en" translate=no>Hi',
    );
  });

  it('reports a tag that never ends', () => {
    const document = read('<p>Hi\n<a href="x>Lost</a>');
    const targets = new Map(document.segments.map((each) => [each.id, each]));
    assert.deepEqual(shown(document), ['Hi']);
    assert.match(document.review?.(targets)[0]?.message ?? '', /^Line 2: this tag never ends/);
  });

  it('refuses deep nesting', () => assert.throws(() => read('<div>'.repeat(300)), /200 levels/));

  it('changes only the words of any tag soup', () => {
    const part = fc.constantFrom(
      ...[
        '<p>',
        '</p>',
        '<b>',
        '</b>',
        '<i>',
        '</i>',
        '<a href=x>',
        '</a>',
        '<br>',
        '<li>',
        '<td>',
      ],
      ...['<table>', '</table>', '<code>', '</code>', '<span translate=no>', '</span>', '</body>'],
      ...['<img alt="cat">', '<!-- c -->', '<script>a<b</script>', '<svg>', '</svg>', '<select>'],
      ...['<title>', '</title>', 'one ', 'Two. ', ' &amp; ', '{{ x }}', '{% y %}'],
    );
    const tree = (page: string) => serialize(parse(page)).replace(/ăț|\s/g, '');
    const holds = (parts: string[]) => {
      const page = parts.join('');
      const document = read(page);
      assert.equal(
        writeWith(document, (segment) => segment),
        page,
      );
      assert.equal(tree(pseudoTranslated(document)), tree(page));
    };
    const soup = fc.array(part, { maxLength: 25, size: 'max' });
    fc.assert(fc.property(soup, holds), { seed: 6, numRuns: 500 });
  });
});
