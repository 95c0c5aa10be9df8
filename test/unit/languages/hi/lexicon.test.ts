import assert from 'node:assert/strict';
import { loadLexicon } from '../../../../src/core/languages/hi/lexicon';
import { decline, NUMBERS_AND_CASES } from '../../../../src/core/languages/hi/lexicon/nouns';
import { readLexiconTable } from '../../../../src/core/languages/lexicon-table';
import { sliceSpan } from '../../../../src/core/text/span';
import { readResource } from '../../../../src/host/resources';
import { hindi, rowsOf } from './support';

const role = (lemma: string) => ({ kind: 'noun', text: lemma, lemma, number: 'singular' }) as const;

describe('the Hindi lexicon', () => {
  const paradigms = rowsOf(`
    teacher | शिक्षक शिक्षक शिक्षक शिक्षकों | शिक्षिका शिक्षिका शिक्षिकाएँ शिक्षिकाओं
    boy | लड़का लड़के लड़के लड़कों | लड़की लड़की लड़कियाँ लड़कियों
    actress | अभिनेता अभिनेता अभिनेता अभिनेताओं | अभिनेत्री अभिनेत्री अभिनेत्रियाँ अभिनेत्रियों
    grandson | पोता पोते पोते पोतों | पोती पोती पोतियाँ पोतियों
    niece | भतीजा भतीजे भतीजे भतीजों | भतीजी भतीजी भतीजियाँ भतीजियों
    king | राजा राजा राजा राजाओं | रानी रानी रानियाँ रानियों
    neighbor | पड़ोसी पड़ोसी पड़ोसी पड़ोसियों | पड़ोसन पड़ोसन पड़ोसनें पड़ोसनों
    postman | डाकिया डाकिए डाकिए डाकियों | डाकिया डाकिए डाकिए डाकियों
    mother | पिता पिता पिता पिताओं | माँ माँ माएँ माओं
    stepbrother | सौतेला भाई सौतेले भाई सौतेले भाई सौतेले भाइयों | सौतेली बहन सौतेली बहन सौतेली बहनें सौतेली बहनों`);
  for (const [english = '', ...wanted] of paradigms) {
    it(`declines ${english}`, () => {
      const [noun] = loadLexicon(readResource).nounsFor(english);
      assert.ok(noun);
      const forms = (['masculine', 'feminine'] as const).map((gender) =>
        NUMBERS_AND_CASES.map((form) => decline(noun, { ...form, gender })).join(' '),
      );
      assert.deepEqual(forms, wanted);
    });
  }

  it('lists each role once, in well-formed Devanagari', () => {
    const rows = ['family', 'occupations', 'social', 'animals'].flatMap((name) =>
      readLexiconTable(readResource, `hi/roles/${name}`),
    );
    const roles = rows.flatMap(([english = '']) => english.split(', '));
    assert.deepEqual(
      roles.filter((each, at) => roles.indexOf(each) !== at),
      [],
    );
    const noun = /^[\u0900-\u097F -]+(?:\/~?[\u0900-\u097F -]+|=[mf])?$/u;
    assert.deepEqual(
      rows.flatMap(([, nouns = '']) => nouns.split(', ')).filter((each) => !noun.test(each)),
      [],
    );
  });

  it('asks about a noun with one form, since its verb shows the gender', () => {
    assert.equal(hindi.showsGender(role('doctor')), true);
    assert.match(hindi.formsOf(role('doctor'))?.note ?? '', /verb/);
    assert.deepEqual(hindi.formsOf(role('writer')), { masculine: 'लेखक', feminine: 'लेखिका' });
  });

  it('does not ask about a noun of fixed gender, or an animal with one noun', () => {
    assert.equal(hindi.showsGender(role('person')), false);
    assert.equal(hindi.showsGender({ ...role('crow'), category: 'animal' }), false);
  });

  it("finds a glossary's terms in their inflected forms, and nothing else", () => {
    const find = (term: string, text: string) =>
      hindi.terminology.find(term, text).map((span) => sliceSpan(text, span));
    assert.deepEqual(find('खाता', 'खाते में, खातों से, खाना'), ['खाते', 'खातों']);
    assert.deepEqual(find('फ़ाइल', 'फाइलें और फ़ाइलों, फ़ाइनल'), ['फाइलें', 'फ़ाइलों']);
    assert.deepEqual(find('रद्द करना', 'रद्द किया, रद्द करें, रद्द हुआ'), ['रद्द किया', 'रद्द करें']);
  });
});
