import assert from 'node:assert/strict';
import { bodyOfTmx, readUnits } from '../../../src/core/memory/read-tmx';
import { recalled, settleWith, tmx, tu, tuv } from './support';

const bold = (words: string, x = 1) =>
  `<bpt i="${x}" x="${x}">&lt;b></bpt>${words}<ept i="${x}">&lt;/b></ept>`;

describe('an exact match from a memory', () => {
  const used: [string, string, string, string, string][] = [
    [
      'other spaces and quotation marks',
      'It’s\n  late.',
      'E\n târziu. ',
      "It's late.",
      'E târziu.',
    ],
    [
      'the markup of the file',
      `Press ${bold('Save')} now.`,
      `Apasă acum ${bold('Salvare')}.`,
      'Press *Save* now.',
      'Apasă acum *Salvare*.',
    ],
    [
      'HTML left in the text',
      'Press &lt;b>Save&lt;/b> now.',
      'Apasă &lt;b>Salvare&lt;/b>.',
      'Press [Save](a) now.',
      'Apasă [Salvare](a).',
    ],
    [
      'formatting that only the memory has',
      `Press ${bold('Save')} now.`,
      `Apasă ${bold('Salvare')}.`,
      'Press Save now.',
      'Apasă Salvare.',
    ],
    [
      'formatting round the whole sentence',
      'It is late.',
      'E târziu.',
      '**It is late.**',
      '**E târziu.**',
    ],
    [
      'placeholders in another order',
      '{a} sent {b}.',
      '{b} vine de la {a}.',
      '{from} sent {file}.',
      '{file} vine de la {from}.',
    ],
    [
      'codes paired by x',
      'Copy <ph x="1"/> to <ph x="2"/>.',
      'În <ph x="2"/> copiază <ph x="1"/>.',
      'Copy `a` to `b`.',
      'În `b` copiază `a`.',
    ],
    [
      'the sentences of a paragraph',
      'It is late. Go home.',
      'E târziu. Du-te acasă.',
      'Go home. Wait.',
      'Du-te acasă. Wait.',
    ],
    [
      'gender tags taken out',
      'The &lt;tgF>dog&lt;/tgF> barks.',
      '&lt;tgF>Câinele&lt;/tgF> latră.',
      'The dog barks.',
      'Câinele latră.',
    ],
  ];
  for (const [name, source, target, text, expected] of used) {
    it(`is used with ${name}`, () =>
      assert.equal(recalled(tmx(tu(source, target)), text), expected));
  }

  const refused: [string, string, string, string][] = [
    ['other words', 'It is late.', 'E târziu.', 'It is late!'],
    ['a target that lost a placeholder', 'Open {file} now.', 'Deschide acum.', 'Open {file} now.'],
    ['a target that gained one', 'Open it now.', 'Deschide %s acum.', 'Open it now.'],
    ['a placeholder that the memory lacks', 'Open now.', 'Deschide acum.', 'Open {file} now.'],
    [
      'a placeholder that the sentence lacks',
      'Open <ph>%s</ph> now.',
      'Deschide acum.',
      'Open now.',
    ],
    ['a link that the memory lacks', 'Press Save now.', 'Apasă Salvare.', 'Press [Save](a) now.'],
    [
      'a paragraph whose sentences were merged',
      'It is late. Go home.',
      'E târziu, du-te acasă.',
      'Go home.',
    ],
    ['an empty target', 'It is late.', ' ', 'It is late.'],
  ];
  for (const [name, source, target, text] of refused) {
    it(`is not used with ${name}`, () =>
      assert.equal(recalled(tmx(tu(source, target)), text), text));
  }

  it('is the one whose gender fits', () => {
    const [man, woman] = ['Profesorul a plecat.', 'Profesoara a plecat.'];
    const [his = '', hers = ''] = [man, woman].map((target) => tu('The teacher left.', target));
    assert.equal(recalled(tmx(his, hers), 'The <tgF>teacher</tgF> left.'), woman);
    assert.equal(recalled(tmx(hers, his), 'The <tgM>teacher</tgM> left.'), man);
    assert.equal(recalled(tmx(his), 'The <tgF>teacher</tgF> left.'), 'The teacher left.');
    assert.equal(recalled(tmx(his), 'The <tgB>teacher</tgB> left.'), 'The teacher left.');
    assert.match(recalled(tmx(his), 'The teacher left. She was tired.'), /^The teacher/);
  });

  it('is the one with the same placeholders, where there is one', () => {
    const memory = tmx(
      tu('{file} is new.', '{file} e nou.'),
      tu('{page} is new.', '{page} e nouă.'),
    );
    assert.equal(recalled(memory, '{page} is new.'), '{page} e nouă.');
  });

  it('leaves an open gender open', () => {
    const { settled } = settleWith(
      [tmx(tu('The teacher left.', 'Profesoara a plecat.'))],
      'The teacher left.',
    );
    assert.deepEqual(
      settled.map(({ origin, flags }) => [origin, flags[0]?.kind]),
      [['memory', 'undecided']],
    );
  });

  it('is the one whose voices fit', () => {
    const memory = tmx(tu('I am tired.', 'Sunt obosit.'), tu('You are late.', 'Ai întârziat.'));
    const text = 'I am tired. You are late.';
    const informal = { speaker: 'masculine', address: 'informal' } as const;
    assert.equal(recalled(memory, text, { voices: informal }), 'Sunt obosit. Ai întârziat.');
    assert.equal(
      recalled(memory, text, { voices: { speaker: 'feminine', address: 'formal' } }),
      text,
    );
    assert.deepEqual(settleWith([memory], text).settled[0]?.unset, ['speaker']);
  });

  it('does not serve plural forms that it cannot tell apart', () => {
    const catalogue = '{"n_one": "{{count}} day", "n_other": "{{count}} days"}';
    const { settled } = settleWith([tmx(tu('{{count}} days', '{{count}} zile'))], catalogue, {
      format: 'json',
    });
    assert.deepEqual(
      settled.map(({ origin }) => origin),
      ['machine', 'machine', 'machine'],
    );
  });

  it('comes from the first file, the newest unit and the usual variant', () => {
    const dated = (target: string, year: number) =>
      tu('Hello.', target, ` changedate="${year}0101T000000Z"`);
    assert.equal(recalled(tmx(dated('Vechi.', 2019), dated('Nou.', 2024)), 'Hello.'), 'Nou.');
    assert.equal(
      recalled([tmx(dated('Vechi.', 2019)), tmx(dated('Nou.', 2024))], 'Hello.'),
      'Vechi.',
    );
    const variants = tuv('ro-MD', 'Noroc.') + tuv('RO', 'Salut.') + tuv('fr', 'Bonjour.');
    assert.equal(
      recalled(tmx(`<tu>${variants}${tuv('en_GB', 'Hello.')}</tu>`), 'Hello.'),
      'Salut.',
    );
  });
});

