import assert from 'node:assert/strict';
import { accepts, check, mends } from './support';

describe('check: Romanian', () => {
  describe('a noun and all that agrees', () => {
    mends(`
      This young [F:lawyer] is tired. | Acest avocat tânăr este obosit. => Această avocată tânără este obosită.
      We wrote to our new [F:accountant]. | I-am scris noului nostru contabil. => I-am scris noii noastre contabile.
      Two [M:nurses] were hired. | Două asistente au fost angajate. => Doi asistenți au fost angajați.
      You sent us the [F:painter]. | Ni l-ai trimis pe pictor. => Ne-ai trimis-o pe pictoriță.
      Call the [M:driver]. | Sun-o pe șoferiță. => Sună-l pe șofer.
      I met the [F:author] yesterday and thanked her. | L-am întâlnit ieri pe autor și l-am felicitat. => Am întâlnit-o ieri pe autoare și am felicitat-o.
      The [F:tenant] to whom I wrote came home exhausted. | Chiriașul căruia i-am scris a venit acasă epuizat. => Chiriașa căreia i-am scris a venit acasă epuizată.
      Disappointed, the [M:buyer] left and does not want to be called. | Dezamăgită, cumpărătoarea a plecat și nu vrea să fie sunată. => Dezamăgit, cumpărătorul a plecat și nu vrea să fie sunat.
      The [F:director] signed it herself. | Directorul a semnat el însuși. => Directoarea a semnat ea însăși.
      Dear [F:customer], your parcel is ready. | Stimate client, coletul dumneavoastră este pregătit. => Stimată clientă, coletul dumneavoastră este pregătit.
      The [F:nurse] helped the [M:patient]. | Asistenta a ajutat-o pe pacientă. => Asistenta l-a ajutat pe pacient.
      I saw the [F:minister]. | L-am văzut pe ministru. => Am văzut-o pe doamna ministru.
      The [F:teacher] left the door open. | Profesorul a lăsat geamul deschis. => Profesoara a lăsat geamul deschis.`);
  });

  describe('evidence in the source', () => {
    mends(`
      My sister is a nurse and she is tired. | Fratele meu este asistentă și este obosită. => Sora mea este asistentă și este obosită.
      The teacher hurt herself. | Profesorul s-a rănit. => Profesoara s-a rănit.
      Mrs Pop was invited. | Domnul Pop a fost invitat. => Doamna Pop a fost invitată.
      Dear Mr Pop, | Stimată dnă Pop, => Stimate dle Pop,
      Mrs Pop has arrived. | Dl Pop a sosit. => Dna Pop a sosit.
      She is my friend. | Ea este prietenul meu. => Ea este prietena mea.
      Maria, our accountant, was promoted. | Maria, contabilul nostru, a fost promovat. => Maria, contabila noastră, a fost promovată.
      [F:Alex] was elected. | Alex a fost ales. => Alex a fost aleasă.
      She is very tired. | El este foarte obosit. => Ea este foarte obosită.
      She is very tired. | Este foarte obosit. => Este foarte obosită.
      I saw him at the station. | Am văzut-o la gară. => L-am văzut la gară.
      We asked her to remain seated. | L-am rugat să rămână așezat. => Am rugat-o să rămână așezată.
      She considers herself lucky. | Se consideră norocos. => Se consideră norocoasă.
      The [F:accountant] was made head of the office. | Contabilul a fost numit șef al biroului. => Contabila a fost numită șefă a biroului.
      She came home drunk. | A venit acasă beat. => A venit acasă beată.
      They describe her as ambitious. | Îl descriu ca fiind ambițios. => O descriu ca fiind ambițioasă.
      Ms Lee, whose father flew, left. | Doamna Lee, al cărui tată zbura, a plecat. => Doamna Lee, al cărei tată zbura, a plecat.
      The actress, considered the best, left. | Actrița, considerat cel mai bun, a plecat. => Actrița, considerată cea mai bună, a plecat.
      She asked the [M:waiter] to be quick. | A rugat-o pe chelneriță să fie rapidă. => L-a rugat pe chelner să fie rapid.
      I like her car. | Îmi place mașina lui. => Îmi place mașina ei.
      "[F:I] am ready," said the voice. | „Sunt pregătit”, a spus vocea. => „Sunt pregătită”, a spus vocea.`);

    it('names it', () => {
      const [problem] = check('The teacher hurt herself.', 'Profesorul s-a rănit.').problems;
      assert.match(
        problem?.message ?? '',
        /“Profesorul” is masculine, but “teacher” is feminine.*“herself”.*Write “Profesoara”/,
      );
      assert.deepEqual(problem?.evidence, { segment: 0, start: 17, end: 24 });
    });

    it('asks for both forms where a tag does', () => {
      assert.equal(
        check('We need an [B:engineer].', 'Căutăm inginer.').fixed,
        'Căutăm inginer/ingineră.',
      );
      for (const both of ['Căutăm inginer/ingineră.', 'Căutăm inginer sau ingineră.']) {
        assert.deepEqual(check('We need an [B:engineer].', both).found, []);
      }
    });
  });

  describe('broken agreement', () => {
    mends(`
      The teacher is tired. | Profesoara este obosit. => Profesoara este obosită.
      The [M:teacher] is tired. | Profesorul este obosită. => Profesorul este obosit.
      The neighbour came home exhausted. | Vecina a venit acasă epuizat. => Vecina a venit acasă epuizată.`);
  });

  describe('voices', () => {
    mends(
      `
      I am tired, but you are ready. | Sunt obosit, dar tu ești pregătită. => Sunt obosită, dar tu ești pregătit.
      I am a teacher. | Sunt profesor. => Sunt profesoară.`,
      { speaker: 'feminine', addressee: 'masculine' },
    );
    accepts(
      `
      He said: "I am tired." | El a spus: „Sunt obosit.”
      I am a doctor. | Sunt medic.
      The box is heavy and I am late. | Coletul este greu și am întârziat.`,
      { speaker: 'feminine' },
    );
    mends('Can you come? | Poți să vii? => Puteți să veniți?', { address: 'formal' });
  });

  describe('correct Romanian', () => {
    accepts(`
      The [M:victim] was taken to hospital. | Victima a fost dusă la spital.
      The victim said he was scared. | Victima a spus că era speriată.
      He is a very kind person. | El este o persoană foarte amabilă.
      The [F:character] is funny. | Personajul este amuzant.
      The [M:star] was invited. | Vedeta a fost invitată.
      She is a doctor. | Ea este medic.
      She is an engineer. | Ea este inginer.
      She is a [F:mechanic]. | Ea este mecanic.
      The [F:director] is busy. | Doamna director este ocupată.
      The minister hurt herself. | Ministrul s-a rănit.
      The child hurt herself. | Copilul s-a rănit.
      The cat licked himself. | Pisica s-a lins.
      Users can change their password. | Utilizatorii își pot schimba parola.
      I gave the book to Maria and to Carmen. | I-am dat cartea Mariei și lui Carmen.
      She said that it is important. | A spus că este important.
      She found the key and hid it. | A găsit cheia și a ascuns-o.
      He found the key and hid it. | A găsit cheia și a ascuns-o.
      She took Dan's car. | A luat mașina lui Dan.
      The [F:teacher] thanked the [M:teacher]. | Profesorul a primit mulțumiri de la profesoară.
      It is not known what charges will be laid. | Nu se știe ce acuzații vor fi formulate.
      We book similar trips. | Rezervăm călătorii similare.
      You can fly (see below). | Puteți zbura (vezi mai jos).
      The [F:guest] invited us. | Musafira ne-a invitat.
      The [F:manager] bought a computer. | Conducerea a cumpărat calculatorul.`);
  });

  describe('spelling', () => {
    mends(`
      The [F:boss] is tired. | Şeful este obosit şi nervos. => Şefa este obosită şi nervoasă.
      The [F:actor] is calm and tired. | Actorul este calm şi obosit. => Actriţa este calmă şi obosită.
      The [F:actor] is calm and tired. | Actorul este calm si obosit. => Actrita este calma si obosita.
      A young [M:seller] was invited too. | O vanzatoare tanara a fost si ea invitata. => Un vanzator tanar a fost si el invitat.
      A [M:TEACHER] IS MISSING | O PROFESOARĂ ESTE DISPĂRUTĂ => UN PROFESOR ESTE DISPĂRUT`);

    it("follows the document's, where a sentence shows none", () => {
      const english = 'It rains and snows. The [F:actor] is calm.';
      assert.match(
        check(english, 'Plouă şi ninge. Actorul este calm.').fixed,
        /Actriţa este calmă/,
      );
      assert.match(
        check(english, 'Ploua si ninge. Actorul este calm.').fixed,
        /Actrita este calma/,
      );
    });
  });
});
