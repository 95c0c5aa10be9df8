import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { partOf } from '../../../evaluation/corpora/split';
import { genderOf, parseNaturalCase, readNaturalCases } from '../../../evaluation/natural/cases';
import { writeOut } from '../../../evaluation/natural/marks';
import { scoreNaturalCase } from '../../../evaluation/natural/scorer';
import { oppositeGender } from '../../../src/core/gender';

describe('the natural sentences', () => {
  const reported = readNaturalCases();
  const dev = readNaturalCases('dev');
  const all = [...reported, ...dev];

  it('are 320 to report and 80 to tune on, in line with the shared split', () => {
    assert.deepEqual([reported.length, dev.length], [320, 80]);
    for (const { group } of reported) assert.equal(partOf(group), 'test', group);
    for (const { group } of dev) assert.equal(partOf(group), 'dev', group);
    assert.equal(new Set(all.map(({ group }) => group)).size, all.length);
    assert.equal(new Set(all.map(({ english }) => english)).size, all.length);
  });

  it('are frozen, accepted synonyms included', () => {
    const content = reported.map(({ group, english, twinPerson, marked }) => [
      group,
      english,
      twinPerson,
      marked,
    ]);
    const checksum = createHash('sha256').update(JSON.stringify(content)).digest('hex');
    assert.equal(checksum, '02c60c8ef32b1d06b04bc090c5cb03e797fe1d5b38cc2709a4e2c576a7d9a5e0');
  });

  it('are well formed', () => {
    for (const { group, english, people, marked, right, wrongTwin } of all) {
      const words = english.split(' ').length;
      assert.ok(words >= 5 && words <= 35, group);
      assert.ok(people.length >= 1 && people.length <= 3, group);
      assert.equal(english.match(/[<>]/g)?.length, people.length * 4, group);
      assert.doesNotMatch(right + wrongTwin, /[[\]{}()/<>şţŞŢ]| {2}/, group);
      const marks = marked.filter((piece) => typeof piece !== 'string');
      for (const [index, person] of people.entries()) {
        const own = marks.filter((mark) => mark.person === index + 1);
        const isPronoun = /^(I|we|you)$/i.test(person.english);
        assert.ok(isPronoun ? own.length > 0 : own.some(({ isNoun }) => isNoun), group);
      }
    }
  });

  it('have a tag on I, we or you in the speaker and addressee kinds only', () => {
    for (const { group, kind, people } of all) {
      const onPronoun = people.some(({ english }) => /^(I|we|you)$/i.test(english));
      assert.equal(onPronoun, kind === 'speaker' || kind === 'addressee', group);
    }
  });

  it('score right in the reference and wrong in the twin', () => {
    for (const each of all) {
      assert.equal(scoreNaturalCase(each, each.right).verdict, 'right', each.right);
      const { verdict, findings } = scoreNaturalCase(each, each.wrongTwin);
      assert.equal(verdict, 'wrong', each.wrongTwin);
      assert.ok(
        findings.some(({ problem }) => problem === 'wrong-gender'),
        each.wrongTwin,
      );
    }
  });

  it('score right with any listed synonym, and wrong with any one word in the other gender', () => {
    for (const each of all) {
      for (const [index, mark] of each.marked.entries()) {
        if (typeof mark === 'string') continue;
        const gender = genderOf(each, mark.person);
        const check = (form: string, verdict: string) => {
          const text = writeOut(each.marked.with(index, form), (person) => genderOf(each, person));
          assert.equal(scoreNaturalCase(each, text).verdict, verdict, text);
        };
        for (const wording of mark.wordings) {
          check(wording[gender], 'right');
          if (wording.feminine !== wording.masculine)
            check(wording[oppositeGender(gender)], 'wrong');
        }
      }
    }
  });

  it('never score right when empty', () => {
    for (const each of all)
      assert.notEqual(scoreNaturalCase(each, '').verdict, 'right', each.group);
  });

  it('name the case that cannot be read', () => {
    const row = ['natural-news-1', 'subject', '1', 'The <tgF>poet</tgF> left.', '{Poet(a/ul)}.'];
    assert.throws(() => parseNaturalCase(row.with(1, 'verb')), /natural-news-1: .*known kind/);
    assert.throws(() => parseNaturalCase(row.with(4, '{2 Poet(a/ul)}.')), /person 2 has no tag/);
  });
});
