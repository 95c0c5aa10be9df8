import assert from 'node:assert/strict';
import { check } from './support';

describe('check: documents', () => {
  describe('drift', () => {
    it('finds a person who changes gender, and follows the greater number', () => {
      const { found, fixed, problems } = check(
        'Robin was hired. Robin was trained. Robin was promoted.',
        'Robin a fost angajat. Robin a fost instruită. Robin a fost promovată.',
      );
      assert.deepEqual(found, ['drift:angajat']);
      assert.match(problems[0]?.message ?? '', /“Robin” is feminine in 2 other places/);
      assert.match(fixed, /^Robin a fost angajată\./);
    });

    it('finds a speaker who changes gender, but not in quoted speech', () => {
      const english = 'I am tired. I am ready.';
      assert.deepEqual(check(english, 'Sunt obosită. Sunt pregătit.').found, ['drift:pregătit']);
      assert.deepEqual(
        check('I am tired. "I am ready."', 'Sunt obosită. „Sunt pregătit.”').found,
        [],
      );
    });

    it('finds a change in the form of address', () => {
      const { found, fixed } = check(
        'You can log in. You have a message. Open your profile.',
        'Vă puteți conecta. Aveți un mesaj. Deschide profilul tău.',
      );
      assert.deepEqual(found, ['address:Deschide']);
      assert.match(fixed, /Deschideți profilul dumneavoastră\.$/);
    });

    it('takes neither a button nor a word to several people for one', () => {
      assert.deepEqual(
        check('You have a message.\n\nSave the file', 'Aveți un mesaj.\n\nSalvează fișierul').found,
        [],
      );
      assert.deepEqual(
        check('You are right. You are tired.', 'Ai dreptate. Sunteți obosiți.').found,
        [],
      );
    });
  });

  describe('alignment', () => {
    const pairsOf = (english: string, romanian: string, format?: string) =>
      check(english, romanian, { format }).pairs.map(
        ({ sentences, target }) => `${sentences.length}:${target}`,
      );

    it('pairs merged and split sentences', () => {
      assert.deepEqual(
        pairsOf(
          'Anna came at 9. She was late. The meeting in London lasted all day, and nobody took a break until 18. It rained.',
          'Anna a venit la 9 și a întârziat. Ședința din Londra a durat toată ziua. Nimeni nu a luat pauză până la 18. A plouat.',
        ),
        [
          '2:Anna a venit la 9 și a întârziat.',
          '1:Ședința din Londra a durat toată ziua. Nimeni nu a luat pauză până la 18.',
          '1:A plouat.',
        ],
      );
    });

    it('does not blame a sentence for the one that is missing before it', () => {
      const { found, untranslated } = check(
        'The [M:teacher] opened the school in 1990.\n\nThe [F:teacher] retired in 2020.\n\nThe [F:lawyer] agreed.',
        'Profesoara s-a pensionat în 2020.\n\nAvocatul a fost de acord.',
      );
      assert.deepEqual(found, ['gender:Avocatul']);
      assert.deepEqual(
        untranslated.map(({ segment }) => segment),
        [0],
      );
    });

    it('finds its way after a long gap', () => {
      const numbers = Array.from({ length: 400 }, (_, index) => 1000 + index);
      const { pairs } = check(
        numbers.map((each) => `Room ${each} is free.`).join('\n\n'),
        numbers
          .filter((each) => each < 1050 || each >= 1300)
          .map((each) => `Sala ${each} e liberă.`)
          .join('\n\n'),
      );
      assert.equal(pairs.length, 150);
      for (const { sentences, target } of pairs)
        assert.equal(sentences[0]?.job.source.text.slice(5, 9), target.slice(5, 9));
    });

    it('pairs a catalogue by key, in any order', () => {
      const { fixed } = check(
        '{"a": "Your sister is here.", "b": "Your brother is here."}',
        '{"b": "Fratele tău este aici.", "a": "Fratele tău este aici."}',
        { format: 'json' },
      );
      assert.equal(fixed, '{"b": "Fratele tău este aici.", "a": "Sora ta este aici."}');
    });

    it('still checks the agreement of a sentence that was added', () => {
      assert.deepEqual(check('', 'Vecina este obosit.').found, ['agreement:obosit']);
    });
  });

  describe('markup', () => {
    it('stays where it is, also inside a word and across a line break', () => {
      const { fixed } = check(
        'I saw the **tired** [F:teacher] at [school](http://a.example).',
        'L-am *văzut* pe **profesor**ul\nobosit la [școală](http://a.example).',
        { format: 'markdown' },
      );
      assert.equal(fixed, 'Am *văzut-o* pe **profesoara**\nobosită la [școală](http://a.example).');
    });

    it("mends a bilingual file's targets, but none that is locked", () => {
      const unit = (id: number, target: string, attributes = '') =>
        `<trans-unit id="${id}"${attributes}><source>My aunt is tired.</source><target>${target}</target></trans-unit>`;
      const file = (target: string) =>
        `<xliff version="1.2"><file source-language="en" target-language="ro"><body>${unit(1, target)}${unit(2, 'Unchiul meu este obosit.', ' translate="no"')}</body></file></xliff>`;
      const { fixed } = check(file('Unchiul meu este <g id="1">obosit</g>.'), undefined, {
        format: 'xliff',
      });
      assert.equal(fixed, file('Mătușa mea este <g id="1">obosită</g>.'));
    });
  });
});
