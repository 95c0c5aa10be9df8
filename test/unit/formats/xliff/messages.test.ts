import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseXml } from '../../../../src/core/formats/xml/parse';
import { ATOM, plainRichText, type RichText } from '../../../../src/core/text/rich-text';
import { firstSegment, mapWords } from '../support';
import { capitals, parse, targetsIn, translated, unit, version1, version2 } from './support';

const ANGULAR = 'original="ng2.template"';
const targetOf = (
  source: string,
  translate: (text: RichText) => RichText = capitals,
  file?: string,
) => targetsIn(translated(version1(unit(source), file), translate))[0];
const reversed = (text: RichText) => ({ ...text, atoms: text.atoms.toReversed() });

describe('inline codes in XLIFF', () => {
  const wrapped: [string, string, string][] = [
    ['A <g id="1" ctype="bold">big</g> cat', 'big', 'strong'],
    ['A <bpt id="1">&lt;i></bpt>big<ept id="1">&lt;/i></ept> cat', 'big', 'emphasis'],
    ['A <bx id="1" rid="r"/>big cat<ex id="2" rid="r"/>', 'big cat', 'other'],
    ['A <x id="START_LINK_1"/>big<x id="CLOSE_LINK"/> cat', 'big', 'link'],
    ['<![CDATA[A <b>big</b> cat]]>', 'big', 'strong'],
  ];
  for (const [source, words, style] of wrapped) {
    it(`wraps words in ${source}`, () => {
      const { text, wrappers } = firstSegment(parse(version1(unit(source))));
      assert.equal(text, 'A big cat');
      assert.deepEqual(
        wrappers.map((each) => [text.slice(each.start, each.end), each.style]),
        [[words, style]],
      );
    });
  }

  it('tells variables from marks and breaks', () => {
    const { atoms } = firstSegment(
      parse(
        version1(
          unit('Hi <x id="1"/>, see<x id="2"/> it<x id="3" ctype="lb"/>or<ph id="4">%s</ph>'),
        ),
      ),
    );
    assert.deepEqual(
      atoms.map(({ role }) => role),
      ['word', 'decoration', 'break', 'word'],
    );
  });

  const written: [string, string][] = [
    [
      '<![CDATA[a <b>b</b> & http://a.org/?a&b]]>',
      'A &lt;b&gt;B&lt;/b&gt; &amp; http://a.org/?a&amp;b',
    ],
    ['a <mrk mtype="protected">Big Cat</mrk>', 'A <mrk mtype="protected">Big Cat</mrk>'],
    ['a <ph id="1">img alt=<sub>cat</sub></ph>', 'A <ph id="1">img alt=<sub>CAT</sub></ph>'],
    [
      'a <ph id="1"><![CDATA[<sub>]]><sub/><sub ctype="x>">b <ph id="2"><sub>c</sub></ph></sub></ph>',
      'A <ph id="1"><![CDATA[<sub>]]><sub/><sub ctype="x>">B <ph id="2"><sub>C</sub></ph></sub></ph>',
    ],
    ['a\n    b\r\nc', 'A B\r\nC'],
    ['e&#x1E;mail', 'E&#x1E;MAIL'],
  ];
  for (const [source, target] of written) {
    it(`writes ${JSON.stringify(source)}`, () => assert.equal(targetOf(source), target));
  }

  it('gives equal texts within codes each its own translation', () => {
    const codes = (first: string, second: string) =>
      `<ph id="1"><sub>${first}</sub></ph><ph id="2"><sub>${second}</sub></ph>`;
    const targets = new Map([
      ['1#sub 1', plainRichText('Deschide')],
      ['1#sub 2', plainRichText('Deschis')],
    ]);
    const written = parse(version1(unit(codes('Open', 'Open')))).write(targets, { language: 'ro' });
    assert.deepEqual(targetsIn(written), [codes('Deschide', 'Deschis')]);
  });

  it('puts back the codes that a machine lost, and says so', () => {
    const content = version1(unit('<x id="1"/> has <g id="2">it</g>'));
    assert.deepEqual(targetsIn(translated(content, () => plainRichText('Are'))), [
      'Are<x id="1"/><g id="2"></g>',
    ]);
    const remarks = (target: RichText) =>
      parse(content).review?.(new Map([['1', target]]), { language: 'ro' });
    assert.match(remarks(plainRichText('Are'))?.[0]?.message ?? '', /inline code/);
    assert.deepEqual(remarks(firstSegment(parse(content))), []);
  });

  it('writes a pair once, though the translation has cut it in two', () => {
    const cut = ({ wrappers }: RichText) => ({
      ...plainRichText('a b c'),
      wrappers: wrappers.flatMap((each) =>
        [0, 4].map((start) => ({ ...each, start, end: start + 1 })),
      ),
    });
    assert.equal(targetOf('<g id="1">One. Two</g> three', cut), '<g id="1">a b c</g>');
  });

  it('flags a target that is too long or reorders fixed codes', () => {
    const content = version1(
      unit(
        '<x id="1" canReorder="firstNo"/> to <x id="2" canReorder="no"/>',
        '',
        'id="1" maxwidth="3" size-unit="char"',
      ),
    );
    const remarks = parse(content).review?.(
      new Map([['1', reversed(firstSegment(parse(content)))]]),
    );
    assert.match(
      remarks?.map(({ message }) => message).join() ?? '',
      /reordering.*4 characters.*allows 3/,
    );
  });

  it('keeps any source well formed and every code once, whatever the words become', () => {
    const leaves = [
      'word ',
      ' ',
      '&amp;',
      '<x id="#"/>',
      '<bpt id="p">[</bpt>',
      '<ept id="p">]</ept>',
      '<![CDATA[<b>a&]]>',
      '&lt;/b>',
      '%s',
      '\n',
      '<!-- c -->',
    ];
    const { inline } = fc.letrec<{ inline: string }>((tie) => ({
      inline: fc
        .array(
          fc.oneof(
            { maxDepth: 3 },
            fc.constantFrom(...leaves),
            fc.constantFrom(...leaves),
            tie('inline').map((inner) => `<g id="#">${inner}</g>`),
          ),
          { maxLength: 6 },
        )
        .map((parts) => parts.join('')),
    }));
    const codesIn = (markup = '') => markup.match(/<(?:x|g|[be]pt) id="\w+"/g)?.sort() ?? [];
    const holds = (shape: string) => {
      let id = 0;
      const source = `Say ${shape.replace(/"#"/g, () => `"${++id}"`)}`;
      const content = translated(version1(unit(source)), (each) =>
        reversed(mapWords(each, (word) => `${word}ș<&]]>`)),
      );
      parseXml(content);
      assert.deepEqual(codesIn(targetsIn(content)[0]), codesIn(source));
    };
    fc.assert(fc.property(inline, holds), { seed: 6, numRuns: 300 });
  });
});

