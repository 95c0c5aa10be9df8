import assert from 'node:assert/strict';
import { marks, onlyMention, select } from './support';

describe('selector: nouns', () => {
  describe('finds every category, number and letter case', () => {
    marks(`
      The «welder» met her «niece», two «tourists», a «Romanian» and a «cat».
      «Women» and «children» waited with the «firemen».
      My «sisters-in-law» met the «heads of state».
      The «police officer» called a «software engineer».
      An «ex-president» met an «actor-director» and a «hair-dresser».
      The «teachers»' room, the «nurse»’s desk and the «children»'s toys are here.
      THE «PILOT» THANKED THE «PASSENGERS».
      How «Parents» Can Help «Students» With Homework
      the «plumber» fixed the tap
      The 🎉 «singer» 🎉 left.
      «Nurse»: Good morning.
      «Patient»: Hello, «doctor».`);
  });

  describe('recovers from the tagger', () => {
    marks(`
      The «cook» prepared a meal for the «guard».
      The «chief» thanked the «cleaner».
      The «cleaner» left.
      The «director» shot a film.
      The «nurse» works nights.
      The «mover» outran the «clerk».
      The «lawyer» reviews contracts and the «accountant» checks numbers.
      Does the «teacher» work here?
      Let the «user» edit the text.
      I gave the «teacher» flowers.
      We lent the «cashier» money.
      I saw the «judge» yesterday.
      I waved to my «friend» standing there.
      The retired «judge» smiled.`);
  });

  describe('leaves verbs alone', () => {
    marks(`
      She wants to coach the team.
      He coaches on Sundays.
      Guard the gate.
      We will judge for ourselves.
      Please cook the rice.
      The city hosts a festival.
      It doesn't work.
      The «chef» cooks well.
      The «guard» guards the gate.`);
  });

  describe('leaves modifiers and adjectives alone', () => {
    marks(`
      Teacher training and customer service matter.
      See the user guide for details.
      The screen shows the user interface.
      The user needs are complex.
      We studied teacher and student attitudes.
      Enter the user ID.
      The French city has a Romanian bakery.
      She is patient, and he is Romanian.
      I speak Italian and some Japanese.
      This is a criminal and foolish act.
      The air is cleaner than before.
      It is a user-friendly, multi-user tool.
      The student «teacher» smiled.
      The «patient» is patient.`);
  });

  describe('tells things from people', () => {
    marks(`
      Install the printer driver with your package manager.
      Open the file in the editor.
      The client sends a request to the server.
      Each node has a parent and two children.
      Call \`walk\` to visit the ancestors.
      The speaker is broken.
      The printer jammed because he kicked it.
      There are a host of reasons.
      This guide explains the setup.
      Move the mouse over the icon.
      We fixed a bug in Python.
      We had chicken for dinner.
      It needs a CAT scan and more RAM.
      She has a Bachelor of Science and a master's degree.
      We watched the Chicago Bulls and the Gilmore Girls.
      The «driver» stopped the bus.
      The «manager» installed the software.
      The «client» was unhappy with the «lawyer».
      Ask the «client» to restart the server.
      The «guide» showed us the castle.
      The «guide» left because she was tired.
      She works as a «model».
      The «head» of the department is ill.
      The «chair» said no.
      The «cat» chased the «mouse».`);
  });

  describe('mends typos, and only typos', () => {
    marks(`
      The «techer» met a «nurce» and two «studnets».
      The «docter» called the «secretery».
      The tether and the nursery are new.
      The sectary and the pasture are old.
      The tokenizer and the debouncer are slow.
      It counts the nested parens.`);

    it('gives the mended lemma', () => {
      const { text, lemma, number } = onlyMention('The techers left.');
      assert.deepEqual([text, lemma, number], ['techers', 'teacher', 'plural']);
    });
  });

  it('describes a noun', () => {
    assert.deepEqual(onlyMention("The Aunts' house is old."), {
      start: 4,
      end: 9,
      text: 'Aunts',
      lemma: 'aunt',
      kind: 'noun',
      number: 'plural',
      category: 'family',
      ownGender: 'feminine',
      possessive: true,
      firstToken: 1,
      lastToken: 1,
    });
  });

  it('takes no gender from a word that is used for everybody', () => {
    for (const word of ['actor', 'waiter', 'hero', 'chairman', 'nurse']) {
      assert.equal(onlyMention(`The ${word} smiled.`).ownGender, undefined, word);
    }
  });

  it('takes neither "is" nor a closing quote for a possessive', () => {
    assert.equal(onlyMention("The teacher's not here.").possessive, false);
    assert.equal(onlyMention("We call them 'teachers' here.").possessive, false);
  });

  it('reads the number of an unchanging noun from its neighbours', () => {
    assert.equal(onlyMention('We saw three sheep.').number, 'plural');
    assert.equal(onlyMention('We saw a sheep.').number, 'singular');
  });

  it('keeps what it turned down, and unlisted roles, as doubtful', () => {
    const { mentions, doubtful } = select('The package manager puzzled the vexillographer.');
    assert.deepEqual(mentions, []);
    assert.deepEqual(
      doubtful.map(({ text, kind }) => [text, kind]),
      [
        ['manager', 'noun'],
        ['vexillographer', 'unlisted'],
      ],
    );
  });
});
