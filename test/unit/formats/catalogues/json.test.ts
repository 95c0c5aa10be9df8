import assert from 'node:assert/strict';
import fc from 'fast-check';
import { offerGenderForms } from '../../../../src/core/formats/json/gender-forms';
import { looksLikeCatalogue } from '../../../../src/core/formats/json/recognise';
import { splice } from '../../../../src/core/text/span';
import { firstSegment, shown } from '../support';
import { capitals, identity, read, targetsOf } from './support';

function inCapitals(content: string, format = 'json', language = 'ro'): string {
  const document = read(format, content, language);
  return document.write(capitals(document), { language });
}

const translated = (value: unknown, language?: string): unknown =>
  JSON.parse(inCapitals(JSON.stringify(value), 'json', language));

describe('JSON catalogues', () => {
  it('adds the keys that Romanian needs, laid out like the others', () => {
    assert.equal(
      inCapitals('{\r\n\t"n_one" : "a file", // one\r\n\t"n_other" : "{{count}} files",\r\n}'),
      '{\r\n\t"n_one" : "A FILE", // one\r\n\t"n_few" : "{{count}} FILES",\r\n\t"n_other" : "{{count}} FILES",\r\n}',
    );
    assert.deepEqual(translated({ n: { one: 'a', other: 'b' } }), {
      n: { one: 'A', few: 'B', other: 'B' },
    });
  });

  it('numbers legacy plurals for Romanian, and not for Hindi', () => {
    const source = { n: 'a', n_plural: 'b' };
    assert.deepEqual(translated(source), { n: 'A', n_plural: 'B', n_0: 'A', n_1: 'B', n_2: 'B' });
    assert.deepEqual(translated(source, 'hi'), { n: 'A', n_plural: 'B' });
  });

  it('takes no list of choices for a plural', () => {
    const source = { kind_other: 'X', size: { one: 'A', large: 'B', other: 'C' } };
    assert.deepEqual(translated(source), source);
  });

  it('counts in each form, and knows the gender of a context', () => {
    const message = '{{user}} sent {{count}} files';
    const { segments } = read(
      'json',
      JSON.stringify({ s_female_one: message, s_female_other: message }),
    );
    assert.deepEqual(
      segments.map(({ id, atoms }) => [id, atoms[0]?.gender, atoms[1]?.count]),
      [
        ['s_female_one', 'feminine', 1],
        ['s_female_other', 'feminine', 25],
        ['s_female_few', 'feminine', 12],
      ],
    );
  });

  it('protects interpolation, nesting and line ends', () => {
    const messages = [
      'See $t(a.b, {"n": 1}) or {{- url}}',
      'Got $URL$ and $1 for %{who}',
      'One\n\nTwo | Three',
    ];
    assert.deepEqual(shown(read('json', JSON.stringify(messages))), [
      'See ⟦$t(a.b, {"n": 1})⟧ or ⟦{{- url}}⟧',
      'Got ⟦$URL$⟧ and ⟦$1⟧ for ⟦%{who}⟧',
      'One⟦\n\n⟧Two⟦ | ⟧Three',
    ]);
  });

  it('leaves what is no prose, and translates labels that look like it', () => {
    const kept = {
      a: 'https://example.com/help',
      b: '#ff00aa',
      c: 'dd/MM/yyyy',
      d: '12px',
      e: 'pt-BR',
      icon: 'home',
      f: 'menu.file.open',
      _comment: 'Do not edit',
      n: 5,
    };
    assert.deepEqual(translated(kept), kept);
    assert.deepEqual(translated({ color: 'Colour', a: 'add', b: 'Hmm', c: ['Sun', 'day'] }), {
      color: 'COLOUR',
      a: 'ADD',
      b: 'HMM',
      c: ['SUN', 'DAY'],
    });
  });

  it('reads descriptions as notes only where every message has that shape', () => {
    const described = { hi: { message: 'Hello', description: 'A greeting' } };
    assert.deepEqual(translated(described), {
      hi: { message: 'HELLO', description: 'A greeting' },
    });
    assert.deepEqual(translated({ ...described, title: 'x' }), {
      hi: { message: 'HELLO', description: 'A GREETING' },
      title: 'X',
    });
    const { id, notes } = firstSegment(
      read('json', '[{"id":"hi","defaultMessage":"Hello","description":"A greeting"}]'),
    );
    assert.deepEqual([id, notes], ['hi', ['A greeting']]);
  });

  it('sets the locale of an ARB file, and touches no other metadata', () => {
    const body = `"hi": "Hi '{name}'", "@hi": {"description": "A greeting"}}`;
    const expected = `{"@@locale": "ro",${body.replace('Hi', 'HI')}`;
    assert.equal(inCapitals(`{"@@locale": "en_US",${body}`, 'arb'), expected);
    assert.equal(inCapitals(`{${body}`, 'arb'), expected);
    assert.deepEqual(shown(read('arb', `{${body}`)), ["Hi '⟦{name}⟧'"]);
    assert.deepEqual(translated({ en: { a: 'b' } }), { ro: { a: 'B' } });
  });

  it('spells accents as the file does', () => {
    const write = (content: string) => {
      const document = read('json', content);
      return document.write(targetsOf(document, ['"ș"']));
    };
    assert.equal(write('["caf\\u00e9"]'), '["\\"\\u0219\\""]');
    assert.equal(write('\uFEFF["café"]'), '\uFEFF["\\"ș\\""]');
  });

  it('doubles each apostrophe in a Flutter file that quotes', () => {
    const document = read('arb', `{"@@locale":"en","a":"It''s here"}`);
    assert.match(document.write(targetsOf(document, ["O'Brien"])), /"O''Brien"/);
  });

  it('refuses malformed or too deep JSON', () => {
    assert.throws(() => read('json', '{\n"a": "b"\n"c": "d"}'), /Line 3: .*comma expected/);
    assert.throws(() => read('json', ''), /Line 1: .*value expected/);
    assert.throws(() => read('json', '['.repeat(100_000)), /limit of 200/);
  });

  it('changes strings only, and nothing at all for a copy', () => {
    const shapeOf = (content: string): unknown =>
      JSON.parse(content, (_, value: unknown) => (typeof value === 'string' ? '' : value));
    const property = fc.property(
      fc.jsonValue({ stringUnit: 'grapheme' }),
      fc.json(),
      fc.nat(2),
      (a, b, indent) => {
        const content = JSON.stringify(
          { a, b: JSON.parse(b) as unknown, c: 'Text' },
          undefined,
          indent,
        );
        const document = read('json', content);
        assert.equal(document.write(identity(document)), content);
        assert.deepEqual(shapeOf(inCapitals(content)), shapeOf(content));
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

describe('forms for each gender', () => {
  function accept(value: unknown, format = 'json'): unknown[] {
    const content = JSON.stringify(value);
    const offers = offerGenderForms(content, format, content.indexOf('left'));
    return offers.map(({ edits }): unknown => JSON.parse(splice(content, edits)));
  }

  it('offers an ICU select, and declares its argument in ARB', () => {
    assert.deepEqual(
      accept({ a: '{userName} left', '@a': { placeholders: { userName: {} } } }, 'arb'),
      [
        {
          a: '{userGender, select, female {{userName} left} male {{userName} left} other {{userName} left}}',
          '@a': { placeholders: { userGender: { type: 'String' }, userName: {} } },
        },
      ],
    );
  });

  it('offers i18next contexts, for every plural form', () => {
    const [one, other] = ['{{name}} left one', '{{name}} left many'];
    assert.deepEqual(accept({ a_one: one, a_other: other }), [
      {
        a_one: one,
        a_other: other,
        a_female_one: one,
        a_female_other: other,
        a_male_one: one,
        a_male_other: other,
      },
    ]);
  });

  it('offers nothing for a thing, a message that has forms, or a format without choices', () => {
    assert.deepEqual(accept({ a: '{fileName} left' }), []);
    assert.deepEqual(accept({ a: '{g, select, female {{name} left} other {{name} left}}' }), []);
    assert.deepEqual(accept({ a: '{{name}} left', a_female: '{{name}} went' }), []);
    assert.deepEqual(accept({ a: { message: '$name$ left' } }), []);
  });
});

describe('telling a catalogue from other JSON', () => {
  const prose = '{"save": "Save", "bye": "See you soon, {name}"}';
  const data = '{"name": "Ana Pop", "age": 31, "city": "Cluj"}';
  const cases: [string, string, boolean][] = [
    ['C:\\app\\locales\\en\\common.json', '{}', true],
    ['/app/package.nls.json', '{}', true],
    ['/job/client.json', prose, true],
    ['/job/client.json', data, false],
    ['/app/i18n/package.json', prose, false],
    ['/app/tsconfig.build.json', prose, false],
    ['/app/.vscode/settings.json', prose, false],
    ['/app/locales/en.json.genus.json', prose, false],
  ];
  for (const [path, content, expected] of cases) {
    it(`${expected ? 'takes' : 'leaves'} ${path}`, () =>
      assert.equal(looksLikeCatalogue(path, content), expected));
  }
});
