import assert from 'node:assert/strict';
import { scriptedEngine } from '../../support/scripted-engine';
import { translateMarkdown } from '../../support/translate';
import { translates } from './cases';

describe('translation: what must come through', () => {
  translates(
    'follows code that changes places',
    'Put `a` after `b`.',
    { 'Put X1 after X2.': 'După X2 puneți X1.' },
    'După `b` puneți `a`.',
  );
  translates(
    'keeps names that the model cannot read or would respell',
    'We saw Muñoz, Ateş and Лев Толстой.',
    { 'We saw X1, X2 and X3.': 'I-am văzut pe X1, X2 şi X3.' },
    'I-am văzut pe Muñoz, Ateş și Лев Толстой.',
    'undecided',
  );
  translates(
    'translates a common word with an accent, and restores one that is copied',
    'A naïve plan for jalapeño.',
    { 'A naive plan for jalapeno.': 'Un plan naiv pentru jalapeno.' },
    'Un plan naiv pentru jalapeño.',
  );
  translates(
    'does not take the text’s own X1 for a placeholder',
    'Drive an X1 to `b`.',
    { 'Drive an X1 to X2.': 'Conduceți un X1 la X2.' },
    'Conduceți un X1 la `b`.',
  );
  translates(
    'puts no decoration inside a kept word that opens with a mark',
    '"🚀#`a`" is new.',
    { '"X1" is new.': '"X1" este nou.' },
    '„🚀#`a`” este nou.',
  );
  translates(
    'tries another mark for a lost placeholder',
    'Then run `make` again.',
    {
      'Then run X1 again.': 'Apoi rulați din nou.',
      'Then run Z1 again.': 'Apoi rulați Z1 din nou.',
    },
    'Apoi rulați `make` din nou.',
  );
  translates(
    'puts back and flags a placeholder that is always lost',
    'Then run `make` again.',
    () => 'Apoi{Then} rulați{run} iar{again}.',
    'Apoi rulați `make` iar.',
    'markup',
  );
  translates(
    'takes out a second copy of a placeholder',
    'Then run `make` again.',
    () => 'Apoi rulați X1 X1 iar.',
    'Apoi rulați `make` iar.',
    'markup',
  );
  translates(
    'keeps emoji at the edges and beside their words',
    '🚀 A red car 👍, really! 🎉',
    { 'A red car, really!': 'O{A} mașină{car} roșie{red}, zău{really}!' },
    '🚀 O mașină roșie 👍, zău! 🎉',
  );
  translates(
    'lets no word cross a forced line break',
    'Warm regards,  \nthe whole shop',
    { 'Warm regards,': 'Cu drag,', 'the whole shop': 'Tot magazinul.' },
    'Cu drag,  \ntot magazinul',
  );

  translates(
    'keeps an acronym that the model spells out wrongly',
    'Read my PR.',
    { 'Read my PR.': 'Citiți publicitatea mea.', 'Read my Z1.': 'Citiți Z1 al meu.' },
    'Citiți PR al meu.',
  );
  translates(
    'lets an acronym be translated',
    'DNA in the UK.',
    () => 'ADN în Regatul Unit.',
    'ADN în Regatul Unit.',
  );

  it('never asks the model about text without words', async () => {
    const engine = scriptedEngine({});
    const source = '12.5 % → 🎉\n\n`code`\n\nПривет мир\n\n<https://example.com>\n';
    assert.equal((await translateMarkdown(engine, source)).text, source);
    assert.deepEqual(engine.calls, []);
  });
});

