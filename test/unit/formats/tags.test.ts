import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { SourceDocument } from '../../../src/core/formats/segment';
import { stripTags, tagPlaces } from '../../../src/core/formats/tag-edits';
import { sliceSpan, splice } from '../../../src/core/text/span';
import { firstSegment, inCapitals, parseMarkdown, parseText, shown } from './support';

const taggedWords = ({ segments }: SourceDocument) =>
  segments.flatMap(({ text, tags }) => tags.map((tag) => `${sliceSpan(text, tag)}:${tag.choice}`));

function tagFeminine(content: string, ...words: string[]): string {
  const document = parseMarkdown(content);
  const places = words.map((word) => {
    const segment = document.segments.findIndex(({ text }) => text.includes(word));
    const start = document.segments[segment]?.text.indexOf(word) ?? 0;
    return { segment, start, end: start + word.length, choice: 'feminine' as const };
  });
  return splice(content, tagPlaces(document, places));
}

describe('gender tags', () => {
  it('leave the text, and map back to the file', () => {
    const content = 'A <tgF>head teacher</tgF>, a <tgM> cook </tgM> and a <tgB>nurse</tgB>.';
    const document = parseText(content);
    assert.deepEqual(taggedWords(document), [
      'head teacher:feminine',
      'cook:masculine',
      'nurse:both',
    ]);
    const segment = firstSegment(document);
    const inFile = segment.tags.map((tag) => sliceSpan(content, segment.toFileSpan(tag)));
    assert.deepEqual(inFile, ['head teacher', 'cook', 'nurse']);
    assert.equal(document.write(new Map()), 'A head teacher, a  cook  and a nurse.');
  });

  it('do not turn a line into HTML', () => {
    const document = parseMarkdown('<tgF>\nAna</tgF> is *here*.');
    assert.deepEqual(shown(document), ['Ana is here.']);
    assert.deepEqual(taggedWords(parseMarkdown('<tgF>Ana</tgF>\n===')), ['Ana:feminine']);
  });

  it('work in headings, cells, link text, descriptions and HTML', () => {
    const content =
      '# <tgF>a</tgF>\n\n|<tgF>b</tgF>|\n|-|\n\n[<tgF>c</tgF>](x) ![<tgF>d</tgF>](y)\n\n<p><tgF>e</tgF></p>';
    assert.equal(taggedWords(parseMarkdown(content)).length, 5);
  });

  it('are plain text in code', () => {
    const content = 'Use `<tgF>` or <code><tgM></code>.\n\n```\n<tgF>a</tgF>\n```\n\n    </tgB>\n';
    const document = parseMarkdown(content);
    assert.deepEqual([taggedWords(document), document.brokenTags], [[], []]);
    assert.equal(inCapitals(document), content.replace('Use', 'USE').replace(' or ', ' OR '));
  });

  it('are not seen in other markup', () => {
    assert.deepEqual(parseText('A <tgroup> and a <tag> or tgF.').brokenTags, []);
  });

  const faults: [string, string, RegExp, string][] = [
    ['unclosed', 'A <tgF>cook left.', /never closed/, 'A <tgF>cook</tgF> left.'],
    ['unopened', 'A cook</tgM> left.', /closes nothing/, 'A <tgM>cook</tgM> left.'],
    ['mismatched', 'A <tgF>cook</tgM>.', /closed by <\/tgM>/, 'A <tgF>cook</tgF>.'],
    ['nested', 'A <tgF>head <tgM>cook</tgM></tgF>.', /nested/, 'A <tgF>head cook</tgF>.'],
    ['empty', 'A <tgF></tgF>cook.', /holds no word/, 'A cook.'],
    ['lower-case', 'A <tgf>cook</tgf>.', /<tgf> is not a gender tag/, 'A <tgF>cook</tgF>.'],
    ['unknown', 'A <tgX>cook</tgM>.', /<tgX> is not a gender tag/, 'A <tgM>cook</tgM>.'],
    ['backslashed', 'A <tgF>cook<\\tgF>.', /not a gender tag/, 'A <tgF>cook</tgF>.'],
    ['cut-off', 'A <tgF>cook</tgF left.', /not a gender tag/, 'A <tgF>cook</tgF> left.'],
    ['misplaced', 'A [cook](<tgF>x</tgF>).', /holds no word/, 'A [cook](x).'],
    ['typed into another', 'A <tgF>cook</tg<tgM>F>.', /not a gender tag/, 'A <tgF>cook</tgF>.'],
    ['closed twice', 'A <tgF>cook</tgF></tgF>.', /closes nothing/, 'A <tgF>cook</tgF>.'],
    ['before a dash', 'A cook <tgF>- yes.', /never closed/, 'A cook - yes.'],
    ['front matter', '---\na: <tgF>b</tgF>\n---\n', /no effect/, '---\na: b\n---\n'],
  ];
  for (const [name, content, message, mended] of faults) {
    it(`reports, mends and never writes a tag: ${name}`, () => {
      const document = parseMarkdown(content);
      const [broken, ...others] = document.brokenTags;
      assert.match(broken?.message ?? '', message);
      assert.deepEqual(others, []);
      assert.equal(splice(content, broken?.repairs[0]?.edits ?? []), mended);
      assert.doesNotMatch(document.write(new Map()), /tg/i);
    });
  }

  it('mends an opening tag that was typed twice', () => {
    const content = 'A <tgF>cook<tgF> left.';
    const { brokenTags } = parseText(content);
    assert.equal(brokenTags.length, 1);
    assert.equal(
      splice(content, brokenTags[0]?.repairs[0]?.edits ?? []),
      'A <tgF>cook</tgF> left.',
    );
  });

  it('does not pair across paragraphs, and an unclosed tag spares the next one', () => {
    assert.equal(parseText('A <tgF>cook.\n\nA nurse</tgF>.').brokenTags.length, 2);
    assert.deepEqual(taggedWords(parseText('<tgF>Ana met <tgM>Ion</tgM>.')), ['Ion:masculine']);
  });

  it('are all stripped and never written, however tangled', () => {
    const unit = fc.constantFrom(
      '<tgF>',
      '</tgF>',
      '<tgM>',
      '</tgm>',
      'cook',
      ' ',
      '\n',
      '*',
      '# ',
      '[',
      '](x)',
    );
    const property = fc.property(
      fc.string({ unit, maxLength: 25 }),
      fc.boolean(),
      (content, isText) => {
        const document = (isText ? parseText : parseMarkdown)(content);
        const bare = content.replace(/<\/?tg.>/g, '');
        assert.equal(splice(content, stripTags(document)), bare);
        assert.equal(document.write(new Map()), bare);
        assert.doesNotMatch(inCapitals(document), /tg/i);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 400 });
  });
});

