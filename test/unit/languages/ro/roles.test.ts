import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createLanguage } from '../../../../src/core/languages';
import { createRomanian } from '../../../../src/core/languages/ro/lexicon';
import type { UserRole } from '../../../../src/core/languages/ro/lexicon/user-roles';
import type { RoleWord } from '../../../../src/core/languages/target-language';
import { readResource } from '../../../../src/host/resources';
import { formsIn, romanian, senseOf } from './support';

function word(lemma: string, rest: Partial<RoleWord> = {}): RoleWord {
  return { kind: 'noun', text: lemma, lemma, number: 'singular', ...rest };
}

describe('createLanguage', () => {
  it('names the languages it has when it lacks one', () => {
    for (const code of ['fr', 'constructor', '']) {
      assert.throws(() => createLanguage(code, readResource), {
        name: 'InputError',
        message: /ro/,
      });
    }
  });

  it('reads no file until a word is looked up', () => {
    assert.equal(createLanguage('ro', () => assert.fail('read a file')).name, 'Romanian');
  });

  it('reads files that were saved with a BOM and CRLF', () => {
    const read = (path: string) => `\uFEFF${readResource(path).replaceAll('\n', '\r\n')}`;
    assert.deepEqual(
      createLanguage('ro', read).formsOf(word('minister')),
      romanian.formsOf(word('minister')),
    );
  });
});

describe('Romanian roles', () => {
  it('takes either spelling, any case, and a hyphen or none', () => {
    const twins = `neighbour/neighbor labourer/laborer counsellor/counselor organiser/organizer
      paediatrician/pediatrician archaeologist/archeologist anaesthetist/anesthetist
      co-worker/coworker CEO/ceo fiancée/fiancee jeweller/jeweler favourite/favorite`;
    for (const [one = '', other = ''] of twins.split(/\s+/).map((each) => each.split('/'))) {
      assert.equal(senseOf(one), senseOf(other));
    }
  });

  it('does not guess an unlisted role from its head', () => {
    for (const english of ['dragon teacher', 'table', 'constructor', '__proto__', '']) {
      assert.equal(romanian.roleOf(english), undefined);
    }
  });

  it('knows the form to use when no gender is known', () => {
    const defaults = ['cat', 'nurse', 'teacher', 'dog', 'aunt', 'waitress', 'king'].map(
      (english) => {
        const sense = senseOf(english);
        return sense[sense.defaultGender].lemma;
      },
    );
    assert.equal(
      defaults.join(', '),
      'pisică, asistentă medicală, profesor, câine, mătușă, chelneriță, rege',
    );
  });

  it('lists further senses after the default', () => {
    const lemmas = romanian.roleOf('driver')?.senses.map((sense) => sense.masculine.lemma);
    assert.deepEqual(lemmas?.slice(0, 3), ['șofer', 'conducător', 'pilot']);
  });

  it("shows both forms in the mention's number", () => {
    assert.deepEqual(romanian.formsOf(word('teacher', { number: 'plural' })), {
      masculine: 'profesorii',
      feminine: 'profesoarele',
    });
  });

  it('gives a disputed feminine a title or a suffix, as the setting says', () => {
    const suffixing = createRomanian(readResource, { disputedFeminine: 'suffix' });
    assert.equal(romanian.formsOf(word('minister'))?.feminine, 'doamna ministru');
    assert.match(romanian.formsOf(word('minister'))?.note ?? '', /“ministra”/);
    assert.equal(senseOf('minister').feminine.withoutTitle?.lemma, 'ministru');
    assert.equal(suffixing.formsOf(word('minister'))?.feminine, 'ministra');
    assert.equal(senseOf('minister', suffixing).feminine.withoutTitle, undefined);
    assert.equal(suffixing.formsOf(word('colonel'))?.feminine, 'doamna colonel');
  });

  it('leaves a noun of fixed gender as it is, and does not ask about it', () => {
    for (const english of ['person', 'victim', 'star', 'character', 'giraffe']) {
      const forms = romanian.formsOf(word(english));
      assert.match(forms?.note ?? '', /whoever/);
      assert.equal(forms?.feminine, forms?.masculine);
      assert.equal(romanian.showsGender(word(english)), false);
    }
    assert.equal(romanian.showsGender(word('quokka', { category: 'animal' })), false);
  });

  it('shows the gender of roles, names and unlisted people', () => {
    assert.ok(romanian.showsGender(word('teacher')));
    assert.ok(romanian.showsGender(word('cat', { category: 'animal' })));
    assert.ok(romanian.showsGender(word('zorbler', { kind: 'unlisted' })));
    assert.ok(romanian.showsGender(word('Angel', { kind: 'name' })));
    assert.equal(romanian.formsOf(word('Baker', { kind: 'name' })), undefined);
  });
});

