import assert from 'node:assert/strict';
import { withChoices } from '../../../../src/core/people/cast/choose';
import { withGroups } from '../../../../src/core/people/cast/regroup';
import { dialogue, NOTHING_STORED, read } from './support';

describe("a cue's speaker", () => {
  const labels = {
    feminine: [
      'Maria',
      'MARIA (V.O.)',
      'Mrs. Hill',
      'Dr Anna Hill',
      'OLD WOMAN',
      'Girl 2',
      'Female voice',
      "John's mother",
    ],
    masculine: ['JOHN', 'Mr Hill', 'Man on TV', 'Male narrator', 'FATHER'],
    unset: [
      'Alex',
      'NURSE',
      'Speaker 1',
      'Dr James',
      "Maria's doctor",
      'John and Maria',
      'JUDGE',
      'Narrator',
    ],
  };
  for (const [gender, names] of Object.entries(labels)) {
    it(`is ${gender} for ${names.join(', ')}`, () => {
      const genders = names.map((name) => read(dialogue(`${name}> I am tired.`)).speakers[0]);
      assert.deepEqual(
        genders,
        names.map(() => gender),
      );
    });
  }

  it('gives its own "I" and roles, and nobody else’s', () => {
    const { speakers, mentions } = read(
      dialogue(
        'Maria> I am a teacher.',
        'John> I am a nurse.',
        'Maria> A lawyer called me.',
        '> I am tired.',
      ),
    );
    assert.deepEqual(speakers, ['feminine', 'masculine', 'feminine', 'unset']);
    assert.deepEqual(mentions, ['teacher F', 'nurse M', 'lawyer ?']);
  });

  it('learns from what they call themself, and from what others say of them', () => {
    const { speakers } = read(
      dialogue(
        'Sam> I am his mother.',
        'Sam> I am tired.',
        'Maria> Alex said he was ill.',
        'ALEX> I am ill.',
      ),
    );
    assert.deepEqual(speakers, ['feminine', 'feminine', undefined, 'masculine']);
  });

  it('is not a namesake with another title', () => {
    const { member } = read(dialogue('MRS HILL> I am tired.', 'Sam> Mr Hill is here.'));
    assert.deepEqual(member('MRS HILL').mentions, []);
  });

  it("takes a decision before the list, the list before the name, and the document's voice last", () => {
    const document = dialogue(
      'Maria> I am tired.',
      'Anna> I am tired.',
      'Eve> I am tired.',
      'Alex> I am tired.',
    );
    const file = {
      ...NOTHING_STORED,
      speakers: { MARIA: 'masculine' },
      voices: { speaker: 'masculine' },
    } as const;
    const listed = [
      { name: 'Maria', gender: 'feminine' },
      { name: 'Anna', gender: 'masculine' },
    ] as const;
    assert.deepEqual(read(document, file, [...listed]).speakers, [
      'masculine',
      'masculine',
      'feminine',
      'masculine',
    ]);
  });

  it('is one member of the cast with their mentions and roles, settled by one choice', () => {
    const document = dialogue(
      'ALEX> I am a teacher.',
      'Maria> Alex is tired.',
      'Alex> I am sure.',
      'Sam> Hello.',
    );
    const { cast, member } = read(document);
    assert.deepEqual(
      cast.map(({ label, standing }) => `${label} ${standing}`),
      ['ALEX open', 'Maria settled', 'Sam indifferent'],
    );
    const chosen = withChoices(NOTHING_STORED, document, [[member('ALEX'), 'feminine']]);
    assert.deepEqual(read(document, chosen).mentions, ['teacher F', 'Alex F']);
    assert.deepEqual(read(document, chosen).speakers, [
      'feminine',
      undefined,
      'feminine',
      undefined,
    ]);
    const cleared = withChoices(chosen, document, [
      [read(document, chosen).member('ALEX'), undefined],
    ]);
    assert.deepEqual(cleared, { decisions: [], speakers: undefined });
  });

  it('can be joined to another label and to a person in the text', () => {
    const document = dialogue('VOICE> I am here.', 'Maria> I am back.', 'Sam> The pilot is late.');
    const { mentions } = read(document).member('pilot');
    const file = withGroups(NOTHING_STORED, document, [
      { mentions, speaker: { names: ['Voice', 'Maria'] } },
    ]);
    const { speakers, member, mentions: marked } = read(document, file);
    assert.deepEqual(speakers, ['feminine', 'feminine', undefined]);
    assert.deepEqual(
      member('VOICE').mentions.map(({ text }) => text),
      ['pilot'],
    );
    assert.deepEqual(marked, ['pilot F']);
  });
});
