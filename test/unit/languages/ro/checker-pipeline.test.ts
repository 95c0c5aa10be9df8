import assert from 'node:assert/strict';
import { scriptedEngine } from '../../../support/scripted-engine';
import { translateMarkdown } from '../../../support/translate';

async function translate(source: string, answer: string, raw = false) {
  const engine = scriptedEngine(() => answer);
  const { text, flags } = await translateMarkdown(engine, source, { raw });
  return { text, flags };
}

describe('Romanian checker: in a translation', () => {
  it('mends agreement that has one possible fix', async () => {
    assert.deepEqual(
      await translate(
        'The one from the new office was invited.',
        'Fata de la biroul nou a fost invitat.',
      ),
      { text: 'Fata de la biroul nou a fost invitată.', flags: [] },
    );
  });

  it('flags agreement that could be mended in two ways', async () => {
    assert.deepEqual(await translate('It is tired.', 'El este obosită.'), {
      text: 'El este obosită.',
      flags: ['agreement'],
    });
  });

  it('flags an invented word', async () => {
    const { flags } = await translate('The door creaks loudly.', 'Ușa crâcăiește tare.');
    assert.deepEqual(flags, ['spelling']);
  });

  it('leaves a raw translation alone', async () => {
    const answer = 'Fata este obosit și crâcăiește.';
    assert.deepEqual(await translate('The girl is tired and groans.', answer, true), {
      text: answer,
      flags: [],
    });
  });
});
