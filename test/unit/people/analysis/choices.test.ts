import assert from 'node:assert/strict';
import { anchorOf, type Decision, type Ruling } from '../../../../src/core/people/decisions';
import { analyse, assertMarked, itMarks, mentionOf, parse } from './support';

describe('tags', () => {
  itMarks(`
    The <tgF>teacher{F}</tgF> came. ¶ We thanked the teacher{F} and the nurse{?}.
    We thanked a teacher{B}. The <tgB>teacher{B}</tgB> left.
    <tgM>Alex{M}</tgM> is a nurse{M}.
    <tgF>Dr Smith{F}</tgF> is a surgeon{F}.
    The <tgM>teacher{M}</tgM> said she was late.
    The teacher{F} said <tgF>they</tgF> were late.
    <tgF>My friend{?}'s doctor{F}</tgF> came.
    The <tgF>teacher{F}</tgF> came. The <tgM>teacher{M}</tgM> is a poet{M}. We like the teacher{?}.
    <tgF>I{F}</tgF> am a teacher{F}. I am a poet{?}.
    <tgF>I{F}</tgF> think you are a teacher{?}.
    <tgF>We{F}</tgF> are teachers{F}.
    <tgM>You{M}</tgM> are a nurse{M}.
    <tgF>Alex</tgF> and Maria are doctors{F}.
    The <tgM>doctor{M}</tgM> met the nurse{?}. She smiled.
    <tgF>Users{F}</tgF> can change this.
  `);

  const conflictsOf = (text: string) =>
    analyse(text).conflicts.map(({ mention, against }) => `${mention.text} ${against.kind}`);

  it('reports a tag against the text', () => {
    const text = 'The <tgM>teacher</tgM> said she was late.';
    assert.deepEqual(conflictsOf(text), ['teacher pronoun']);
    assert.match(analyse(text).conflicts[0]?.message ?? '', /tagged as masculine.*“she”/);
  });

  it('reports both of two tags that differ on one person', () => {
    const text = 'The <tgF>teacher</tgF> came. The <tgM>teacher</tgM> left.';
    assert.deepEqual(conflictsOf(text), ['teacher tag', 'teacher tag']);
    assert.equal(analyse(text).people[0]?.gender, 'ambiguous');
  });

  for (const text of [
    'The <tgF>teacher</tgF> said she was late.',
    'The <tgB>teacher</tgB> said he was late.',
    'A <tgF>teacher</tgF> met another <tgM>teacher</tgM>.',
    '<tgF>I</tgF> am tired. <tgM>I</tgM> am not.',
  ]) {
    it(`reports nothing in: ${text}`, () => {
      assert.deepEqual(conflictsOf(text), []);
    });
  }

  it('sets `tag` only where the tag stands', () => {
    const { mentions } = analyse('The <tgF>teacher</tgF> came. The teacher left.');
    assert.deepEqual(
      mentions.map(({ tag }) => tag?.choice),
      ['feminine', undefined],
    );
  });
});

describe('precedence', () => {
  const every = (term: string, ruling: Ruling) => ({ decisions: [{ term, ruling }] });
  const at = (text: string, words: string, ruling: Ruling): Decision => ({
    term: words,
    ruling,
    anchor: anchorOf(parse(text), mentionOf(text, words)),
  });

  it('puts a tag before a decision and a setting', () => {
    assertMarked('The <tgF>teacher{F}</tgF> came.', every('teacher', 'masculine'));
    assertMarked('The <tgF>teacher{F}</tgF> came.', every('teacher', 'not-a-person'));
    assertMarked('The <tgF>teacher{F}</tgF> came.', { notPeople: ['teacher'] });
  });

  it('puts a decision before a setting and the text', () => {
    assertMarked('The teacher{M} said she was late.', every('teacher', 'masculine'));
    assertMarked('The teacher{M} came.', {
      ...every('teacher', 'masculine'),
      notPeople: ['teacher'],
    });
  });

  it('applies settings to any case and number of a term', () => {
    assertMarked('The Teachers{ } met the nurse{*}.', {
      notPeople: ['TEACHER'],
      genericTerms: ['nurse'],
    });
  });

  it('lets nobody who is not a person compete for a pronoun', () => {
    assertMarked('The teacher{F} called the agent. She waited.', { notPeople: ['agent'] });
  });

  it('binds the whole person to an anchored decision, before one on the term', () => {
    const text = 'A teacher came. The teacher is a poet. Another teacher left.';
    const decisions = [...every('teacher', 'masculine').decisions, at(text, 'teacher', 'feminine')];
    assertMarked('A teacher{F} came. The teacher{F} is a poet{F}. Another teacher{M} left.', {
      decisions,
    });
  });

  it('drops only the mention that an anchored decision names', () => {
    const decisions = [at('A teacher came. Another teacher left.', 'teacher', 'not-a-person')];
    assertMarked('A teacher{ } came. Another teacher{?} left.', { decisions });
  });
});