describe('translation: wrappers', () => {
  const car = { 'I like the red car.': 'Îmi{I} place{like} mașina{car} roșie{red}.' };
  translates(
    'follow their words',
    'I like the *red* [car](u).',
    car,
    'Îmi place [mașina](u) *roșie*.',
  );
  translates(
    'stay nested',
    'I like [the **red** car](u).',
    car,
    'Îmi place [mașina **roșie**](u).',
  );
  translates(
    'take in the whole sentence',
    '*I like the red car.*',
    car,
    '*Îmi place mașina roșie.*',
  );
  translates(
    'keep their own punctuation',
    '**Note:** it rains.',
    { 'Note: it rains.': 'Notă{Note}: plouă{rains}.' },
    '**Notă:** plouă.',
  );
  translates(
    'close a quotation that they open',
    'See [the "best" list](u) now.',
    () => 'Vedeți lista{list} "bună{best}" acum{now}.',
    'Vedeți [lista „bună”](u) acum.',
  );
  translates(
    'are rejoined across sentences',
    '**It rains. It snows.**',
    { 'It rains.': 'Plouă.', 'It snows.': 'Ninge.' },
    '**Plouă. Ninge.**',
  );
  translates(
    'stay with each of several adjacent images',
    'See [![a](1)](x)[![b](2)](y) now.',
    { 'See X1 now.': 'Vedeți X1 acum.' },
    'Vedeți [![a](1)](x)[![b](2)](y) acum.',
  );
  translates(
    'are translated apart when the target has too few words',
    '[It](a) [rains](b)',
    { 'It rains': 'Plouă{rains}', It: 'El', rains: 'plouă' },
    '[El](a) [plouă](b)',
    'markup',
  );
});

describe('translation: numbers', () => {
  const stays = (source: string, target: string) =>
    translates(`accepts “${target}”`, source, { [source]: target }, target);
  translates(
    'groups digits with full stops, whatever the model chose',
    'It cost 1,250.5 in 1998.',
    { 'It cost 1,250.5 in 1998.': 'A costat 1 250,5 în 1998.' },
    'A costat 1.250,5 în 1998.',
  );
  stays('Come at 5:30 pm.', 'Veniți la 17.30.');
  stays('Come at 10:00.', 'Veniți la ora 10.');
  stays('It has 2 doors.', 'Are două uși.');
  stays('In the 18th century.', 'În secolul al XVIII-lea.');
  stays('In the 1990s.', "În anii '90.");
  translates(
    'localises a copied thousands separator',
    'It has 1,500 rooms.',
    { 'It has 1,500 rooms.': 'Are 1,500 de camere.' },
    'Are 1.500 de camere.',
  );
  translates(
    'hides a number that the model changes',
    'It has 4817 rooms.',
    { 'It has 4817 rooms.': 'Are 4871 de camere.', 'It has Z1 rooms.': 'Are Z1 camere.' },
    'Are 4817 camere.',
  );
  translates(
    'overwrites and flags a value that stays changed',
    'It is 3.5 km away.',
    () => 'Este la 35 km.',
    'Este la 3.5 km.',
    'incomplete',
  );
  translates(
    'does not take 25.000 for 25',
    'It has 25 rooms.',
    () => 'Are 25.000 de camere.',
    'Are 25 de camere.',
    'incomplete',
  );
});

describe('translation: letters and marks', () => {
  translates(
    'translates capitals and leaves acronyms',
    'DO NOT CALL THE API.',
    { 'Do not call the API.': 'Nu apelaţi API-ul.' },
    'NU APELAȚI API-UL.',
  );
  translates(
    'keeps one word in capitals',
    'It is VERY far from NASA.',
    { 'It is very far from NASA.': 'Este foarte{very} departe{far} de NASA.' },
    'Este FOARTE departe de NASA.',
  );
  translates(
    'gives a heading no full stop',
    '# Using Docker On Windows',
    { 'Using Docker on Windows': 'Utilizarea Docker pe Windows.' },
    '# Utilizarea Docker pe Windows',
  );
  translates(
    'writes the capitals that the model lacks',
    'Science and the land.',
    () => '\uFFFDtiinţa şi \uFFFDara.',
    'Știința și Țara.',
  );
  translates(
    'writes Romanian quotes',
    'It says “don’t go” here.',
    { 'It says "don\'t go" here.': 'Scrie "nu plecaţi" aici.' },
    'Scrie „nu plecați” aici.',
  );
  translates(
    'keeps a quotation that spans sentences',
    '“It rains. It snows.”',
    { 'It rains.': 'Plouă.', 'It snows.': 'Ninge.' },
    '„Plouă. Ninge.”',
  );
});
