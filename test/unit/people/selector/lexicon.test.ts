import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadEnglishLexicon } from '../../../../src/core/people/english/lexicon';
import { readTable } from '../../../../src/core/people/english/table';
import { createTypoFinder } from '../../../../src/core/people/english/typos';
import { packageRoot, readResource } from '../../../../src/host/resources';
import { lexicon, select } from './support';

describe('English lexicon', () => {
  it('has at least 3,000 lemmas', () => {
    assert.ok(new Set(lexicon.nouns.map(({ lemma }) => lemma)).size >= 3000);
  });

  it('lists each lemma once, with known cautions', () => {
    const rows = ['family', 'occupations', 'roles', 'nationalities', 'animals'].flatMap((name) =>
      readTable(readResource, name),
    );
    assert.equal(new Set(rows.map(([lemma]) => lemma)).size, rows.length);
    for (const row of rows) {
      assert.match(
        row.join('\t'),
        /^[\p{Ll} -]+(?:\t(?:(?:(?:compound|often|mostly)-thing|adjective) ?)+)?$/u,
      );
    }
  });

  it('makes plurals', () => {
    const pairs =
      'nurse:nurses,spy:spies,boss:bosses,midwife:midwives,grandchild:grandchildren,fireman:firemen,german:germans,monarch:monarchs,person:people,son-in-law:sons-in-law,attorney general:attorneys general,passer-by:passers-by';
    for (const [singular = '', plural = ''] of pairs.split(',').map((pair) => pair.split(':'))) {
      assert.equal(lexicon.pluralOf(singular), plural);
      assert.equal(lexicon.noun(plural)?.lemma, singular);
    }
  });

  it('pairs gendered nouns in both numbers', () => {
    const { masculine, feminine, neutral, side } = lexicon.genderedNoun('Mothers') ?? {};
    assert.deepEqual(
      [masculine, feminine, neutral, side],
      ['fathers', 'mothers', 'parents', 'feminine'],
    );
    assert.equal(lexicon.genderedNoun('actor')?.isEvidence, false);
    assert.equal(lexicon.genderedNoun('actress')?.isEvidence, true);
  });

  it('gives every gendered noun one meaning and a neutral word that shows no gender', () => {
    for (const { word, neutral, side, isEvidence } of lexicon.genderedNouns) {
      assert.match(neutral, /^[a-z]+$/, word);
      assert.equal(lexicon.noun(neutral)?.gender, undefined, word);
      assert.equal(lexicon.noun(word)?.gender, isEvidence ? side : undefined, word);
    }
  });

  it('knows titles and pronouns', () => {
    assert.deepEqual(lexicon.title('MRS.'), {
      word: 'mrs',
      gender: 'feminine',
      counterpart: 'mr',
      isNoun: false,
    });
    assert.equal(lexicon.title('Dr')?.gender, undefined);
    assert.deepEqual(lexicon.pronoun('Her'), {
      word: 'her',
      person: 3,
      number: 'singular',
      gender: 'feminine',
      cases: ['object', 'determiner'],
    });
    assert.equal(lexicon.pronoun('you')?.number, undefined);
  });

  it('reads tables saved with CRLF', () => {
    const withCrlf = loadEnglishLexicon((path) => readResource(path).replaceAll('\n', '\r\n'));
    assert.deepEqual(withCrlf.nouns, lexicon.nouns);
  });

  // Fails after a noun is added, until scripts/lexicons/main.ts is run again.
  it('takes no word of a large dictionary for a typo', () => {
    const findTypo = createTypoFinder(lexicon.nouns);
    const dictionary = readFileSync(join(packageRoot, 'node_modules/word-list/words.txt'), 'utf8');
    const near = dictionary.split('\n').filter((word) => !lexicon.noun(word) && findTypo(word));
    assert.ok(near.length > 1000);
    const { mentions } = select(near.map((word) => `The ${word} smiled.`).join(' '));
    // Compounds such as "shopman" and "laypersons" are read as themselves.
    const mended = mentions.filter(
      ({ lemma, text }) => lexicon.noun(lemma) && text !== `${lemma}s`,
    );
    assert.deepEqual(
      mended.map(({ text }) => text),
      [],
    );
  }).timeout(120_000);
});
