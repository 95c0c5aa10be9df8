import assert from 'node:assert/strict';
import fc from 'fast-check';
import { changesOf, readCases } from '../../../../evaluation/hindi/cases';
import { regendered } from '../../../../evaluation/hindi/regender';
import { splice } from '../../../../src/core/text/span';
import { hindi, rowsOf } from './support';

describe('Hindi regendering', () => {
  for (const line of readCases('dev')) {
    it(line, () => {
      for (const { given, party, gender, wanted } of changesOf(line)) {
        assert.equal(regendered(given, party, gender), wanted);
      }
    });
  }

  describe('keeps the spelling', () => {
    const rows = rowsOf(`
      मैं गया और रुपये लाया, इसलिये तुम आये। => मैं गयी और रुपये लायी, इसलिये तुम आये।
      मैं खड\u093Cा था। => मैं खड\u093Cी थी।
      मैं ख\u095Cा था। => मैं ख\u095Cी थी।
      मैं अच्\u200Dछा हूँ। => मैं अच्\u200Dछी हूँ।
      मैं पहुन्चूंगा। => मैं पहुन्चूंगी।
      मैं कर सकता/सकती हूँ। => मैं कर सकता/सकती हूँ।`);
    for (const [given = '', wanted] of rows) {
      it(given, () => assert.equal(regendered(given, 'speaker', 'feminine'), wanted));
    }
  });

  it('reads feminines that are one of several right forms', () => {
    assert.equal(regendered('मैं थोड़ी परेशान थी।', 'speaker', 'masculine'), 'मैं थोड़ा परेशान था।');
    assert.equal(regendered('तुम कल आयी थी?', 'addressee', 'masculine'), 'तुम कल आये थे?');
    assert.equal(regendered('आप क्या चाहतीं हैं?', 'addressee', 'masculine'), 'आप क्या चाहते हैं?');
    assert.equal(regendered('मैं अध्यक्षा हूँ।', 'speaker', 'masculine'), 'मैं अध्यक्ष हूँ।');
  });

  it('tells several addressees from one', () => {
    const text = 'आप लोग कब आएँगे?';
    assert.equal(regendered(text, 'addressee', 'feminine'), text);
    assert.equal(regendered(text, 'addressees', 'feminine'), 'आप लोग कब आएँगी?');
  });

  it('gives ascending edits inside any jumble of words', () => {
    const words = readCases('dev').flatMap((line) => changesOf(line)[0]?.given.split(' ') ?? []);
    const texts = fc.array(fc.constantFrom(...words, '\uFFFC', '-'), { maxLength: 30 });
    const property = fc.property(texts, (some) => {
      const text = some.join(' ');
      for (const { flip } of hindi.proofreader.readVoices(text)) {
        assert.ok(flip.every((edit, at) => edit.start >= (flip[at - 1]?.end ?? 0)));
        assert.equal(splice(text, flip).split('\uFFFC').length, text.split('\uFFFC').length);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('Hindi forms of address', () => {
  const hold = (text: string, form: 'formal' | 'informal') => {
    const addressing = { form, several: false, hasYou: true, states: true, commands: false };
    return splice(text, hindi.voicing.address(text, addressing).edits);
  };
  const rows = rowsOf(`
    आप कहाँ रहते हैं? | तुम कहाँ रहते हो?
    आप कल आएँगी? | तुम कल आओगी?
    आप क्या लेंगे? | तुम क्या लोगे?
    आप थक गए होंगे। | तुम थक गए होगे।
    आपका भाई आपको बुला रहा है। | तुम्हारा भाई तुम्हें बुला रहा है।
    यह किताब पढ़िए और मुझे दीजिए। | यह किताब पढ़ो और मुझे दो।
    इंतज़ार कीजिए, बच्चे आ रहे हैं। | इंतज़ार करो, बच्चे आ रहे हैं।
    आप चाहें तो जा सकती हैं। | तुम चाहो तो जा सकती हो।
    आपने क्या खाया? | तुमने क्या खाया?
    दरवाज़े अपने आप खुलते हैं। | दरवाज़े अपने आप खुलते हैं।
    हम आएँ तो वे भी आएँगे। | हम आएँ तो वे भी आएँगे।`);
  for (const [formal = '', informal = ''] of rows) {
    it(formal, () => {
      assert.equal(hold(formal, 'informal'), informal);
      assert.equal(hold(informal, 'formal'), formal);
      assert.equal(hold(formal, 'formal'), formal);
      assert.equal(hold(informal, 'informal'), informal);
    });
  }

  it('raises तू to आप, and otherwise leaves it', () => {
    assert.equal(hold('तू अकेला क्यों बैठा है?', 'formal'), 'आप अकेले क्यों बैठे हैं?');
    assert.equal(hold('तू कहाँ थी?', 'formal'), 'आप कहाँ थीं?');
    assert.equal(hold('तू कहाँ थी?', 'informal'), 'तू कहाँ थी?');
  });

  it('joins a postposition that was written apart', () => {
    assert.equal(hold('आप का नाम क्या है?', 'informal'), 'तुम्हारा नाम क्या है?');
  });
});
