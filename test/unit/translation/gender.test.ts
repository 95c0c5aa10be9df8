import assert from 'node:assert/strict';
import { scriptedEngine } from '../../support/scripted-engine';
import { translateMarkdown } from '../../support/translate';
import { translates } from './cases';

const TIRED = {
  'The teacher is tired.': 'Profesorul{teacher} este obosit.',
  'The actress is tired.': 'Actriţa{actress} este obosită.',
};

describe('translation: roles', () => {
  translates(
    'obeys a feminine tag',
    'The <tgF>teacher</tgF> is tired.',
    TIRED,
    'Profesoara este obosită.',
  );
  translates(
    'uses the default form and flags an open question',
    'The teacher is tired.',
    {
      'The teacher is tired.': 'Profesoara{teacher} este obosită.',
      'The engineer is tired.': 'Inginerul{engineer} este obosit.',
    },
    'Profesorul este obosit.',
    'undecided',
  );
  translates(
    'reads the case from the article',
    'Give it to a <tgF>teacher</tgF>.',
    {
      'Give it to a teacher.': 'Dați-l unui profesor{teacher}.',
      'Give it to an actress.': 'Dați-l unei actriţe{actress}.',
    },
    'Dați-l unei profesoare.',
  );
  translates(
    'declines an adjective that precedes the noun',
    'Give it to a young <tgF>lawyer</tgF>.',
    {
      'Give it to a young lawyer.': 'Dați-l unui tânăr avocat{lawyer}.',
      'Give it to a young actress.': 'Dați-l unei tinere actriţe{actress}.',
    },
    'Dați-l unei tinere avocate.',
  );
  translates(
    'reads the case from an adjective with the article',
    'Give it to the gifted <tgF>lawyer</tgF>.',
    {
      'Give it to the gifted lawyer.': 'Dați-l talentatului avocat{lawyer}.',
      'Give it to the gifted actress.': 'Dați-l talentatei actriţe{actress}.',
    },
    'Dați-l talentatei avocate.',
  );
  translates(
    'declines a possessive of several words',
    "The <tgF>construction worker</tgF>'s hat fell.",
    {
      "The construction worker's hat fell.": 'A căzut casca muncitorului{worker}.',
      "The actress's hat fell.": 'A căzut casca actriţei{actress}.',
    },
    'A căzut casca muncitoarei în construcții.',
  );
  translates(
    'mends a numeral that the model left masculine',
    'Two <tgF>lawyers</tgF> came.',
    {
      'Two lawyers came.': 'Doi avocaţi{lawyers} au venit.',
      'Two actresses came.': 'Doi actriţe{actresses} au venit.',
    },
    'Două avocate au venit.',
  );
  translates(
    'gives each person a stand-in of their own',
    'The <tgF>teacher</tgF> saw the <tgF>lawyer</tgF>.',
    {
      'The teacher saw the lawyer.': 'Profesorul{teacher} l-a văzut pe avocat{lawyer}.',
      'The actress saw the woman.': 'Actriţa{actress} a văzut-o pe femeie{woman}.',
    },
    'Profesoara a văzut-o pe avocată.',
  );
  translates(
    'tries another stand-in when one is lost',
    'The <tgF>teacher</tgF> is tired.',
    {
      ...TIRED,
      'The actress is tired.': 'Actorul este obosit.',
      'The woman is tired.': 'Femeia este obosită.',
    },
    'Profesoara este obosită.',
  );
  translates(
    'keeps a stand-in from colouring other words',
    'The <tgF>teacher</tgF> played well.',
    {
      'The teacher played well.': 'Profesorul{teacher} a cântat bine.',
      'The actress played well.': 'Actriţa{actress} a interpretat bine.',
    },
    'Profesoara a cântat bine.',
  );
  translates(
    'takes far agreement from the stand-in',
    'The <tgF>teacher</tgF> who came late is tired.',
    {
      'The teacher who came late is tired.': 'Profesorul{teacher} care a întârziat e obosit.',
      'The actress who came late is tired.': 'Actriţa{actress} care a întârziat e obosită.',
    },
    'Profesoara care a întârziat e obosită.',
  );
  translates(
    'takes the agreement and leaves the colouring',
    'The <tgF>author</tgF> of the report, once poor, was elected.',
    {
      'The author of the report, once poor, was elected.':
        'Autorul{author} raportului, cândva sărac, a fost ales.',
      'The actress of the report, once poor, was elected.':
        'Actriţa{actress} filmului, cândva săracă, a fost aleasă.',
    },
    'Autoarea raportului, cândva săracă, a fost aleasă.',
  );
  translates(
    'takes no agreement that belongs to a changed noun',
    'The <tgF>author</tgF> says the report is good.',
    {
      'The author says the report is good.': 'Autorul{author} spune că raportul este bun.',
      'The actress says the report is good.': 'Actriţa{actress} spune că relatarea este bună.',
    },
    'Autoarea spune că relatarea este bună.',
  );
  translates(
    'reports a tag that no stand-in could carry, and shows no stand-in',
    'The <tgF>teacher</tgF> left.',
    (text) => (text.includes('teacher') ? 'Profesorul{teacher} a plecat.' : 'Actriia a plecat.'),
    'Profesoara a plecat.',
    'gender-not-honoured',
  );
  translates(
    'gives a disputed feminine its title',
    'We wrote to the <tgF>minister</tgF>.',
    {
      'We wrote to the minister.': 'I-am scris ministrului{minister}.',
      'We wrote to the actress.': 'I-am scris actriţei{actress}.',
    },
    'I-am scris doamnei ministru.',
  );
  translates(
    'leaves the title off a predicate',
    'She is a <tgF>minister</tgF>.',
    { 'She is a minister.': 'Ea este ministru{minister}.' },
    'Ea este ministru.',
  );
  translates(
    'leaves a noun of fixed gender',
    'The <tgM>victim</tgM> is tired.',
    { 'The victim is tired.': 'Victima{victim} este obosită.' },
    'Victima este obosită.',
  );
  translates(
    'reports a trade that has only a woman’s noun',
    'The <tgM>babysitter</tgM> left.',
    () => 'Bona{babysitter} a plecat.',
    'Bona a plecat.',
    'gender-not-honoured',
  );
  translates(
    'mends the pronoun that announces a man',
    'She hired the <tgM>lawyer</tgM>.',
    () => 'Ea a angajat-o pe avocat{lawyer}.',
    'Ea l-a angajat pe avocat.',
  );
  translates(
    'brings back an untagged trade that the model garbled',
    'The baker left.',
    { 'The baker left.': 'Biroarea{baker} a plecat.', 'The engineer left.': 'Inginerul a plecat.' },
    'Brutarul a plecat.',
    'undecided',
  );
  translates(
    'keeps another person’s pronoun that the stand-in left out',
    'The <tgF>teacher</tgF> saw the <tgM>lawyer</tgM>.',
    {
      'The teacher saw the lawyer.': 'Profesorul{teacher} l-a văzut pe avocat{lawyer}.',
      'The actress saw the lawyer.': 'Actriţa{actress} a văzut avocatul{lawyer}.',
    },
    'Profesoara l-a văzut pe avocat.',
  );
  translates(
    'derives the feminine of a word outside the lexicon',
    'The <tgF>zorbist</tgF> is tired.',
    { ...TIRED, 'The zorbist is tired.': 'Zorbistul{zorbist} este obosit.' },
    'Zorbista este obosită.',
    'spelling',
  );
  translates(
    'makes a mixed group masculine',
    'The <tgM>lawyer</tgM> and the <tgF>teacher</tgF> are tired.',
    () => 'Avocatul{lawyer} şi profesoara{teacher} sunt obosite.',
    'Avocatul și profesoara sunt obosiți.',
  );
  translates(
    'leaves a word that is part of a name',
    'We watch Big Brother.',
    () => 'Urmărim Big Brother.',
    'Urmărim Big Brother.',
  );

  it('asks once when the plain translation is right or only misspelt', async () => {
    const engine = scriptedEngine({
      ...TIRED,
      'The librarian left.': 'Librarianul{librarian} a plecat.',
    });
    const source = 'The <tgM>teacher</tgM> is tired.\n\nThe <tgM>librarian</tgM> left.';
    const { text } = await translateMarkdown(engine, source);
    assert.equal(text, 'Profesorul este obosit.\n\nBibliotecarul a plecat.');
    assert.equal(engine.calls.length, 1);
  });

  it('forces no role on an untagged word that the model read as a thing', async () => {
    const engine = scriptedEngine(() => 'Driverul{driver} a răspuns.');
    assert.equal(
      (await translateMarkdown(engine, 'The driver replied.')).text,
      'Driverul a răspuns.',
    );
  });

  for (const [source, written, expected] of [
    ['The clerk replied.', 'Clericul{clerk}', 'Funcționarul'],
    ['The janitor replied.', 'Janitorul{janitor}', 'Îngrijitorul'],
    ['The judge replied.', 'Judecatorul{judge}', 'Judecătorul'],
  ] as const) {
    it(`replaces the untagged “${written}”, which is no other sense`, async () => {
      const { text } = await translateMarkdown(
        scriptedEngine(() => `${written} a răspuns.`),
        source,
      );
      assert.equal(text, `${expected} a răspuns.`);
    });
  }

  it('says where each person stands', async () => {
    const { people } = await translateMarkdown(
      scriptedEngine(TIRED),
      '“The <tgF>teacher</tgF> is tired.” 🎉',
    );
    assert.deepEqual(people, ['Profesoara:feminine']);
  });

  it('follows the setting for disputed feminines', async () => {
    const engine = scriptedEngine({
      ...TIRED,
      'The minister is tired.': 'Ministrul{minister} este obosit.',
    });
    const { text } = await translateMarkdown(engine, 'The <tgF>minister</tgF> is tired.', {
      romanian: { disputedFeminine: 'suffix', roles: [] },
    });
    assert.equal(text, 'Ministra este obosită.');
  });

  it('ignores tags when raw', async () => {
    const result = await translateMarkdown(
      scriptedEngine(TIRED),
      'The <tgF>teacher</tgF> is tired.',
      { raw: true },
    );
    assert.deepEqual(result, { text: 'Profesorul este obosit.', flags: [], people: [] });
  });
});

