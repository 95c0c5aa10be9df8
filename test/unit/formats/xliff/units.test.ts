import assert from 'node:assert/strict';
import { plainRichText } from '../../../../src/core/text/rich-text';
import { sliceSpan } from '../../../../src/core/text/span';
import { capitals, parse, targetsIn, translated, unit, version1, version2 } from './support';

describe('XLIFF 1 units', () => {
  it('adds a target laid out like its source, and the language', () => {
    const file = (target: string) =>
      `\r\n\t<trans-unit id="1">\r\n\t\t<source xml:lang="en"> Hi </source>${target}\r\n\t\t<note>n</note></trans-unit>`;
    assert.equal(
      translated(version1(file(''))),
      version1(
        file('\r\n\t\t<target xml:lang="ro" state="needs-review-translation"> HI </target>'),
      ).replace('"en">', '"en" target-language="ro">'),
    );
  });

  it('keeps a region of the right language, and gives one where the old language had one', () => {
    const locale = (old: string) =>
      parse(translated(version1('', `target-language="${old}"`))).languages?.target;
    assert.deepEqual(['ro-MD', 'de-DE', 'de'].map(locale), ['ro-MD', 'ro-RO', 'ro']);
  });

  it('inherits translate="no" and notes', () => {
    const content = version1(
      `<group translate="no"><note>Outer</note>${unit('One')}${unit('Two', '<note>Inner</note>', 'id="2" translate="yes"')}</group>`,
    );
    assert.deepEqual(
      parse(content).segments.map(({ locked, notes }) => [locked, notes]),
      [
        [true, ['Outer']],
        [undefined, ['Inner', 'Outer']],
      ],
    );
    assert.deepEqual(targetsIn(translated(content)), ['TWO']);
  });

  const states: [string, string | undefined][] = [
    ['<target/>', undefined],
    ['<alt-trans><target>Da</target></alt-trans>', undefined],
    ['<target state="new">Yes</target>', undefined],
    ['<target state="needs-translation">Yes!</target>', undefined],
    ['<target state="new">Da</target>', 'draft'],
    ['<target state="needs-review-translation">Yes</target>', 'draft'],
    ['<target state="final">Yes</target>', 'translated'],
    ['<target>Da</target>', 'translated'],
  ];
  for (const [target, state] of states) {
    it(`reads ${target} as ${state ?? 'untranslated'}`, () => {
      assert.equal(parse(version1(unit('Yes', target))).segments[0]?.target?.state, state);
    });
  }

  it('takes a copied source for a translation only among real ones', () => {
    const copy = unit('Taxi', '<target>Taxi</target>');
    assert.deepEqual(targetsIn(translated(version1(copy))), ['TAXI']);
    assert.deepEqual(targetsIn(translated(version1(copy + unit('No', '<target>Nu</target>')))), [
      'Taxi',
      'Nu',
    ]);
  });

  it('changes an existing target only for other words or a confirmation', () => {
    const content = version1(
      unit('Yes', '<target state="needs-l10n" state-qualifier="tm-suggestion">D&#97;</target>'),
      'target-language="ro"',
    );
    const write = (text: string, confirmed: string[]) =>
      parse(content).write(new Map([['1', plainRichText(text)]]), {
        language: 'ro',
        confirmed: new Set(confirmed),
      });
    assert.equal(write('Da', []), content);
    assert.match(write('Da', ['1']), /<target state="translated">D&#97;</);
    assert.match(write('A & B', []), /<target state="needs-review-translation">A &amp; B</);
  });

  it('withdraws the approval of a unit that it fills', () => {
    assert.match(translated(version1(unit('Yes', '', 'id="1" approved="yes"'))), /approved="no"/);
  });

  it('copies a source that has no words', () => {
    const content = version1(unit('%d', '<target/>') + unit('<x id="1"/>') + unit(' '));
    assert.deepEqual(targetsIn(translated(content)), ['%d', '<x id="1"/>']);
  });

  it('names the file only in an id that several files use', () => {
    const second = `<file original="b"><body>${unit('Two') + unit('Three', '', 'id="x"').repeat(2)}</body></file>`;
    const content = version1(unit('One')).replace('</xliff>', `${second}</xliff>`);
    assert.deepEqual(
      parse(content).segments.map(({ id }) => id),
      ['a/1', 'b/1', 'x', 'x~1'],
    );
  });

  it('maps source and target back to the file', () => {
    const content = version1(
      unit('A &amp; <g id="1">nurse</g>', '<target><![CDATA[O <soră>]]></target>'),
    );
    const [segment] = parse(content).segments;
    assert.ok(segment?.target);
    assert.equal(sliceSpan(content, segment.toFileSpan({ start: 4, end: 9 })), 'nurse');
    assert.equal(sliceSpan(content, segment.target.toFileSpan({ start: 0, end: 1 })), 'O');
    assert.equal(segment.target.escape('<'), '<');
  });

  it('names the line of a file that is not XLIFF, or lacks a source', () => {
    assert.throws(() => parse('\n<tmx/>'), /Line 2: this is not XLIFF/);
    assert.throws(() => parse(version1('\n\n<trans-unit/>')), /Line 3: .* no <source>/);
  });
});

describe('segmented XLIFF 1', () => {
  const mark = (id: number, text: string) => `<mrk mtype="seg" mid="${id}">${text}</mrk>`;
  const both = (first: string, second: string) =>
    `<g id="9">${mark(1, first)} ${mark(2, second)}</g>`;
  const segmented = (rest: string) =>
    version1(unit('One. Two.', `<seg-source>${both('One.', 'Two.')}</seg-source>${rest}`));

  it('builds a target around the segments', () => {
    assert.match(translated(segmented('')), /<\/seg-source><target /);
    for (const target of ['', '<target/>', '<target>One. Two.</target>']) {
      assert.deepEqual(targetsIn(translated(segmented(target))), [both('ONE.', 'TWO.')]);
    }
  });

  it('keeps a translation that is not segmented', () => {
    assert.deepEqual(targetsIn(translated(segmented('<target>Unu, doi.</target>'))), ['Unu, doi.']);
  });

  it('adds a segment that the target lacks in its place', () => {
    const written = translated(segmented(`<target>${mark(2, 'Doi.')}</target>`));
    assert.deepEqual(targetsIn(written), [`${mark(1, 'ONE.')} ${mark(2, 'Doi.')}`]);
  });

  it('honours and sets the states of Trados', () => {
    const content = segmented(
      `<target>${both('', '')}</target><sdl:seg-defs><sdl:seg id="1" locked="true"/><sdl:seg id="2" origin="tm" percent="80"/></sdl:seg-defs>`,
    );
    assert.deepEqual(targetsIn(translated(content)), [both('', 'TWO.')]);
    assert.match(
      translated(content),
      /<sdl:seg id="1" locked="true"\/><sdl:seg id="2" origin="mt" conf="Draft"\/>/,
    );
    assert.match(
      translated(content, capitals, { confirmed: new Set(['1#2']) }),
      /conf="Translated"/,
    );
  });

  it('honours and sets the states of memoQ', () => {
    const content = version1(
      unit('One', '<target/>', 'id="1" mq:status="NotStarted"') +
        unit('Two', '<target/>', 'id="2" mq:status="NotStarted" mq:locked="locked"'),
    );
    assert.deepEqual(translated(content).match(/(?<=mq:status=")\w+/g), [
      'MachineTranslated',
      'NotStarted',
    ]);
    assert.equal(parse(translated(content)).segments[0]?.target?.state, 'draft');
    assert.match(translated(content, capitals, { confirmed: new Set(['1']) }), /ManuallyConfirmed/);
  });
});

describe('XLIFF 2 units', () => {
  const segments = (...sources: string[]) =>
    `<unit id="u">${sources.map((each) => `<segment><source>${each}</source></segment>`).join('<ignorable><source> </source></ignorable>')}</unit>`;

  it('marks machine output for review, and reads that back', () => {
    const written = translated(version2(segments('One.', 'Two.')), capitals, {
      confirmed: new Set(['u#2']),
    });
    assert.match(written, /srcLang="en" trgLang="ro"/);
    assert.deepEqual(written.match(/<segment[^>]*>/g), [
      '<segment state="translated" subState="genus:needs-review">',
      '<segment state="reviewed">',
    ]);
    assert.deepEqual(
      parse(written).segments.map(({ target }) => target?.state),
      ['draft', 'translated'],
    );
  });

  it('follows translate marks across segments', () => {
    const content = version2(
      segments('Say <sm id="m" translate="no"/>this.', 'And this<em startRef="m"/> now.'),
    );
    assert.deepEqual(targetsIn(translated(content)), [
      'SAY <sm id="m" translate="no"/>this.',
      'And this<em startRef="m"/> NOW.',
    ]);
  });

  it('translates only the marked words of a closed file', () => {
    const content = version2(
      segments('Keep.', 'Keep <mrk id="m" translate="yes">not this</mrk>.'),
      'id="f" translate="no"',
    );
    assert.deepEqual(targetsIn(translated(content)), [
      'Keep <mrk id="m" translate="yes">NOT THIS</mrk>.',
    ]);
  });
});
