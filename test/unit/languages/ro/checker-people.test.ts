import assert from 'node:assert/strict';
import fc from 'fast-check';
import { overlaps } from '../../../../src/core/text/span';
import { accepts, check, checkMarked, mends } from './checker-support';

describe('Romanian checker: known people', () => {
  describe('a noun in the wrong gender', () => {
    mends(`
      [F:Profesorul] meu este obosit. => Profesoara mea este obosită.
      Un [F:student] străin a fost premiat. => O studentă străină a fost premiată.
      L-am sunat pe noul [F:director]. => Am sunat-o pe noua directoare.
      I-am dat [M:casierei] noastre banii. => I-am dat casierului nostru banii.
      Cei doi [F:actori] sunt celebri. => Cele două actrițe sunt celebre.
      [M:Asistenta medicală] a fost chemată. => Asistentul medical a fost chemat.
      [F:Profesorul] liceului nou a plecat. => Profesoara liceului nou a plecat.
      [F:Clientul] l-a lăudat pe [M:bucătar]. => Clienta l-a lăudat pe bucătar.
      [M:Doamna] director a fost aleasă. => Domnul director a fost ales.
      [M:Doamna] profesoară a venit. => Domnul profesor a venit.
      [F:Avocatul], născut în 1970, a fost ales. => Avocata, născută în 1970, a fost aleasă.
      Obosit, [F:elevul] a plecat. => Obosită, eleva a plecat.
      A fost concediat [F:casierul]. => A fost concediată casiera.
      [F:Elevul] a venit și a fost lăudat. => Eleva a venit și a fost lăudată.
      [F:Elevul] a fost cel care a decis. => Eleva a fost cea care a decis.
      Unul dintre [F:elevi] lipsește. => Una dintre eleve lipsește.
      Dragă [F:prietene], te aștept. => Dragă prietenă, te aștept.
      [F:Maria] a fost invitat. => Maria a fost invitată.
      L-am ales pe [F:Ana Pop]. => Am ales-o pe Ana Pop.`);
    accepts(`
      [M:Victima] a fost găsită.
      [F:Personajul] este reușit.
      [M:Vedeta] a fost aplaudată.
      Ea este [F:medic].
      Ea lucrează ca [F:inginer].
      Doamna [F:director] a fost aleasă.
      [F:Doamna ministru] este ocupată.
      [F:Ministrul] a fost invitat.
      Fratele [F:Mariei] este plecat.
      Soțul lui [F:Carmen] este plecat.`);
  });

  describe('a woman speaking to a man', () => {
    const parties = { speaker: 'feminine', addressee: 'masculine' } as const;
    mends(
      `Sunt obosit. => Sunt obosită.
      Am fost foarte surprins și bucuros. => Am fost foarte surprinsă și bucuroasă.
      Nu sunt sigur că ești pregătită. => Nu sunt sigură că ești pregătit.
      Vreau să fiu ales. => Vreau să fiu aleasă.
      Sunteți invitată la cină. => Sunteți invitat la cină.
      Mă simt vinovat. => Mă simt vinovată.
      Sunt tatăl tău. => Sunt mama ta.
      Ești o profesoară bună. => Ești un profesor bun.`,
      parties,
    );
    accepts(
      `Am plecat devreme.
      Aș fi plecat devreme.
      Sunt medic.
      Mă simt groaznic.
      Copiii sunt obosiți.
      Am fost invitați la cină.
      Pachetul meu a fost livrat.
      Ion a spus: „Sunt obosit”.
      Ești o persoană bună.`,
      parties,
    );
  });

  describe('groups', () => {
    mends(
      'Suntem pregătiți, iar voi sunteți obosite. => Suntem pregătite, iar voi sunteți obosiți.',
      {
        we: 'feminine',
        addressees: 'masculine',
      },
    );
    accepts('Sunt obosit și ești obosită.');
  });

  describe('a problem', () => {
    it('stands on the noun, names the person and says what to write', () => {
      const [problem] = checkMarked('Ieri [F:profesorul] meu a lipsit.').problems;
      assert.deepEqual(problem, {
        start: 5,
        end: 15,
        kind: 'gender',
        message: '“profesorul” is masculine, but this person is feminine. Write “profesoara”.',
        person: 0,
        fix: [
          { start: 5, end: 15, text: 'profesoara' },
          { start: 16, end: 19, text: 'mea' },
        ],
        certain: true,
      });
    });

    it('is not certain where the noun may be what is wrong', () => {
      const certainty = (marked: string) =>
        checkMarked(marked).problems.map(({ certain }) => certain);
      assert.deepEqual(certainty('Directorul este plecată.'), [false]);
      assert.deepEqual(certainty('[M:Directorul] este plecată.'), [true]);
    });

    mends(`
      PROFESOARA ESTE OBOSIT. => PROFESOARA ESTE OBOSITĂ.
      Aceşti băieţi sunt liniştite. => Aceşti băieţi sunt liniştiţi.
      O profesor bună a venit. => O profesoară bună a venit.`);

    it('has edits that lie in the text and never overlap', () => {
      const words =
        'un o cel al pe care l-a văzut este și fata profesor tânără obosit mea sunt , „ doamna'.split(
          ' ',
        );
      const texts = fc
        .array(fc.constantFrom(...words), { maxLength: 14 })
        .map((each) => each.join(' '));
      const property = fc.property(texts, (text) => {
        const edits = check(text, { parties: { speaker: 'feminine' } }).flatMap(({ fix }) => fix);
        return edits.every(
          (edit) =>
            edit.start >= 0 &&
            edit.end <= text.length &&
            edits.every((other) => other === edit || !overlaps(edit, other)),
        );
      });
      fc.assert(property, { seed: 1, numRuns: 500 });
    });
  });
});
