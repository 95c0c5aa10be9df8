import assert from 'node:assert/strict';
import { layerVoices, type Voices } from '../../../src/core/voices/voices';
import { scriptedEngine } from '../../support/scripted-engine';
import { analyseVoices, translateVoiced } from './voices-support';

const translate = (source: string, answer: string, voices: Voices) =>
  translateVoiced(
    scriptedEngine(() => answer),
    source,
    voices,
  );

/** Each row is `English | the model's answer | the result`; with no result, nothing may change. */
function rewrites(voices: Voices, rows: string): void {
  for (const row of rows.trim().split('\n')) {
    const [source = '', answer = '', expected = answer] = row.trim().split(' | ');
    it(`${JSON.stringify(voices)}: ${source}`, async () => {
      assert.equal((await translate(source, answer, voices)).text, expected);
    });
  }
}

describe('voices: gender', () => {
  rewrites(
    { speaker: 'feminine' },
    `I am tired and sad. | Sunt obosit și trist. | Sunt obosită și tristă.
     I was not worried at all. | Nu am fost deloc îngrijorat. | Nu am fost deloc îngrijorată.
     I feel strong. | Mă simt puternic. | Mă simt puternică.
     I feel great. | Mă simt minunat.
     I left alone. | Am plecat singur. | Am plecat singură.
     I know that he left alone. | Știu că a plecat singur.
     I was the first to leave. | Am fost primul care a plecat. | Am fost prima care a plecat.
     I am responsible for it. | Sunt responsabil pentru asta. | Sunt responsabilă pentru asta.
     I stayed to be polite. | Am rămas pentru a fi politicos. | Am rămas pentru a fi politicoasă.
     I sent it to be signed. | Am trimis actul pentru a fi semnat.
     I am sure that you are tired. | Sunt sigur că ești obosit. | Sunt sigură că ești obosit.
     I am sure the parcel is lost. | Sunt sigur că pachetul e pierdut. | Sunt sigură că pachetul e pierdut.
     I want to be a researcher. | Vreau să fiu cercetătoare.
     I would have left. | Aș fi plecat.
     We were tired, I think. | Am fost obosiți, cred.
     <tgM>I</tgM> am tired. | Sunt obosit.
     "I am tired," he said. | „Sunt obosit”, a spus el.
     I was sad when he said "I am tired". | Eram trist când a spus „sunt obosit”. | Eram tristă când a spus „sunt obosit”.
     > I am tired. | Sunt obosit. | > Sunt obosit.
     **I am tired.** | Sunt obosit. | **Sunt obosită.**`,
  );
  rewrites({ speaker: 'masculine' }, 'I am tired. | Sunt obosită. | Sunt obosit.');
  rewrites(
    { addressee: 'feminine' },
    `I am sure that you are tired. | Sunt sigur că ești obosit. | Sunt sigur că ești obosită.
     Are you tired? | Sunteți obosiți? | Sunteți obosită?
     Be careful. | Fii atent. | Fii atentă.
     You and Tom are invited. | Tu și Tom sunteți invitați.
     You are a <tgM>teacher</tgM> and you are tired. | Ești profesor și ești obosit.
     It is good to be happy. | E bine să fii fericit.
     You are all tired. | Sunteți toți obosiți.`,
  );
  rewrites({ we: 'feminine' }, 'We are tired. | Suntem obosiți. | Suntem obosite.');
  rewrites({ addressees: 'feminine' }, 'You are tired. | Sunteți obosit. | Sunteți obosite.');

  it('leaves a quotation alone through all its sentences', async () => {
    const engine = scriptedEngine((text) => (text.includes('tired') ? 'Sunt obosit.' : 'Gata.'));
    const source = '"Stop it. I am tired. That is all." I am tired.';
    const { text } = await translateVoiced(engine, source, { speaker: 'feminine' });
    assert.match(text, /Sunt obosit\. .* Sunt obosită\.$/);
  });

  it('flags what it would change where the model lost the quotation marks', async () => {
    const answer = 'Eram trist când a spus sunt obosit.';
    const source = 'I was sad when he said "I am tired".';
    const { text, flags } = await translate(source, answer, { speaker: 'feminine' });
    assert.deepEqual([text, flags.includes('gender-not-honoured')], [answer, true]);
  });

  it('asks the model nothing more', async () => {
    const calls = async (voices: Voices) => {
      const engine = scriptedEngine(() => 'Sunt sigur că ești obosit.');
      await translateVoiced(engine, 'I am sure that you are tired.', voices);
      return engine.calls;
    };
    const all = { speaker: 'feminine', addressee: 'feminine', address: 'formal' } as const;
    assert.deepEqual(await calls(all), await calls({}));
  });

  it('names an unset party only where the words depend on it', async () => {
    const unset = async (source: string, answer: string, voices: Voices = {}) =>
      (await translate(source, answer, voices)).unset;
    const both = ['I am sure that you are tired.', 'Sunt sigur că ești obosit.'] as const;
    assert.deepEqual(await unset(...both), ['speaker', 'addressee']);
    assert.deepEqual(await unset(...both, { speaker: 'masculine' }), ['addressee']);
    assert.deepEqual(await unset('I saw you.', 'Te-am văzut.'), []);
    assert.deepEqual(await unset('<tgM>I</tgM> am tired.', 'Sunt obosit.'), []);
  });

  it('takes each voice from the first layer that sets it', () => {
    assert.deepEqual(
      layerVoices({ speaker: 'feminine', we: 'unset' }, { speaker: 'masculine', we: 'masculine' }),
      { speaker: 'feminine', we: 'masculine' },
    );
  });
});