describe('messages in XLIFF', () => {
  const count = '<x id="INTERPOLATION" equiv-text="{{ n }}"/>';

  it('gives an Angular plural the Romanian forms', () => {
    const source = `{VAR_PLURAL, plural, =1 {it's one} other {${count} cats}}`;
    assert.equal(
      targetOf(source, capitals, ANGULAR),
      `{VAR_PLURAL, plural, =1 {IT'S ONE} few {${count} CATS} other {${count} CATS}}`,
    );
    assert.deepEqual(
      parse(version1(unit(source), ANGULAR)).segments.map(({ atoms }) => atoms[0]?.count),
      [undefined, 12, 25],
    );
  });

  it('gives a code a new id in a form that it adds to XLIFF 2', () => {
    const content = version2(
      '<unit id="u"><segment><source>{n, plural, one {a cat} other {<ph id="0" equiv="PH"/> cats}}</source></segment></unit>',
    );
    assert.deepEqual(targetsIn(translated(content))[0]?.match(/id="[^"]*"/g), [
      'id="0"',
      'id="0.2"',
    ]);
  });

  it('edits one form of an existing target, and keeps those that the translator added', () => {
    const target = (few: string) => `{n, plural, =0 {nimic} one {unu} few {${few}} other {mulți}}`;
    const document = parse(
      version1(unit('{n, plural, one {one} other {many}}', `<target>${target('câțiva')}</target>`)),
    );
    const few = document.segments.find((each) => each.target?.text === 'câțiva');
    const content = document.write(new Map([[few?.id ?? '', plainRichText('câteva')]]), {
      language: 'ro',
    });
    assert.deepEqual(targetsIn(content), [target('câteva')]);
  });

  it('flags a malformed ICU message', () => {
    const document = parse(version1(unit('{n, plural, one {a cat')));
    assert.match(
      document.review?.(new Map([['1', plainRichText('x')]]))[0]?.message ?? '',
      /malformed/,
    );
  });

  it('gives a Symfony plural three forms, and keeps intervals', () => {
    const symfony = 'original="file.ext"';
    assert.equal(
      targetOf('a cat|%count% cats', capitals, symfony),
      'A CAT|%count% CATS|%count% CATS',
    );
    assert.equal(
      targetOf('{0} no cats|]0,Inf[ cats', capitals, symfony),
      '{0} NO CATS|]0,Inf[ CATS',
    );
    assert.equal(targetOf('cats|dogs'), 'CATS|DOGS');
  });

  it('numbers printf directives only once they move', () => {
    const po = 'datatype="po"';
    assert.equal(targetOf('%@ has %d', capitals, po), '%@ HAS %d');
    assert.equal(targetOf('%@ has %d', reversed, po), '%2$d has %1$@');
    assert.equal(targetOf('%1$@ has %2$d', capitals, po), '%1$@ HAS %2$d');
  });

  it('knows the plural form that an Xcode unit is', () => {
    const { text, atoms } = firstSegment(
      parse(version1(unit('%lld cats', '', 'id="cats|==|plural.other"'))),
    );
    assert.deepEqual([text, atoms[0]?.count], [`${ATOM} cats`, 25]);
  });
});
