import assert from 'node:assert/strict';
import { isOpenQuestion } from '../../../../src/core/people/analysis';
import { assertMarked, itMarks, mentionOf } from './support';

describe('nobody in particular', () => {
  itMarks(`
    Users{*} can change this.
    Every student{*} needs a pen.
    Any contributor{*} may vote.
    A good teacher{*} listens.
    If a maintainer{*} asks, reply.
    The user{*} clicks the button.
    Ask a doctor{*}.
    Teachers{*} are learners{*}.
  `);

  it('takes in the stock roles of a manual, but not its named people', () => {
    assertMarked(`
Open the form. You can add a reviewer{*} here. The reviewer{*} must sign it.

The administrator{*} can reset it. Save the file. If it fails, try again. Close the window.

You should then wait. Our founder{?} wrote this guide.`);
  });

  describe('is not somebody who is there', () => {
    itMarks(`
      The teacher{?} is here.
      A teacher{?} is here.
      A teacher{?} is waiting outside.
      I met a doctor{?}.
      My neighbours{?} are teachers{?}.
      We are teachers{?}.
      They are teachers{?}.
      My mother and father are teachers{?}.
      Two doctors{?} came.
      The customer{?} wants a refund.
      We are looking for an engineer{?}.
    `);
  });
});

describe('asking only where the Romanian changes', () => {
  const cases = [
    ['The teacher left.', 'teacher', true],
    ['I am a teacher.', 'teacher', true],
    ['The victim left.', 'victim', false],
    ['Alex is tired.', 'Alex', true],
    ['Alex is a doctor.', 'Alex', true],
    ['Alex was invited.', 'Alex', true],
    ['I thanked Alex.', 'Alex', true],
    ['Alex said nothing.', 'Alex', false],
    ['Alex is in the garden.', 'Alex', false],
    ["I like Alex's book.", 'Alex', false],
    ['I spoke with Alex Smith.', 'Alex Smith', false],
  ] as const;
  for (const [text, words, asks] of cases) {
    it(`${asks ? 'asks' : 'does not ask'} about ${words} in: ${text}`, () => {
      assert.equal(isOpenQuestion(mentionOf(text, words)), asks);
    });
  }
});
