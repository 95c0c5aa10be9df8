import assert from 'node:assert/strict';
import { read, remarksOn } from './support';

const review = (source: string, wordings: string[], language?: string) =>
  remarksOn(read('json', JSON.stringify([source]), language), wordings, language);

describe('a placeholder that may be a person', () => {
  const agreeing: [string, string, string][] = [
    ['{name} left', '⟦0⟧ a fost invitat.', 'invitat'],
    ['{{user.firstName}} left', 'Se pare că ⟦0⟧ nu este încă pregătită', 'pregătită'],
    ['%(author)s left', '⟦0⟧ este acum administrator', 'administrator'],
    [
      '{sender} left',
      '⟦0⟧ trebuie să fie de acord și ⟦0⟧ pleacă, iar ⟦0⟧ va fi mulțumit',
      'mulțumit',
    ],
    ['{name} left', 'Ana l-a invitat pe ⟦0⟧', 'l-a'],
    ['{name} left', 'Am invitat-o pe ⟦0⟧', 'invitat-o'],
    ['{name} left', 'Stimate ⟦0⟧,', 'Stimate'],
    ['%s was banned', '⟦0⟧ a fost exclus', 'exclus'],
  ];
  for (const [source, wording, word] of agreeing) {
    it(`flags “${wording}”`, () =>
      assert.match(review(source, [wording]).join(), new RegExp(`“${word}” shows`)));
  }

  const silent: [string, string][] = [
    ['{count} left', '⟦0⟧ a fost șters'],
    ['{file} left', '⟦0⟧ a fost șters'],
    ['{projectName} left', '⟦0⟧ a fost șters'],
    ['%s was deleted', '⟦0⟧ a fost șters'],
    ['{name} left', '⟦0⟧ a plecat'],
    ['{name} left', '⟦0⟧ v-a invitat'],
    ['{name} left', '⟦0⟧ este online'],
    ['{name} left', '⟦0⟧ a fost aici'],
    ['{name} left', '⟦0⟧ este o persoană'],
    ['{name} left', 'Fișierul ⟦0⟧ a fost șters'],
    ['{name} left', 'Mesajul de la ⟦0⟧ a fost șters'],
    ['{gender, select, other {{name} left}}', '⟦0⟧ a fost invitat'],
  ];
  for (const [source, wording] of silent) {
    it(`is silent on “${wording}” for “${source}”`, () =>
      assert.deepEqual(review(source, [wording]), []));
  }

  it('flags a Hindi verb that agrees, and not one after a postposition', () => {
    assert.match(review('{name} is typing', ['⟦0⟧ लिख रहा है'], 'hi').join(), /“रहा”/);
    assert.deepEqual(review('{name} was invited', ['⟦0⟧ को बुलाया गया'], 'hi'), []);
  });
});

describe('the forms of a plural', () => {
  const files = '{n, plural, one {# file} other {# files}}';

  it('asks for “de” in the third form only', () => {
    assert.deepEqual(review(files, ['⟦0⟧ fișier', '⟦0⟧ de fișiere', '⟦0⟧ fișiere']), [
      'The form for 0, 2–19, 101–119… should read “# fișiere”.',
      'The form for 20–100, 120–200… should read “# de fișiere”.',
    ]);
    assert.deepEqual(review(files, ['⟦0⟧ fișier', '⟦0⟧ fișiere', '⟦0⟧ de fișiere']), []);
  });

  it('asks for no “de” where the number counts no noun', () => {
    assert.deepEqual(
      review('{n, plural, other {# selected}}', ['⟦0⟧ selectat', '⟦0⟧ selectate', '⟦0⟧ selectate']),
      [],
    );
    assert.deepEqual(review(files, ['Fișiere: ⟦0⟧', '⟦0⟧ de pe disc', '⟦0⟧ dintre ele']), []);
  });

  it('says nothing of a copy of the source', () => {
    assert.deepEqual(review(files, ['⟦0⟧ file', '⟦0⟧ files', '⟦0⟧ files']), []);
  });

  it('says that the Hindi singular is also shown for 0', () => {
    const source = '{n, plural, one {One file} other {# files}}';
    assert.match(review(source, ['एक फ़ाइल'], 'hi').join(), /0 and 1/);
    assert.deepEqual(review(source, ['Un fișier']), []);
  });
});
