import assert from 'node:assert/strict';
import type { Engine, EngineRequest } from '../../../../src/core/translation/engine';
import { scriptedEngine } from '../../../support/scripted-engine';
import { rowsOf, translate } from './support';

describe('translating into Hindi', () => {
  it('keeps a translation that is right, and asks once', async () => {
    const engine = scriptedEngine({ 'The teacher came.': 'अध्यापिका आई।' });
    const result = await translate(engine, 'The [F:teacher] came.');
    assert.deepEqual(result, { text: 'अध्यापिका आई।', flags: [], people: ['अध्यापिका:feminine'] });
    assert.equal(engine.calls.length, 1);
  });

  it("steers by a stand-in, and puts the model's own noun in its case", async () => {
    const engine = scriptedEngine({
      'I called the teachers, but nobody came.': 'मैंने अध्यापकों को बुलाया, पर कोई नहीं आया।',
      'I called the women, but nobody came.': 'मैंने महिलाओं को बुलाया, पर कोई नहीं आई।',
    });
    const { text } = await translate(engine, 'I called the [F:teachers], but nobody came.');
    assert.equal(text, 'मैंने अध्यापिकाओं को बुलाया, पर कोई नहीं आई।');
  });

  it('spells a role that the model does not know, and mends what the stand-in missed', async () => {
    const engine = scriptedEngine({
      'An announcer came.': 'एक घोषणाकार आया।',
      'A woman came.': 'एक औरत आया।',
    });
    assert.equal((await translate(engine, 'An [F:announcer] came.')).text, 'एक उद्घोषिका आई।');
  });

  it('mends by rule when no stand-in survives', async () => {
    const engine = scriptedEngine(() => 'मेरा डॉक्टर कल आएगा।');
    const result = await translate(engine, 'My [F:doctor] will come tomorrow.');
    assert.deepEqual([result.text, result.flags], ['मेरी डॉक्टर कल आएगी।', []]);
  });

  it('flags a person whom it cannot find', async () => {
    const result = await translate(
      scriptedEngine(() => 'कोई कल आएगा।'),
      'My [F:doctor] will come.',
    );
    assert.deepEqual([result.text, result.flags], ['कोई कल आएगा।', ['gender-not-honoured']]);
  });

  it('tells a chat model the genders once, and mends its reply', async () => {
    const scripted = scriptedEngine(() => 'गायक घर गया।');
    const requests: EngineRequest[] = [];
    const engine: Engine = {
      ...scripted,
      readsTags: true,
      translate: (asked) => (requests.push(...asked), scripted.translate(asked)),
    };
    assert.equal((await translate(engine, 'The [F:singer] went home.')).text, 'गायिका घर गई।');
    assert.deepEqual(
      requests.map(({ tags }) => tags),
      [[{ start: 4, end: 10, gender: 'feminine', word: 'गायिका' }]],
    );
  });

  it('gives the voices their genders and the form of address', async () => {
    const engine = scriptedEngine(() => 'मैं जानता हूँ कि तुम आओगे।');
    const voices = { speaker: 'feminine', addressee: 'feminine', address: 'formal' } as const;
    assert.equal(
      (await translate(engine, 'I know that you will come.', voices)).text,
      'मैं जानती हूँ कि आप आएँगी।',
    );
  });

  const rows = rowsOf(`
    The [B:singer] came. | गायक आया। => गायक/गायिका आया/आई।
    [B:I] am going. | मैं जा रहा हूँ। => मैं जा रहा/रही हूँ।
    She lives here. | वह यहाँ रहता है. => वह यहाँ रहती है।
    Is it ready? | क्या यह तैयार है। => क्या यह तैयार है?
    # Getting started | शुरुआत करना। => शुरुआत करना
    NASA and the BBC agree. | नासा और बीबीसी सहमत हैं। => नासा और बीबीसी सहमत हैं।
    It costs 100,000 rupees. | इसकी कीमत एक लाख रुपये है। => इसकी कीमत एक लाख रुपये है।
    It has 25 rooms and 2 doors. | इसमें २५ कमरे और दो दरवाज़े हैं। => इसमें २५ कमरे और दो दरवाज़े हैं।`);
  for (const [english = '', answer = '', wanted] of rows) {
    it(`finishes ${english}`, async () => {
      const { text, flags } = await translate(
        scriptedEngine(() => answer),
        english,
      );
      assert.deepEqual([text, flags], [wanted, []]);
    });
  }

  it('does not let the model guess an unknown gender', async () => {
    const result = await translate(
      scriptedEngine(() => 'सचिव घर गई।'),
      'The secretary went home.',
    );
    assert.deepEqual([result.text, result.flags], ['सचिव घर गया।', ['undecided']]);
  });

  it('flags an answer in another language', async () => {
    const { flags } = await translate(
      scriptedEngine(() => 'Cerul este albastru.'),
      'The sky is blue.',
    );
    assert.deepEqual(flags, ['untranslated']);
  });
});
