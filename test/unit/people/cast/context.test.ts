import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser } from '../../../../src/core/people/analyser';
import { readResource } from '../../../../src/host/resources';
import { newAnalyser } from '../analysis/support';
import { documentOf, read } from './support';

describe('the messages of a catalogue', () => {
  const lines = ['The doctor is ready.', 'She left a note.', 'The doctor was paid.'];

  it('lend each other no pronoun and no person, unlike paragraphs', () => {
    assert.deepEqual(read(documentOf(lines)).mentions, ['doctor F', 'doctor F']);
    const { mentions, analysis } = read(documentOf(lines, 'message'));
    assert.deepEqual(mentions, ['doctor ?', 'doctor ?']);
    assert.equal(analysis.people.length, 2);
  });

  it('are no context for the classifier', () => {
    const segmentsRead = (block: 'message' | 'paragraph') =>
      newAnalyser()
        .windowsOf(documentOf(lines, block))[1]
        ?.stretches.map(({ segment }) => segment);
    assert.deepEqual(segmentsRead('paragraph'), [0, 1]);
    assert.deepEqual(segmentsRead('message'), [1]);
  });

  it('still read their own pronouns, and share names', () => {
    const document = documentOf(
      ['The doctor came. She left.', 'Alex said he won.', 'Alex is tired.'],
      'message',
    );
    assert.deepEqual(read(document).mentions, ['doctor F', 'Alex M', 'Alex M']);
  });

  const icu = (message: string) =>
    read(formatNamed('arb').parse(JSON.stringify({ message }), { language: 'ro' }));

  it('have one person in the words that plural forms share', () => {
    const { analysis } = icu('The teacher sent {n, plural, one{# book} other{# books}}.');
    assert.deepEqual(
      analysis.people.map(({ mentions }) => mentions.length),
      [3],
    );
  });

  it('keep apart the forms that differ in gender', () => {
    const { mentions } = icu('The teacher said {g, select, female{she} male{he} other{they}} won.');
    assert.deepEqual(mentions, ['teacher F', 'teacher M', 'teacher ?']);
  });

  it('ask nothing where the client has locked them', () => {
    const { cast } = read(documentOf([['I met the doctor.', { locked: true }]], 'message'));
    assert.deepEqual(
      cast.map(({ standing }) => standing),
      ['indifferent'],
    );
  });
});

describe('a note', () => {
  const noted = (text: string, note: string) =>
    read(documentOf([[text, { notes: [note] }], 'The doctor left.'], 'message'));
  const cases: [note: string, expected: string, text?: string][] = [
    ['The doctor is a woman.', 'doctor F'],
    ['Button label. The doctor is male', 'doctor M'],
    ['TRANSLATORS: female doctor', 'doctor F'],
    ['doctor (feminine)', 'doctor F'],
    ['Gender: male', 'doctor M'],
    ['Female', 'doctor F'],
    ['Refers to a woman.', 'doctor F'],
    ['The doctor, Mrs Hill, is in the next room.', 'doctor F'],
    ['Shown after the doctor has finished her round.', 'doctor f'],
    ['Alex is female.', 'Alex F', 'Alex is ready.'],
    ['doctor: female, nurse: male', 'doctor F,nurse M', 'The doctor called the nurse.'],
    ['The doctor may be male or female.', 'doctor ?'],
    ['The doctor is not a man.', 'doctor ?'],
    ['Male and female', 'doctor ?'],
    ['If the doctor is a woman, use the other key.', 'doctor ?'],
    ['For example: the doctor said she was late.', 'doctor ?'],
    ['The patient is a woman.', 'doctor ?'],
    ['Spoken by a woman.', 'doctor ?'],
    ['Sent to a woman by the doctor.', 'doctor ?'],
    ['See the man page.', 'doctor ?'],
    ['Female', 'doctor ?,nurse ?', 'The doctor called the nurse.'],
  ];
  for (const [note, expected, text = 'The doctor is ready.'] of cases) {
    it(`“${note}” gives ${expected}`, () => {
      assert.deepEqual(noted(text, note).mentions, [...expected.split(','), 'doctor ?']);
    });
  }

  it('is shown as the evidence', () => {
    const [evidence] = noted('The doctor is ready.', 'Title. The doctor is a woman.').member(
      'doctor',
    ).evidence;
    assert.deepEqual(
      [evidence?.kind, evidence?.explanation],
      ['note', 'A note says “The doctor is a woman”.'],
    );
  });

  it('gives the speaker and the addressee of its own message', () => {
    const partiesUnder = (note: string) =>
      noted('I am glad that you came.', note).analysis.voices[0]?.[0]?.parties;
    assert.deepEqual(partiesUnder('Spoken by a woman'), {
      speaker: 'feminine',
      addressee: 'unset',
    });
    assert.deepEqual(partiesUnder('Speaker: male; addressed to a girl'), {
      speaker: 'masculine',
      addressee: 'feminine',
    });
    assert.deepEqual(partiesUnder('Speaker: Maria'), { speaker: 'feminine', addressee: 'unset' });
    assert.deepEqual(partiesUnder('About a woman'), { speaker: 'unset', addressee: 'unset' });
  });
});

describe("the user's own roles", () => {
  it('are people for the analyser that was given them, and no other', () => {
    const document = documentOf(['The prop wranglers met a zorber.']);
    const language = createLanguage('ro', readResource);
    const lemmas = (roles?: string[]) =>
      createAnalyser({ read: readResource, language, roles })
        .analyse(document)
        .mentions.map(({ lemma }) => lemma);
    assert.deepEqual(lemmas(['Prop wrangler', 'zorber']), ['prop wrangler', 'zorber']);
    assert.ok(!lemmas().includes('zorber'));
  });
});
