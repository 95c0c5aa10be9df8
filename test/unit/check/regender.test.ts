import assert from 'node:assert/strict';
import { regendered, rowsOf } from './support';

describe('regender: Romanian', () => {
  const SENTENCES = {
    speaker: `
      Sunt obosit. => Sunt obosită.
      Am fost invitat, dar nu sunt sigur că ești pregătit. => Am fost invitată, dar nu sunt sigură că ești pregătit.
      Sunt un profesor bun. => Sunt o profesoară bună.
      Lucrez ca vânzător. => Lucrez ca vânzătoare.
      Am ajuns acasă ud și flămând. => Am ajuns acasă udă și flămândă.
      Obosit, m-am culcat devreme. => Obosită, m-am culcat devreme.
      Vreau să fiu primul. => Vreau să fiu prima.
      Am montat dulapul singur. => Am montat dulapul singură.
      Vestea m-a făcut fericit. => Vestea m-a făcut fericită.
      Aș fi încântat să vin. => Aș fi încântată să vin.
      Sunt un cititor pasionat și un bun ascultător. => Sunt o cititoare pasionată și o bună ascultătoare.
      Am fost angajat ca vânzător. => Am fost angajată ca vânzătoare.
      Ca fost student al facultății, mă simt onorat. => Ca fostă studentă a facultății, mă simt onorată.
      Nefiind sigur, am întrebat. => Nefiind sigură, am întrebat.
      Voiam să mă fac profesor. => Voiam să mă fac profesoară.
      Sunt alergic la nuci și intolerant la lactoză. => Sunt alergică la nuci și intolerantă la lactoză.
      Sunt pur și simplu uimit. => Sunt pur și simplu uimită.
      Aș fi mai liniștit. => Aș fi mai liniștită.
      Subsemnatul, născut la Iași, declar că sunt căsătorit. => Subsemnata, născută la Iași, declar că sunt căsătorită.
      Sunt supărat că trenul este anulat. => Sunt supărată că trenul este anulat.`,
    addressee: `
      Ești obosit? => Ești obosită?
      Sunteți conectat, iar eu sunt mulțumit. => Sunteți conectată, iar eu sunt mulțumit.
      Vino, dragul meu! => Vino, draga mea!
      Vă considerăm un partener valoros. => Vă considerăm o parteneră valoroasă.
      Nu fi trist. => Nu fi tristă.
      Stimate client, ați fost ales. => Stimată clientă, ați fost aleasă.
      Ești prietenul meu. => Ești prietena mea.`,
  };
  for (const [party, lines] of Object.entries(SENTENCES)) {
    for (const [masculine = '', feminine = ''] of rowsOf(lines)) {
      it(`${party}, both ways: ${masculine}`, () => {
        assert.equal(regendered(masculine, { [party]: 'feminine' }), feminine);
        assert.equal(regendered(feminine, { [party]: 'masculine' }), masculine);
      });
    }
  }

  for (const [text = ''] of rowsOf(`
    Am primit coletul deteriorat.
    Am găsit ușa încuiată.
    L-am găsit obosit.
    Copiii sunt obosiți, iar fetele sunt fericite.
    Am vorbit deschis și am răspuns corect.
    Mă crede un vecin.
    Îl descriu ca fiind ambițios.
    Mă interesează dreptul civil și penal.
    Cumpăr înghețată.
    Sunt o persoană ocupată.
    Sunt medic.
    Am terminat de citit.
    El a spus: „Sunt obosit, iar tu ești pregătită.”
    — Sunt obosit, spuse el.
    Mamă, am plecat.`)) {
    it(`leaves ${text}`, () => {
      for (const gender of ['feminine', 'masculine'] as const) {
        assert.equal(regendered(text, { speaker: gender, addressee: gender }), text);
      }
    });
  }

  it('keeps markup, code and the spelling', () => {
    const speaker = 'feminine';
    assert.equal(
      regendered('Sunt **obosit**: `sunt obosit`', { speaker, format: 'markdown' }),
      'Sunt **obosită**: `sunt obosit`',
    );
    assert.equal(regendered('Sunt obosit si suparat.', { speaker }), 'Sunt obosita si suparata.');
    assert.equal(
      regendered('Sunt obosita si suparata.', { speaker: 'masculine' }),
      'Sunt obosit si suparat.',
    );
  });

  it("changes only a bilingual file's targets", () => {
    const entry = (target: string) => `msgid "I am tired."\nmsgstr "Sunt ${target}."\n`;
    assert.equal(
      regendered(entry('obosit'), { speaker: 'feminine', format: 'po' }),
      entry('obosită'),
    );
  });
});
