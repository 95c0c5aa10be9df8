import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { GENDERS } from '../../../../src/core/gender';
import { ALL_FEATURES, type Noun } from '../../../../src/core/languages/ro/inflection/noun';
import { loadNouns } from '../../../../src/core/languages/ro/lexicon/nouns';
import { createNoun, splitPhrase } from '../../../../src/core/languages/ro/inflection/noun-phrase';
import { englishKey } from '../../../../src/core/languages/english-key';
import { loadRoles } from '../../../../src/core/languages/ro/lexicon/roles';
import { guessPlural } from '../../../../src/core/languages/ro/inflection/suffixes';
import { packageRoot, readResource } from '../../../../src/host/resources';
import { MISSING_FORMS, MISSING_NOUNS } from './dictionary-gaps';

function repeated(items: string[]): string[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size === seen.add(item).size);
}

/** The dictionary leaves the vocative in -ule out of whole classes, so its stem is checked. */
function wordsOf(noun: Noun): string[] {
  return ALL_FEATURES.flatMap((features) => {
    const form = noun.form(features);
    const checked =
      features.case === 'vocative' && noun.gender !== 'feminine'
        ? form.replace(/(?<=ul)e(?![^ -])/, '')
        : form;
    return splitPhrase(checked).filter((_, index) => index % 2 === 0);
  });
}

function misspelt(words: Iterable<string>): Set<string> {
  const dictionary = join(packageRoot, 'node_modules/dictionary-ro/index');
  const output = execFileSync('hunspell', ['-i', 'utf-8', '-d', dictionary, '-l'], {
    input: [...new Set(words)].join('\n'),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return new Set(output.split(/\r?\n/).filter(Boolean));
}

describe('the Romanian lexicon', () => {
  const pairs = loadNouns(readResource, 'title');
  const roles = loadRoles(readResource, pairs);
  const nouns = pairs.flatMap((pair) =>
    [pair.masculine, pair.feminine, pair.otherFeminine ?? []].flat(),
  );

  it('has over 2,000 English roles, each once', () => {
    assert.ok(roles.length > 2000);
    assert.deepEqual(repeated(roles.map((role) => englishKey(role.english))), []);
  });

  it('lists no noun twice, and none that no role uses', () => {
    const names = pairs.map((pair) => `${pair.masculine.lemma}/${pair.feminine.lemma}`);
    const used = new Set(roles.flatMap((role) => role.senses.map((sense) => sense.masculine)));
    const unused = pairs.filter((pair) => !used.has(pair.masculine));
    assert.deepEqual(repeated(names), []);
    assert.deepEqual(
      unused.map((pair) => pair.masculine.lemma),
      [],
    );
  });

  it('is written with comma letters and composed accents', () => {
    const odd = nouns.flatMap(wordsOf).filter((word) => !/^[a-zA-Zăâîșț-]+$/.test(word));
    assert.deepEqual(odd, []);
  });

  it('changes a noun with the article and with the gender', () => {
    const articled = (noun: Noun) =>
      noun.form({ number: 'singular', definite: true, case: 'direct' });
    const bare = nouns.filter((noun) => articled(noun) === noun.lemma);
    const alike = pairs.filter(
      (pair) => pair.status !== 'fixed' && articled(pair.masculine) === articled(pair.feminine),
    );
    assert.deepEqual([...bare, ...alike.map((pair) => pair.masculine)], []);
  });

  describe('against Hunspell', () => {
    let rejected: Set<string>;
    before(() => {
      rejected = misspelt(nouns.flatMap(wordsOf));
    });

    it('has no form that is neither in the dictionary nor a known gap', () => {
      const gaps = GENDERS.flatMap((gender) =>
        MISSING_NOUNS[gender].flatMap((lemma) =>
          wordsOf(createNoun(lemma, guessPlural(lemma, gender), gender)),
        ),
      );
      // Hunspell may report the parts of a hyphenated word.
      const excused = new Set([...gaps, ...MISSING_FORMS].flatMap((w) => [w, ...w.split('-')]));
      assert.deepEqual(
        [...rejected].filter((word) => !excused.has(word)),
        [],
      );
    });

    it('lists no gap that is no longer needed', () => {
      const gaps = [...MISSING_NOUNS.masculine, ...MISSING_NOUNS.feminine, ...MISSING_FORMS];
      assert.deepEqual(
        gaps.filter((word) => !rejected.has(word)),
        [],
      );
    });
  });
});