describe("a user's Romanian roles", () => {
  const withRole = (english: string, masculine: string, feminine: string) =>
    createRomanian(readResource, { roles: [{ english, masculine, feminine }] });

  it('win over the built-in entry and keep its default gender', () => {
    const role = withRole('Nurse', 'infirmier', 'infirmieră').roleOf('nurse');
    assert.deepEqual(
      role?.senses.map((sense) => sense[sense.defaultGender].lemma),
      ['infirmieră'],
    );
  });

  const PLURALS = `
    dronist | dronistă | droniști | droniste
    Ţiglar | Ţiglăreasă | țiglari | țiglărese
    om de radio | femeie de radio | oameni de radio | femei de radio
    auditor intern de mediu | auditoare internă de mediu | auditori interni de mediu | auditoare interne de mediu
    inginer QA | ingineră QA | ingineri QA | inginere QA
    web designer | web designeră | web designeri | web designere
    prim-solist | prim-solistă | prim-soliști | prim-soliste
    chimist-șef | chimistă-șefă | chimiști-șefi | chimiste-șefe`;
  for (const line of PLURALS.trim().split('\n')) {
    const [masculine = '', feminine = '', ...plurals] = line.trim().split(' | ');
    it(`get plurals by rule: ${masculine}`, () => {
      const sense = senseOf('x', withRole('x', masculine, feminine));
      const features = { number: 'plural', definite: false, case: 'direct' } as const;
      assert.deepEqual([sense.masculine.form(features), sense.feminine.form(features)], plurals);
    });
  }

  it('can have a title, or one fixed gender', () => {
    const titled = senseOf('director', withRole('director', 'director', 'doamna director'));
    assert.match(formsIn('oblique', titled.feminine), /doamnei director,/);
    const fixed = withRole('teacher', 'călăuză', 'călăuză');
    assert.equal(fixed.showsGender(word('teacher')), false);
    assert.equal(fixed.formsOf(word('teacher'))?.masculine, 'călăuza');
  });

  it('are found by their Romanian forms', () => {
    const [reading] = withRole('x', 'dronist', 'dronistă').readingsOf('dronistei');
    assert.equal(reading?.pair.masculine.lemma, 'dronist');
  });

  it('are refused, with the cause, when a word is missing', () => {
    const create = (roles: unknown) => () =>
      createRomanian(readResource, { roles: roles as UserRole[] });
    const refusal = (message: RegExp) => ({ name: 'InputError', message });
    assert.throws(
      create([{ english: 'x', masculine: 'y', feminine: ' ' }]),
      refusal(/1.*feminine/),
    );
    assert.throws(create([null]), refusal(/english/));
    assert.throws(create('teacher'), refusal(/list/));
  });

  it('keep the words as typed, whatever they are', () => {
    const phrase = fc.stringMatching(/^[a-zăș]{1,6}([ -][a-zA-Z$&.]{1,6}){0,3}$/);
    const features = { number: 'singular', definite: false, case: 'direct' } as const;
    fc.assert(
      fc.property(phrase, phrase, (masculine, feminine) => {
        const sense = senseOf('x', withRole('x', masculine, feminine));
        assert.equal(sense.masculine.form(features), masculine);
        assert.equal(sense.feminine.form(features), feminine);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
