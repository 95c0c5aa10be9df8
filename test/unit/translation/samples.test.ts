import assert from 'node:assert/strict';
import { planSentences } from '../../../src/core/translation/plan';
import { createSentenceTranslator } from '../../../src/core/translation/translator';
import { scriptedEngine, type Script } from '../../support/scripted-engine';
import { romanian } from '../../support/translate';
import { read } from '../formats/catalogues/support';

/** Each form's translation, followed by the kinds of its flags. */
async function translate(message: string, script: Script): Promise<string[]> {
  const jobs = planSentences(read('json', JSON.stringify([message]))).map(({ job }) => job);
  const translator = createSentenceTranslator({
    engine: scriptedEngine(script),
    language: romanian,
  });
  return (await translator.translate(jobs)).map(({ target: { text, atoms }, flags }) => {
    const shown = atoms.reduce((each, { display }) => each.replace('\uFFFC', display), text);
    return [shown, ...flags.map(({ kind }) => kind)].join(' | ');
  });
}

describe('samples in place of placeholders', () => {
  it('gives three forms, with “de” in the last', async () => {
    const forms = await translate('{user} has {n, plural, one {# file} other {# files}}.', {
      'X1 has one file.': 'X1 are un fișier.',
      'X1 has 12 files.': 'X1 are 12 de fișiere.',
    });
    assert.deepEqual(forms, [
      '{user} are # fișier.',
      '{user} are # fișiere.',
      '{user} are # de fișiere.',
    ]);
  });

  it('keeps two numbers apart, and clear of those in the text', async () => {
    const script = {
      'Copy 13 files to 14 disks by 12.': 'Copiați pe 14 discuri 13 fișiere până la 12.',
    };
    assert.deepEqual(await translate('Copy {{count}} files to {{total}} disks by 12.', script), [
      'Copiați pe {{total}} discuri {{count}} fișiere până la 12.',
    ]);
  });

  it('translates a female branch as feminine', async () => {
    const forms = await translate(
      '{gender, select, female {{name} is tired.} other {{name} is tired.}}',
      (text) => text.replace('is tired', text.startsWith('X1') ? 'este obosit' : 'este obosită'),
    );
    assert.deepEqual(forms, ['{name} este obosită.', '{name} este obosit.']);
  });

  it('falls back on the placeholder, with a flag, if the sample does not come back', async () => {
    const forms = await translate('{n, plural, =2 {# hands} one {} few {} other {}}', {
      '12 hands': 'Mâini: 12, 12',
      'X1 hands': 'X1 mâini',
    });
    assert.deepEqual(forms, ['# mâini | agreement']);
  });
});
