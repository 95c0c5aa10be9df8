import assert from 'node:assert/strict';
import type { Gender } from '../../src/core/gender';
import type { EngineRequest } from '../../src/core/translation/engine';
import type { RunningEngine } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { installedModel } from '../support/models';
import { translateMarkdown } from '../support/translate';

describe('t5-small with its delta', function () {
  this.timeout(180_000);
  let engine: RunningEngine;
  before(async () => {
    engine = await startEngine(await installedModel('t5-small'), { device: 'cpu' });
  });
  after(() => engine.dispose());

  const translate = async (request: EngineRequest) =>
    (await engine.translate([request]))[0]?.text ?? '';
  const teacher = (gender: Gender, word?: string) => ({
    text: 'The teacher was tired.',
    tags: [{ start: 4, end: 11, gender, word }],
  });

  it('reads a tag by itself', async () => {
    assert.match(await translate(teacher('feminine')), /^Profesoara .*obosită\.$/);
    assert.match(await translate(teacher('masculine')), /^Profesorul .*obosit\.$/);
  });

  it('inflects the word that is given with the tag', async () => {
    assert.match(await translate(teacher('feminine', 'Educatoare')), /^Educatoarea /);
  });

  it('writes the capitals that T5 lacked', async () => {
    assert.match(await translate({ text: 'The country is large.' }), /^Țara /);
    assert.match(await translate({ text: 'I know.' }), /^Știu/);
  });

  it('keeps to the choices, and picks those that agree', async () => {
    const choices = [['Profesoara'], ['părea'], ['istovit', 'istovită'], ['azi.']];
    assert.equal(
      await translate({ ...teacher('feminine'), choices }),
      'Profesoara părea istovită azi.',
    );
  });

  it('changes nothing else with a gender', async () => {
    const source = (tag: string) =>
      `The <${tag}>lawyer</${tag}> read the long report and was worried.`;
    const [his, hers] = [
      (await translateMarkdown(engine, source('tgM'))).text,
      (await translateMarkdown(engine, source('tgF'))).text,
    ];
    assert.equal(hers, his.replace('Avocatul', 'Avocata').replace(/t\.$/, 'tă.'));
  });
});