describe('voices: roles', () => {
  const voices = { speaker: 'feminine', addressee: 'masculine', we: 'feminine' } as const;
  const cases = {
    'I am a teacher.': 'feminine',
    'As a teacher, I know.': 'feminine',
    'We are teachers.': 'feminine',
    'You are a good teacher.': 'masculine',
    'Dear customer,': 'masculine',
    'I am a <tgM>teacher</tgM>.': 'masculine',
    'I am a father.': 'masculine',
    'I met a teacher.': 'open',
    '"I am a teacher."': 'open',
  };
  for (const [source, expected] of Object.entries(cases)) {
    it(`${source} is ${expected}`, () => {
      const [mention] = analyseVoices(source, voices).analysis.mentions;
      assert.equal(mention?.sure ? mention.gender : mention && 'open', expected);
    });
  }
});

describe('voices: form of address', () => {
  const pairs = `You can change your password. | Vă puteți schimba parola. | Îți poți schimba parola.
    Open the file and save it. | Deschideți fișierul și salvați-l. | Deschide fișierul și salvează-l.
    Do not forget your keys. | Nu uitați cheile dumneavoastră. | Nu uita cheile tale.
    Do you want me to help you? | Vreți să vă ajut? | Vrei să te ajut?
    I sent you the letter. | V-am trimis scrisoarea. | Ți-am trimis scrisoarea.
    I saw you yesterday. | V-am văzut ieri. | Te-am văzut ieri.
    Why did you leave? | De ce ați plecat? | De ce ai plecat?
    If you work late, go home. | Dacă lucrați târziu, mergeți acasă. | Dacă lucrezi târziu, mergi acasă.
    Sign in to your account. | Conectați-vă la contul dumneavoastră. | Conectează-te la contul tău.
    This is for you. | Este pentru dumneavoastră. | Este pentru tine.
    You have a good builder. | Aveți un constructor bun. | Ai un constructor bun.
    You have two messages. | Aveți două mesaje. | Ai două mesaje.
    You will get your answer. | Veți primi răspunsul dumneavoastră. | Vei primi răspunsul tău.`;
  rewrites({ address: 'informal' }, pairs);
  rewrites({ address: 'formal' }, pairs.replace(/ \| (.*) \| (.*)/g, ' | $2 | $1'));
  rewrites(
    { address: 'informal' },
    `Be careful. | Fiți atenți. | Fii atent.
     Your guests are tired and upset. | Oaspeții dvs. sunt obosiți și supărați. | Oaspeții tăi sunt obosiți și supărați.
     Help yourselves, this is for you. | Serviți-vă, e pentru dumneavoastră. | Serviți-vă, e pentru voi.
     Which bed do you want? | Ce pat doriți? | Ce pat dorești?
     Your men were invited. | Oamenii au fost invitați.
     To continue, press Enter. | Pentru a continua, apăsați Enter. | Pentru a continua, apasă Enter.
     The boys, tired of it, left. | Băieții, obosiți de asta, au plecat.
     You and Tom are late. | Tu și Tom ați întârziat.
     The men were invited. | Bărbații au fost invitați.
     Press "Save your work". | Apăsați „Salvați lucrarea”. | Apasă „Salvați lucrarea”.`,
  );
  rewrites(
    { address: 'formal' },
    `You may meet Tom. | Poate te întâlnești cu Tom. | Poate vă întâlniți cu Tom.
     You have two sons. | Ai doi fii. | Aveți doi fii.
     I will read the stories. | Voi citi poveștile.
     They are friends of mine. | Sunt prieteni ai mei.
     She opens the door. | Deschide ușa.`,
  );
  rewrites({}, 'If you are there, go home. | Dacă ești acolo, mergeți acasă.');

  it('flags a verb that it cannot conjugate', async () => {
    const { flags } = await translate('You must zorb.', 'Trebuie să zorbificați.', {
      address: 'informal',
    });
    assert.ok(flags.includes('address'));
  });
});