describe('tagging', () => {
  const cases: [string, string, string][] = [
    ['A **cook**.', 'cook', 'A **<tgF>cook</tgF>**.'],
    ['A **head** cook.', 'head cook', 'A <tgF>**head** cook</tgF>.'],
    ['> A head\n> cook.', 'head cook', '> A <tgF>head\n> cook</tgF>.'],
    ['Tom &amp; a cook\\!', 'cook', 'Tom &amp; a <tgF>cook</tgF>\\!'],
    ['A [cook].\n\n[cook]: x', 'cook', 'A <tgF>[cook]</tgF>.\n\n[cook]: x'],
    ['[A cook][]\n\n[a cook]: x', 'cook', '[A <tgF>cook</tgF>][A cook]\n\n[a cook]: x'],
    ['A ![cook]\n\n[cook]: x', 'cook', 'A ![<tgF>cook</tgF>][cook]\n\n[cook]: x'],
    ['A <tgM>cook</tgM>.', 'cook', 'A <tgF>cook</tgF>.'],
    ['A head <tgM>cook</tgM>.', 'head cook', 'A <tgF>head cook</tgF>.'],
  ];
  for (const [content, words, expected] of cases) {
    it(JSON.stringify(content), () => {
      assert.equal(tagFeminine(content, words), expected);
      assert.deepEqual(taggedWords(parseMarkdown(expected)), [`${words}:feminine`]);
    });
  }

  it('adds a label only once for two people in one reference', () => {
    assert.equal(
      tagFeminine('[Ana or Eva]\n\n[ana or eva]: x', 'Ana', 'Eva'),
      '[<tgF>Ana</tgF> or <tgF>Eva</tgF>][Ana or Eva]\n\n[ana or eva]: x',
    );
  });

  it('strips both halves of the tags that a selection touches, and no others', () => {
    const content = '<tgF>Ana</tgF> and <tgM>Ion</tgM>';
    const edits = stripTags(parseText(content), [{ start: 6, end: 7 }]);
    assert.equal(splice(content, edits), 'Ana and <tgM>Ion</tgM>');
  });
});
