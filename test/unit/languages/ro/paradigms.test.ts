import assert from 'node:assert/strict';
import type { Gender } from '../../../../src/core/gender';
import { createNoun } from '../../../../src/core/languages/ro/inflection/noun-phrase';
import { formsIn, senseOf } from './support';

/** English, gender, the direct forms, and the two definite obliques. */
const PARADIGMS = `
teacher | masculine | profesor, profesorul, profesori, profesorii | profesorului, profesorilor
teacher | feminine | profesoară, profesoara, profesoare, profesoarele | profesoarei, profesoarelor
writer | feminine | scriitoare, scriitoarea, scriitoare, scriitoarele | scriitoarei, scriitoarelor
president | masculine | președinte, președintele, președinți, președinții | președintelui, președinților
minister | masculine | ministru, ministrul, miniștri, miniștrii | ministrului, miniștrilor
child | masculine | copil, copilul, copii, copiii | copilului, copiilor
son | masculine | fiu, fiul, fii, fiii | fiului, fiilor
uncle | masculine | unchi, unchiul, unchi, unchii | unchiului, unchilor
father | masculine | tată, tatăl, tați, tații | tatălui, taților
brother | masculine | frate, fratele, frați, frații | fratelui, fraților
pope | masculine | papă, papa, papi, papii | papei, papilor
human | masculine | om, omul, oameni, oamenii | omului, oamenilor
sister | feminine | soră, sora, surori, surorile | surorii, surorilor
daughter-in-law | feminine | noră, nora, nurori, nurorile | nurorii, nurorilor
wife | feminine | soție, soția, soții, soțiile | soției, soțiilor
woman | feminine | femeie, femeia, femei, femeile | femeii, femeilor
dog | feminine | cățea, cățeaua, cățele, cățelele | cățelei, cățelelor
character | masculine | personaj, personajul, personaje, personajele | personajului, personajelor
DJ | masculine | DJ, DJ-ul, DJ-i, DJ-ii | DJ-ului, DJ-ilor
nurse | masculine | asistent medical, asistentul medical, asistenți medicali, asistenții medicali | asistentului medical, asistenților medicali
nurse | feminine | asistentă medicală, asistenta medicală, asistente medicale, asistentele medicale | asistentei medicale, asistentelor medicale
CEO | feminine | directoare generală, directoarea generală, directoare generale, directoarele generale | directoarei generale, directoarelor generale
sales agent | feminine | agentă de vânzări, agenta de vânzări, agente de vânzări, agentele de vânzări | agentei de vânzări, agentelor de vânzări
businessman | masculine | om de afaceri, omul de afaceri, oameni de afaceri, oamenii de afaceri | omului de afaceri, oamenilor de afaceri
businessman | feminine | femeie de afaceri, femeia de afaceri, femei de afaceri, femeile de afaceri | femeii de afaceri, femeilor de afaceri
prime minister | masculine | prim-ministru, prim-ministrul, prim-miniștri, prim-miniștrii | prim-ministrului, prim-miniștrilor
editor-in-chief | feminine | redactoare-șefă, redactoarea-șefă, redactoare-șefe, redactoarele-șefe | redactoarei-șefe, redactoarelor-șefe
ex-wife | feminine | fostă soție, fosta soție, foste soții, fostele soții | fostei soții, fostelor soții
minister | feminine | femeie ministru, doamna ministru, femei ministru, femeile ministru | doamnei ministru, femeilor ministru
soldier | feminine | femeie soldat, femeia soldat, femei soldat, femeile soldat | femeii soldat, femeilor soldat`;

describe('Romanian paradigms', () => {
  for (const line of PARADIGMS.trim().split('\n')) {
    const [english = '', gender, direct, oblique] = line.split(' | ');
    it(`declines ${english} in the ${gender}`, () => {
      const noun = senseOf(english)[gender as Gender];
      const [, singular, , plural] = formsIn('oblique', noun).split(', ');
      assert.equal(formsIn('direct', noun), direct);
      assert.equal(`${singular}, ${plural}`, oblique);
    });
  }

  it('changes only a feminine after "unui" or "unei"', () => {
    const features = { number: 'singular', definite: false, case: 'oblique' } as const;
    assert.equal(senseOf('nurse').masculine.form(features), 'asistent medical');
    assert.equal(senseOf('nurse').feminine.form(features), 'asistente medicale');
    assert.equal(senseOf('sister').feminine.form(features), 'surori');
  });

  it('declines a masculine in -ă like a feminine in the singular', () => {
    const noun = createNoun('popă', 'popi', 'masculine');
    assert.equal(formsIn('oblique', noun), 'popă, popii, popi, popilor');
  });

  it('forms vocatives', () => {
    const vocatives = (english: string, gender: Gender) =>
      formsIn('vocative', senseOf(english)[gender]);
    assert.equal(vocatives('colleague', 'masculine'), 'coleg, colegule, colegi, colegilor');
    assert.equal(vocatives('colleague', 'feminine'), 'colegă, colegă, colege, colegelor');
    assert.equal(vocatives('friend', 'masculine'), 'prieten, prietene, prieteni, prietenilor');
    assert.equal(vocatives('boy', 'masculine'), 'băiat, băiete, băieți, băieților');
    assert.match(vocatives('soldier', 'feminine'), /^doamnă soldat, doamnă soldat, doamne soldat/);
  });
});
