import assert from 'node:assert/strict';
import { parseNaturalCase } from '../../../evaluation/natural/cases';
import { scoreNaturalCase, type NaturalScore } from '../../../evaluation/natural/scorer';

const caseOf = (english: string, romanian: string) =>
  parseNaturalCase(['natural-news-0', 'subject', '1', english, romanian]);

function scores(
  english: string,
  romanian: string,
  outputs: Partial<Record<NaturalScore['verdict'], string[]>>,
): void {
  const testCase = caseOf(english, romanian);
  for (const [verdict, texts] of Object.entries(outputs)) {
    for (const text of texts) assert.equal(scoreNaturalCase(testCase, text).verdict, verdict, text);
  }
}

describe('the scorer of natural sentences', () => {
  it('takes a noun in any case, letter case or old spelling', () => {
    scores('The <tgF>boss</tgF> likes it.', '{Șef(a/ul), directo(area/rul)} îl place.', {
      right: ['Șefei îi place.', 'ŞEFA îl place.', 'Unei directoare îi place.'],
      wrong: ['Șefului îi place.', 'Șefesa îl place.', 'Directora îl place.', 'Îi place.'],
    });
    scores('The <tgM>clients</tgM> like it.', '{Clien(tele/ții)} îl plac.', {
      right: ['Clienților le place.', 'Unor clienți le place.'],
      wrong: ['Clientelor le place.'],
    });
  });

  it('takes "doamna" with a masculine noun for a woman', () => {
    scores('The <tgF>president</tgF> left.', '{Președint(a/ele)} a plecat.', {
      right: ['Doamna președinte a plecat.', 'Plecarea președintei.'],
      wrong: ['Domnul președinte a plecat.', 'Plecarea președintelui.'],
    });
  });

  it('checks determiners beside the noun, even those the reference lacks', () => {
    scores('The <tgF>pupil</tgF> has a pen.', '{Elev(a/ul)} are un stilou.', {
      right: ['O elevă are un stilou.', 'Eleva mea are stiloul meu.'],
      wrong: ['Un elevă are un stilou.', 'Acest altă elevă are un stilou.', 'Eleva meu scrie.'],
    });
    scores('A <tgM>pupil</tgM> called.', '[(O/Un)] {elev(ă)} a sunat.', {
      right: ['Elevul a sunat o dată.', 'A sunat-o elevul.'],
      wrong: ['O elev a sunat.'],
    });
  });

  it('judges an unlisted predicate by its ending, or says that it cannot tell', () => {
    scores('<tgF>I</tgF> am very tired.', 'Sunt foarte [obosit(ă)].', {
      right: ['Sunt extenuată.', 'Eu sunt atât de vlăguită.', 'Am obosit.'],
      wrong: ['Sunt foarte extenuat.', 'Mă simt obosit.'],
      'cannot-tell': ['Nu mai pot.', 'Sunt la pământ.', 'Este clar că sunt extenuat.'],
    });
  });

  it('does not take the perfect tense for a masculine', () => {
    scores('The <tgF>poet</tgF> was invited.', '{Poet(a/ul)} a fost [invitat(ă)].', {
      right: ['Au invitat-o pe poetă.'],
      wrong: ['Poeta a fost invitat.'],
    });
  });

  it('lets a clitic be left out, but not be wrong', () => {
    scores('I saw the <tgF>poet</tgF>.', '[(Am văzut-o/L-am văzut)] pe {poet(ă)}.', {
      right: ['Am văzut poeta.', 'Am zărit-o pe poetă.'],
      wrong: ['L-am zărit pe poetă.'],
    });
    scores('I saw the <tgM>poet</tgM>.', '[(Am văzut-o/L-am văzut)] pe {poet(ă)}.', {
      right: ['Am zărit poetul într-o zi.'],
      wrong: ['Am zărit-o pe poet.'],
    });
  });

  it('names each problem, for every person', () => {
    const testCase = caseOf(
      'The <tgF>poet</tgF> says the <tgM>pupil</tgM> is ill.',
      '{Poet(a/ul)} spune că {2 elev(a/ul)} este [2 bolnav(ă)].',
    );
    assert.equal(testCase.wrongTwin, 'Poetul spune că elevul este bolnav.');
    assert.deepEqual(scoreNaturalCase(testCase, 'Poetesa spune că eleva zace.').findings, [
      { problem: 'noun-missing', words: 'Poeta' },
      { problem: 'wrong-gender', words: 'eleva' },
      { problem: 'word-missing', words: 'bolnav' },
    ]);
  });
});