describe('a memory with many translations of one source', () => {
  const many = (make: (index: number) => string) => Array.from({ length: 60 }, (_, at) => make(at));
  const aunt = 'My aunt left.';
  const fitting = tu(aunt, 'Mătușa mea a plecat.');

  it('looks past any number of equal ones, but tries only so many different ones', () => {
    const equal = many(() => tu(aunt, 'Unchiul meu a plecat.'));
    assert.equal(recalled(tmx(...equal, fitting), aunt), 'Mătușa mea a plecat.');
    const different = many((at) => tu(aunt, `Unchiul meu a plecat la ${at}.`));
    assert.equal(recalled(tmx(...different.slice(0, 49), fitting), aunt), 'Mătușa mea a plecat.');
    assert.equal(recalled(tmx(...different, fitting), aunt), aunt);
  });

  it('finds the one with the same placeholders wherever it stands', () => {
    const units = many((at) => tu(`Remove {a${at}}.`, `Șterge {a${at}} din ${at}.`));
    assert.equal(recalled(tmx(...units), 'Remove {a59}.'), 'Șterge {a59} din 59.');
  });

  it('does not pair the variants of one unit without bound', () => {
    const variants = many((at) => tuv('en', `Go ${at}`) + tuv('ro', `Du-te ${at}`));
    assert.equal(readUnits(bodyOfTmx(tmx(`<tu>${variants.join('')}</tu>`)), 'ro').length, 50 * 50);
  });
});
