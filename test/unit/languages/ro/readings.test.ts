import assert from 'node:assert/strict';
import type { NounReading } from '../../../../src/core/languages/ro/lexicon/readings';
import { ALL_FEATURES } from '../../../../src/core/languages/ro/inflection/noun';
import { loadNouns } from '../../../../src/core/languages/ro/lexicon/nouns';
import { readResource } from '../../../../src/host/resources';
import { romanian } from './support';

function describeReading({ noun, features }: NounReading): string {
  const article = features.definite ? 'definite' : 'indefinite';
  return `${noun.lemma} ${features.number} ${article} ${features.case}`;
}

describe('reading a Romanian form', () => {
  const readings = (form: string) => romanian.readingsOf(form).map(describeReading);

  it('gives every reading of an ambiguous form', () => {
    assert.deepEqual(readings('profesoare'), [
      'profesoară plural indefinite direct',
      'profesoară singular indefinite oblique',
      'profesoară plural indefinite oblique',
      'profesoară plural indefinite vocative',
    ]);
  });

  it('gives every pair that has the form', () => {
    const masculines = romanian.readingsOf('doctorița').map(({ pair }) => pair.masculine.lemma);
    assert.deepEqual(masculines, ['doctor', 'medic']);
  });

  it('reads phrases, capitals and cedillas', () => {
    assert.deepEqual(readings('Asistentei\u00A0 medicale'), [
      'asistentă medicală singular definite oblique',
    ]);
    assert.deepEqual(readings('ŞEFULUI'), ['șef singular definite oblique']);
  });

  it('reads both kinds of disputed feminine, whatever the setting', () => {
    for (const form of ['doamnei ministru', 'ministrei']) {
      const [reading] = romanian.readingsOf(form);
      assert.deepEqual([reading?.gender, reading?.pair.masculine.lemma], ['feminine', 'ministru']);
    }
  });

  it('reads every form of every noun, however its first letters change', () => {
    const unread = loadNouns(readResource, 'title')
      .flatMap(({ masculine, feminine, otherFeminine }) => [
        masculine,
        feminine,
        otherFeminine ?? [],
      ])
      .flat()
      .flatMap((noun) => ALL_FEATURES.map((features) => noun.form(features)))
      .filter((form) => romanian.readingsOf(form).length === 0);
    assert.deepEqual(unread, []);
  });

  it('has no reading for other words', () => {
    assert.deepEqual(['masa', 'merge', ''].flatMap(readings), []);
  });
});

describe('guessing a Romanian form', () => {
  const GUESSES = `
    zorbatorului | zorbator singular definite oblique | zorbatoarei
    zorbatoarele | zorbatoare plural definite direct | zorbatorii
    droniștii | dronist plural definite direct | dronistele
    Zorbologul | zorbolog singular definite direct | zorbologa
    zorbiana | zorbiană singular definite direct | zorbianul
    zorbeanul | zorbean singular definite direct | zorbeanca
    zorbezilor | zorbez plural definite oblique | zorbezelor
    zorbăreasa | zorbăreasă singular definite direct | zorbarul`;
  for (const line of GUESSES.trim().split('\n')) {
    const [form = '', expected, counterpart] = line.trim().split(' | ');
    it(`finds the other gender of ${form}`, () => {
      const [guess] = romanian.guessReadings(form);
      assert.ok(guess && guess.confidence >= 0.5 && guess.confidence < 1);
      assert.equal(describeReading(guess), expected);
      const other = guess.pair[guess.gender === 'feminine' ? 'masculine' : 'feminine'];
      assert.equal(other.form(guess.features), counterpart);
    });
  }

  it('is sure only of the lexicon, and doubts a bare consonant', () => {
    const [known] = romanian.guessReadings('actorului');
    assert.deepEqual([known?.confidence, known?.pair.feminine.lemma], [1, 'actriță']);
    const [doubtful] = romanian.guessReadings('zorpul');
    assert.equal(doubtful?.noun.lemma, 'zorp');
    assert.ok(doubtful.confidence < 0.5);
  });

  it('makes nothing of what cannot be a noun', () => {
    const guesses = ['', 'ul', '42', 'două cuvinte'].flatMap((form) =>
      romanian.guessReadings(form),
    );
    assert.deepEqual(guesses, []);
  });
});
