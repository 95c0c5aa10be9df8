import assert from 'node:assert/strict';
import { splitLong } from '../../../src/core/translation/clauses';
import { scriptedEngine } from '../../support/scripted-engine';
import { translateMarkdown } from '../../support/translate';
import { translates } from './cases';

describe('translation: faults', () => {
  const storm = 'The storm closed every road, and the river flooded several villages.';
  const dropped = 'Furtuna{storm} a{closed} închis{closed} toate{every} drumurile{road}.';
  translates(
    'splits a sentence whose clause was dropped',
    storm,
    {
      [storm]: dropped,
      'The storm closed every road,': dropped,
      'and the river flooded several villages.': 'Iar râul a inundat mai multe sate.',
    },
    'Furtuna a închis toate drumurile, iar râul a inundat mai multe sate.',
  );
  translates(
    'flags an omission that stays',
    'The storm closed every single road in the northern valleys.',
    () => 'Furtuna.',
    'Furtuna.',
    'incomplete',
  );
  translates(
    'retries a loop with a beam',
    'It is far.',
    { 'It is far.': 'E foarte foarte foarte foarte', 'beam: It is far.': 'E departe.' },
    'E departe.',
  );
  translates(
    'allows a repetition that the source has',
    'No, no, no, no.',
    () => 'Nu, nu, nu, nu.',
    'Nu, nu, nu, nu.',
  );
  translates(
    'flags output that never finishes',
    'It is far.',
    () => 'Este∞',
    'Este.',
    'incomplete',
  );
  translates(
    'holds the model to Romanian',
    'It is not far.',
    {
      'It is not far.': 'Das ist nicht weit.',
      'Translation: it is not far.': 'Traducere: nu e departe.',
    },
    'Nu e departe.',
  );
  translates(
    'flags English that comes back',
    'It is not far.',
    (text) => text.replace('Translation', 'Traducere'),
    'It is not far.',
    'untranslated',
  );
  translates(
    'lowers a heading that was copied',
    '# How To Report Bugs',
    {
      'How to report bugs': 'Cum raportați erori',
      'Translation: how to Report Bugs': 'Traducere: how to Report Bugs',
    },
    '# Cum raportați erori',
  );
  translates(
    'takes no Romanian word for French',
    'One step east.',
    () => 'Un pas spre est.',
    'Un pas spre est.',
  );
  translates('lets a name come back as it is', 'Visual Studio Code', {}, 'Visual Studio Code');
  translates(
    'keeps the source when the model says nothing',
    'It rains.',
    () => '',
    'It rains.',
    'untranslated',
  );

  it('gives the model every clause of a very long sentence', async () => {
    const clauses = Array.from({ length: 60 }, (_, index) => `room ${index + 20} is dark`);
    const engine = scriptedEngine((text) =>
      text.replace(/room (\d+) is dark/g, 'sala $1 e neagră').replaceAll('and', 'și'),
    );
    const { text, flags } = await translateMarkdown(engine, `${clauses.join(', and ')}.`);
    assert.equal(
      text,
      `${clauses.map((_, index) => `sala ${index + 20} e neagră`).join(', și ')}.`,
    );
    assert.deepEqual(flags, []);
    assert.ok(engine.calls.flat().every((asked) => asked.length <= 360 && /dark[,.]$/.test(asked)));
  });

  it('never cuts a word', () => {
    const text = `one ${'x'.repeat(50)} two three`;
    const parts = splitLong(text, 20).map(({ start, end }) => text.slice(start, end));
    assert.equal(parts.join(' '), text);
  });
});
