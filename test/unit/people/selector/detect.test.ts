import assert from 'node:assert/strict';
import { looksEnglish } from '../../../../src/core/people/english/detect';

const ENGLISH_CODE = '```js\n// if the user is not there, this is the end of it\n```\n';

describe('looksEnglish', () => {
  const english = {
    'an empty file': '',
    'one word': 'Teacher',
    'a short sentence': 'I am a nurse.',
    capitals: 'THE LA POLICE OFFICER WINS',
    contractions: "I've borrowed a table.",
    'foreign names': 'Ștefan Țurcanu visited Los Angeles.',
    'a quoted foreign phrase': 'She said “bună ziua” to the teacher, and he smiled at her.',
    'a page that is mostly code':
      '# tool\n\n```sh\nls -la de el en es\n```\n\nRun `la de` at https://de.example/la.',
    'a long text with a foreign opening': `Acest text este pentru tine.\n${'The nurse is here. '.repeat(5000)}`,
  };
  const foreign = {
    Romanian: 'Profesoara a plecat în oraș și nu s-a întors.',
    'Romanian without accents': 'Profesoara este in oras si nu vine.',
    'Romanian in capitals': 'ACEST DOCUMENT ESTE PENTRU CLIENT',
    'Romanian around English code': `Acest modul este pentru tine.\n\n${ENGLISH_CODE}`,
    'Romanian without a small word': 'Vă mulțumesc!',
    German: 'Was ist das für ein Buch?',
    French: 'Le professeur est dans la salle.',
    Spanish: 'El profesor está en la sala.',
    Dutch: 'De leraar is niet op school.',
    Polish: 'To nie jest nauczyciel.',
    Hindi: 'शिक्षक कक्षा में है।',
    Chinese: '老师在教室里。',
  };
  for (const [name, text] of Object.entries(english)) {
    it(`accepts ${name}`, () => assert.equal(looksEnglish(text), true));
  }
  for (const [name, text] of Object.entries(foreign)) {
    it(`turns down ${name}`, () => assert.equal(looksEnglish(text), false));
  }
});