describe('translation: names', () => {
  translates(
    'makes words agree with a tagged name',
    'They chose <tgF>Alex</tgF>, who is tired.',
    {
      'They chose Alex, who is tired.': 'L-au ales pe Alex, care e obosit.',
      'They chose Susan, who is tired.': 'L-au ales pe Susan, care e obosită.',
    },
    'Au ales-o pe Alex, care e obosită.',
  );
  translates(
    'declines a woman’s name',
    "It is Ioana's book.",
    (text) => `Este cartea lui ${text.includes('Ioana') ? 'Ioana' : 'Susan'}.`,
    'Este cartea Ioanei.',
  );
  translates(
    'keeps a name that the model translates',
    'We saw Peter.',
    { 'We saw Peter.': 'L-am văzut pe Petru.', 'We saw Robert.': 'L-am văzut pe Robert.' },
    'L-am văzut pe Peter.',
  );
  translates(
    'makes a role before the name agree',
    'Professor <tgF>Chen</tgF> left.',
    {
      'Professor Chen left.': 'Profesorul{Professor} Chen a plecat.',
      'Actress Susan left.': 'Actriţa Susan a plecat.',
    },
    'Profesoara Chen a plecat.',
  );
});

describe('translation: I, we and you', () => {
  translates(
    'knows a masculine vocative, and that “you” is the one addressed',
    'You are not alone, <tgF>friend</tgF>.',
    (text) =>
      text.includes('friend')
        ? 'Nu sunteţi singuri, prietene{friend}.'
        : 'Nu sunteţi singuri, actriţă.',
    'Nu sunteți singură, prietenă.',
  );
  translates(
    'does not take a third person for “you”',
    'You are tired of the <tgF>teacher</tgF>.',
    () => 'Sunteţi obosit de profesoară{teacher}.',
    'Sunteți obosit de profesoară.',
  );
  translates(
    'drops the frame that steers the speaker',
    '<tgF>I</tgF> went home alone.',
    {
      'I went home alone.': 'Am mers acasă singur.',
      'As a woman, I went home alone.': 'Ca femeie, am mers acasă singură.',
    },
    'Am mers acasă singură.',
  );
  translates(
    'inflects what the model would not',
    '<tgF>We</tgF> are very tired and proud.',
    () => 'Suntem foarte obosiţi şi mândri.',
    'Suntem foarte obosite și mândre.',
  );
  translates(
    'binds only the tagged participant',
    'I am sure that <tgF>you</tgF> are tired.',
    () => 'Sunt sigur că sunteţi obosit.',
    'Sunt sigur că sunteți obosită.',
  );
  translates(
    'leaves things that share the verb',
    '<tgF>I</tgF> think you know the books are sold.',
    () => 'Cred că știți că romanele sunt vândute.',
    'Cred că știți că romanele sunt vândute.',
  );
  translates(
    'reports a word that it cannot inflect',
    '<tgF>We</tgF> know that <tgF>I</tgF> am zorbos, you see.',
    () => 'Știm că sunt zorbos, vedeți.',
    'Știm că sunt zorbos, vedeți.',
    'gender-not-honoured',
  );
});

describe('translation: both forms', () => {
  translates(
    'doubles each word that agrees',
    'The <tgB>teacher</tgB> is tired.',
    TIRED,
    'Profesorul/Profesoara este obosit/obosită.',
  );
  translates(
    'keeps a pronoun with its verb',
    'They saw the <tgB>lawyer</tgB>.',
    {
      'They saw the lawyer.': 'Ei l-au văzut pe avocat{lawyer}.',
      'They saw the actress.': 'Ei au văzut-o pe actriţă{actress}.',
    },
    'Ei l-au văzut/au văzut-o pe avocat/avocată.',
  );
  translates(
    'holds when the twins are worded differently',
    'We seek a <tgB>lawyer</tgB>.',
    {
      'We seek a lawyer.': 'Suntem în căutarea unui avocat{lawyer}.',
      'We seek an actress.': 'Căutăm o actriţă{actress}.',
    },
    'Suntem în căutarea unui/unei avocat/avocate.',
  );
});
