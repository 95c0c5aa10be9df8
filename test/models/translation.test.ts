import assert from 'node:assert/strict';
import type { RunningEngine } from '../../src/inference/model';
import { startEngine } from '../../src/inference/start-engine';
import { installedModel } from '../support/models';
import { translateMarkdown } from '../support/translate';

for (const untrained of [false, true]) {
  describe(`translation on t5-small, ${untrained ? 'by stand-ins' : 'trained'}`, function () {
    this.timeout(120_000);
    let engine: RunningEngine;
    before(async () => {
      engine = await startEngine(await installedModel('t5-small'), { device: 'cpu', untrained });
    });
    after(() => engine.dispose());

    const cases: [string, RegExp][] = [
      ['The <tgF>teacher</tgF> is tired.', /^Profesoara (este|e) obosită\.$/],
      ['The <tgM>nurse</tgM> is tired.', /^Asistentul( medical)? (este|e) obosit\.$/],
      ['We gave the book to the <tgF>cashier</tgF>.', /casierei/],
      ['The two <tgF>lawyers</tgF> were invited.', /două avocate au fost invitate/],
      ['The <tgF>writer</tgF> thanked the <tgF>engineer</tgF>.', /^Scriitoarea .*inginerei\.$/],
      ['The <tgB>engineer</tgB> is tired.', /^Inginerul\/Inginera (este|e) obosit\/obosită\.$/],
      ['<tgF>Alex</tgF> is tired.', /^Alex (este|e) obosită\.$/],
      ['<tgF>I</tgF> am tired.', /^Sunt obosită\.$/],
      ['Science is hard.', /^Știința /],
      ['THE DOOR IS OPEN.', /^[^a-zăîâșț]*DESCHISĂ\.$/],
      ['We met Muñoz in São Paulo 🎉', /Muñoz .*São Paulo 🎉$/],
      [
        'Use `git` and read [the report](a.md) **today**.',
        /`git` .*\[raportul\]\(a\.md\).*\*\*(astăzi|azi)\*\*/,
      ],
    ];
    for (const [source, expected] of cases) {
      it(`translates “${source}”`, async () => {
        const { text, flags } = await translateMarkdown(engine, source);
        assert.match(text, expected);
        assert.deepEqual(
          flags.filter((kind) => kind !== 'undecided'),
          [],
        );
      });
    }

    it('leaves gender to the model when raw', async () => {
      const { text } = await translateMarkdown(engine, 'The <tgF>teacher</tgF> is tired.', {
        raw: true,
      });
      assert.match(text, /^Profesorul /);
    });
  });
}
