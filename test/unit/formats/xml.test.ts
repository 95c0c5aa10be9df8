import assert from 'node:assert/strict';
import { parseXml as parseWithLibrary, XmlElement as LibraryElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { InputError } from '../../../src/core/errors';
import { escapeAttribute, escapeXml, removeAttribute } from '../../../src/core/formats/xml/edit';
import { setAttribute, setInner } from '../../../src/core/formats/xml/edit';
import { parseXml } from '../../../src/core/formats/xml/parse';
import { attributeOf, childrenOf, textOf } from '../../../src/core/formats/xml/tree';
import type { XmlElement } from '../../../src/core/formats/xml/tree';
import { sliceSpan, splice } from '../../../src/core/text/span';

const words = fc.string({ unit: fc.constantFrom(...Array.from('ab &<>"\']\nș😀')) });
const { element: anyXml } = fc.letrec<{ element: string; node: string }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    words.map(escapeXml),
    fc.constantFrom('<!-- <a> -->', '<?p <a>?>', '<![CDATA[<&\r\n>]]>', '&#x219;', '\r\n', '<e />'),
    tie('element'),
  ),
  element: fc
    .tuple(words, fc.array(tie('node'), { maxLength: 4 }))
    .map(([value, nodes]) => `<a b = '${escapeAttribute(value)}'>${nodes.join('')}</a >`),
}));

describe('the XML reader', () => {
  it('gives the offsets of tags, values and references', () => {
    const content = '<?xml version="1.0"?>\n<a>😀<b id="1&amp;2">x&lt;</b></a>';
    const [b] = childrenOf(parseXml(content));
    assert.ok(b);
    const slices = [b, b.inner, ...b.attributes, ...b.children].map((each) =>
      sliceSpan(content, each),
    );
    assert.deepEqual(slices, ['<b id="1&amp;2">x&lt;</b>', 'x&lt;', '1&amp;2', 'x', '&lt;']);
    assert.equal(attributeOf(b, 'id'), '1&2');
  });

  it('resolves namespaces within their scope', () => {
    const root = parseXml(
      '<a xmlns="1" xmlns:p="2"><p:b/><p:b xmlns:p="3"/><p:b/><c xmlns=""/><d/></a>',
    );
    assert.deepEqual(
      childrenOf(root).map(({ namespace }) => namespace),
      ['2', '3', '2', '', '1'],
    );
  });

  it('reads past a DOCTYPE, and expands its plain entities', () => {
    const doctype = '<!DOCTYPE a SYSTEM "a>.dtd" [<!-- it\'s ]> --><!ENTITY firm "Ac&#109;e">]>';
    assert.equal(textOf(parseXml(`${doctype}<a>&firm;</a>`)), 'Acme');
  });

  const refused: [string, RegExp][] = [
    ['<a>\n<b></a>', /Line 2: <\/a> stands where <\/b> is due/],
    ['<a>\r\n\r\n<b>x', /Line 3: <b> is never closed/],
    ['<a>\rR & D</a>', /Line 2: an "&"/],
    ['<a>1 < 2</a>', /a "<"/],
    ['<a b=1/>', /malformed attribute/],
    ['<a b="1" b="2"/>', /given twice/],
    ['<a/><b/>', /after the root/],
    ['<a/>\nx', /Line 2: there is text outside/],
    ['<a>&#0;</a>', /not a character/],
    ['<a>\x01</a>', /control character/],
    ['<a><!-- x</a>', /never closed/],
    ['', /no element/],
    ['<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>', /"&e;" is not defined/],
    ['<!DOCTYPE a [<!ENTITY e "x"><!ENTITY f "&e;&e;">]><a>&f;</a>', /"&f;" is not defined/],
    [`<!DOCTYPE a [<!ENTITY e "${'x'.repeat(5000)}">]><a>${'&e;'.repeat(99)}</a>`, /expand/],
    ['<a>'.repeat(201), /limit of 200/],
  ];
  for (const [content, message] of refused) {
    it(`refuses a file: ${message.source}`, () => {
      assert.throws(() => parseXml(content), { name: 'InputError', message });
    });
  }

  it('edits attributes and content in place', () => {
    const content = "<a href = 'href' b='1'\n/>";
    const a = parseXml(content);
    const edits = [
      ...removeAttribute(content, a, 'href'),
      setAttribute(a, 'b', "'"),
      setAttribute(a, 'c', '<'),
      setInner(a, 'x'),
    ];
    assert.equal(splice(content, edits), `<a b='&#39;' c="&lt;"\n>x</a>`);
  });

  it('reads what another parser reads', () => {
    const ours = (each: XmlElement): unknown => [
      each.name,
      attributeOf(each, 'b'),
      textOf(each),
      childrenOf(each).map(ours),
    ];
    const theirs = ({ name, attributes, text, children }: LibraryElement): unknown => [
      ...[name, attributes.b, text],
      children.filter((child) => child instanceof LibraryElement).map(theirs),
    ];
    const agree = (xml: string) => {
      const { root } = parseWithLibrary(xml);
      assert.deepEqual(ours(parseXml(xml)), root && theirs(root));
    };
    fc.assert(fc.property(anyXml, agree), { seed: 6, numRuns: 200 });
  });

  it('refuses a file that is cut anywhere', () => {
    const refuses = (xml: string, at: number) =>
      assert.throws(() => parseXml(xml.slice(0, at % xml.length)), InputError);
    fc.assert(fc.property(anyXml, fc.nat(), refuses), { seed: 6, numRuns: 200 });
  });
});
