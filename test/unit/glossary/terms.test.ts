import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createGlossary } from '../../../src/core/glossary/glossary';
import { withGlossary } from '../../../src/core/glossary/steer';
import { readTermTable } from '../../../src/core/glossary/term-table';
import { createLanguage } from '../../../src/core/languages';
import { sliceSpan } from '../../../src/core/text/span';
import {
  createCopyTranslator,
  createSentenceTranslator,
} from '../../../src/core/translation/translator';
import { readResource } from '../../../src/host/resources';
import { scriptedEngine } from '../../support/scripted-engine';
import { translateDocument, planMarkdown, romanian } from '../../support/translate';

const glossaryOf = (table: string) =>
  createGlossary(readTermTable(table, 'ro'), romanian.terminology, readResource);

const GLOSSARY = `en,ro,forbidden
bug,eroare,gândac
bug report,raport de eroare
window,fereastră
key,cheie publică
add-on,supliment
to save,a salva
upload,încărcare
IT,informatică
C++,DNT
Word,DNT`;

describe('the terms of a glossary', () => {
  const found = (text: string) =>
    glossaryOf(GLOSSARY)
      .termsIn(text)
      .map(({ source }) => sliceSpan(text, source));
  const problems = (source: string, target: string) =>
    glossaryOf(GLOSSARY)
      .termsIn(source, target)
      .flatMap(({ problem }) => problem ?? []);

  it('are found in any form, the longest first', () => {
    assert.deepEqual(found('Bug reports, two BUGS and an add on saved in C++ by IT in Word.'), [
      'Bug reports',
      'BUGS',
      'add on',
      'saved',
      'C++',
      'IT',
      'Word',
    ]);
  });

  it('are not found inside words, or in the wrong case for a name', () => {
    assert.deepEqual(found('Debug it: a word, a keyboard, a bugle, plain C, keyed windowing.'), []);
  });

  it('are no whole passages', () => {
    const passage = 'bug '.repeat(300);
    const uses = glossaryOf(`${passage},text\nkey,${passage}`).termsIn(`${passage} key`, passage);
    assert.deepEqual(uses, []);
  });

  it('lie in order and apart in any text', () => {
    const words = fc.constantFrom(
      'bug',
      'report',
      's',
      ' ',
      '-',
      'C',
      '+',
      'add',
      'on',
      '\n',
      'ș',
      '😀',
    );
    const glossary = glossaryOf(GLOSSARY);
    const property = fc.property(fc.array(words, { maxLength: 30 }), (parts) => {
      const spans = glossary.termsIn(parts.join(''), parts.join('')).map(({ source }) => source);
      return spans.every(({ start, end }, at) => start < end && start >= (spans[at - 1]?.end ?? 0));
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });

  const present = {
    'A bug.': ['Eroarea', 'erorilor', 'erori'],
    'A window.': ['ferestrei', 'fereastra'],
    'A bug report.': ['rapoartele de eroare', 'raportul său de erori'],
    'A key.': ['cheii publice'],
    'Save.': ['Salvează', 'salvați', 'salvată', 'salvarea'],
    'Upload.': ['Încărcați', 'încarcă', 'incarcarii'],
    'In Word.': ['Word-ul', 'Wordului'],
  };
  for (const [source, targets] of Object.entries(present)) {
    it(`are seen in ${targets.join(', ')}`, () => {
      for (const target of targets) assert.deepEqual(problems(source, target), [], target);
    });
  }

  it('are flagged when missing, or when a forbidden word is used', () => {
    assert.deepEqual(problems('A bug.', 'Un erou.'), [
      'The glossary has “eroare” for “bug”, but the translation lacks it.',
    ]);
    assert.match(problems('A key.', 'O cheie.').join(), /cheie publică/);
    assert.match(problems('In Word.', 'În word.').join(), /keeps “Word”/);
    assert.match(problems('A bug.', 'Eroarea gândacului.').join(), /forbids “gândacului”/);
  });

  it('name people where they have two genders, or translate a known role', () => {
    const table =
      'prop wrangler,recuziter/recuziteră\ncustomer,beneficiar\ntree,arbore/plantă\nprinter,imprimantă\nbug,eroare';
    assert.deepEqual(glossaryOf(table).roles, [
      { english: 'customer', masculine: 'beneficiar', feminine: 'beneficiară' },
      { english: 'prop wrangler', masculine: 'recuziter', feminine: 'recuziteră' },
    ]);
    assert.equal(glossaryOf('english,masculine,feminine\nchef,șef,șefă').roles.length, 1);
  });
});

describe('steering by a glossary', () => {
  async function translate(markdown: string, script: Record<string, string>) {
    const engine = scriptedEngine(script);
    const glossary = glossaryOf(`${GLOSSARY}\ncustomer,beneficiar`);
    const language = createLanguage('ro', readResource, {
      romanian: { disputedFeminine: 'title', roles: glossary.roles },
    });
    const translator = withGlossary(createSentenceTranslator({ engine, language }), glossary);
    return (await translateDocument(planMarkdown(markdown), translator)).text;
  }

  it('declines the term, and the words around it agree', async () => {
    const script = {
      'The cause of this bug is known.': 'Cauza acestui defect este cunoscută.',
      'The cause of this platform is known.': 'Cauza acestei platforme este cunoscută.',
      'The new add-ons are ready.': 'Noile extensii sunt gata.',
      'The new mechanisms are ready.': 'Noile mecanisme sunt gata.',
    };
    assert.equal(
      await translate('The cause of this bug is known. The new add-ons are ready.', script),
      'Cauza acestei erori este cunoscută. Noile suplimente sunt gata.',
    );
  });

  it('keeps a name, within its markup', async () => {
    const script = {
      'Open it in Word today.': 'Deschideți-l în Cuvânt{Word} astăzi.',
      'Open it in X1 today.': 'Deschideți-l în X1 astăzi.',
    };
    assert.equal(
      await translate('Open it in **Word** today.', script),
      'Deschideți-l în **Word** astăzi.',
    );
  });

  it('insists on its word for a person', async () => {
    const script = { 'The customer hurt herself.': 'Clienta{customer} s-a rănit.' };
    assert.equal(await translate('The customer hurt herself.', script), 'Beneficiara s-a rănit.');
  });

  it('writes no stray object character from a term', async () => {
    const glossary = glossaryOf('en,ro\nbug,eroare\uFFFC');
    const translator = withGlossary(createCopyTranslator(), glossary);
    assert.deepEqual(glossary.termsIn('A bug.')[0]?.wanted, ['eroare']);
    const { text } = await translateDocument(planMarkdown('A bug in `x`.'), translator);
    assert.match(text, /^[^\uFFFC]* in `x`\.$/);
  });

  it('never writes a term over a placeholder', async () => {
    const terms = [{ source: '\uFFFCbug', targets: ['eroare'] }];
    const glossary = createGlossary(terms, romanian.terminology, readResource);
    const translator = withGlossary(createCopyTranslator(), glossary);
    const jobs = planMarkdown('😀bug').plan.map(({ job }) => job);
    assert.equal((await translator.translate(jobs))[0]?.target.text, '\uFFFCbug');
  });

  it('writes a label from the glossary alone', async () => {
    assert.equal(await translate('# Add-on:', { 'Add-on:': 'Extensie:' }), '# Supliment:');
  });

  const doubtful: Record<string, [string, string, string, string]> = {
    'the stand-in changes another word': [
      'They fixed the bug today.',
      'Ei au reparat defectul astăzi.',
      'They fixed the platform today.',
      'Ei au fixat platforma astăzi.',
    ],
    'the stand-in is lost': [
      'They fixed the bug today.',
      'Ei au reparat defectul astăzi.',
      'They fixed the platform today.',
      'Ei au reparat scena astăzi.',
    ],
    'the term is a verb there': [
      'They bug the house.',
      'Ei ascultă casa.',
      'They platform the house.',
      'Ei platformă casa.',
    ],
    'a genitive would need its article': [
      'Send the key of the project.',
      'Trimiteți codul proiectului.',
      'Send the platform of the project.',
      'Trimiteți platforma proiectului.',
    ],
  };
  for (const [why, [source, plain, reworded, steered]] of Object.entries(doubtful)) {
    it(`leaves the sentence alone where ${why}`, async () => {
      assert.equal(await translate(source, { [source]: plain, [reworded]: steered }), plain);
    });
  }
});
