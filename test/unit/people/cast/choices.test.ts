import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withChoices } from '../../../../src/core/people/cast/choose';
import { withGroups, withoutGroups } from '../../../../src/core/people/cast/regroup';
import { parseDecisions } from '../../../../src/core/people/decision-json';
import {
  parsePeopleList,
  serialisePeopleList,
  withListed,
  type ListedPerson,
} from '../../../../src/core/people/people-list';
import { documentOf, NOTHING_STORED, read, type Line } from './support';

const keyed = (entries: [key: string, text: string][]) =>
  documentOf(
    entries.map(([key, text]): Line => [text, { id: key, key }]),
    'message',
  );

describe('a choice for a person', () => {
  it('holds for all mentions, also once the first is deleted, and can be changed', () => {
    const lines = ['A teacher came in.', 'The teacher sat down.', 'A nurse left.'];
    const document = documentOf(lines);
    const first = withChoices(NOTHING_STORED, document, [
      [read(document).member('teacher'), 'feminine'],
    ]);
    assert.deepEqual(read(document, first).mentions, ['teacher F', 'teacher F', 'nurse ?']);
    assert.deepEqual(read(documentOf(lines.slice(1)), first).mentions, ['teacher F', 'nurse ?']);
    const second = withChoices(first, document, [
      [read(document, first).member('teacher'), 'both'],
    ]);
    assert.deepEqual(read(document, second).mentions, ['teacher B', 'teacher B', 'nurse ?']);
    assert.equal(second.decisions.length, 2);
  });

  it('makes a person of any word, and binds one sentence’s "I", as a tag does', () => {
    const document = documentOf(['The zorber left.', 'I am tired.', 'I am late.']);
    const file = withChoices(NOTHING_STORED, document, [
      [{ mentions: [{ segment: 0, start: 4, end: 10 }] }, 'feminine'],
      [{ mentions: [{ segment: 1, start: 0, end: 1 }] }, 'masculine'],
    ]);
    assert.deepEqual(read(document, file).mentions, ['zorber F', 'I M']);
    assert.deepEqual(read(document, file).speakers, [undefined, 'masculine', 'unset']);
  });

  it('survives any order of the messages, with their old ids or with new ones', () => {
    const texts = [
      'The teacher is ready.',
      'The teacher is not ready.',
      'Ask the teacher.',
      'A nurse called.',
      'The nurse is ready.',
    ];
    const document = keyed(texts.map((text, index) => [`${index}`, text]));
    const genderOf = (text: string) => (texts.indexOf(text) % 2 ? 'feminine' : 'masculine');
    const file = withChoices(
      NOTHING_STORED,
      document,
      read(document).cast.map((member, index) => [member, genderOf(texts[index] ?? '')]),
    );
    fc.assert(
      fc.property(
        fc.shuffledSubarray(texts, { minLength: 1 }),
        fc.constantFrom('', 'new-'),
        (order, prefix) => {
          const { analysis } = read(
            keyed(order.map((text, index) => [`${prefix}${index}`, text])),
            file,
          );
          assert.deepEqual(
            analysis.mentions.map(({ gender }) => gender),
            order.map(genderOf),
          );
        },
      ),
      { seed: 6, numRuns: 60 },
    );
  });

  describe('in one of two equal messages', () => {
    const [same, a, b] = ['The teacher is ready.', 'Maths.', 'Music.'];
    const document = keyed([
      ['1', a],
      ['2', same],
      ['3', b],
      ['4', same],
    ]);
    const file = withChoices(NOTHING_STORED, document, [
      [read(document).member('teacher', 1), 'feminine'],
    ]);
    const after = (...entries: [string, string][]) => read(keyed(entries), file).mentions;

    it('follows its key', () => {
      assert.deepEqual(after(['1', a], ['4', same], ['3', b], ['2', same]), [
        'teacher F',
        'teacher ?',
      ]);
      assert.deepEqual(after(['2', same], ['4', 'The teacher is ready now.']), [
        'teacher ?',
        'teacher F',
      ]);
    });

    it('follows its neighbour when all keys are new', () => {
      assert.deepEqual(after(['c', b], ['d', same], ['a', a], ['b', same]), [
        'teacher F',
        'teacher ?',
      ]);
    });

    it('lapses with its message', () => {
      assert.deepEqual(after(['1', a], ['2', same], ['3', b]), ['teacher ?']);
    });
  });
});

describe('a correction of who is who', () => {
  it('splits a mention from the middle of a person, with its own pronoun', () => {
    const lines = [
      'A doctor came in.',
      'Later the doctor phoned from Cluj.',
      'The doctor said she was tired.',
    ];
    const document = documentOf(lines);
    const [first, second, third] = read(document).member('doctor').mentions;
    assert.ok(first && second && third);
    const file = withGroups(NOTHING_STORED, document, [
      { mentions: [first, third] },
      { mentions: [second] },
    ]);
    assert.deepEqual(read(document, file).mentions, ['doctor F', 'doctor ?', 'doctor F']);
    assert.deepEqual(read(documentOf(['Rain fell.', ...lines]), file).mentions, [
      'doctor F',
      'doctor ?',
      'doctor F',
    ]);
    const forgotten = withoutGroups(file, document, [{ mentions: [second] }]);
    assert.deepEqual(read(document, forgotten).mentions, ['doctor F', 'doctor F', 'doctor F']);
  });

  it('joins two people, so that the evidence for one holds for both', () => {
    const document = documentOf(['Maria Pop arrived.', 'Rain fell.', 'The lawyer was late.']);
    const file = withGroups(NOTHING_STORED, document, [
      { mentions: read(document).analysis.mentions },
    ]);
    assert.deepEqual(read(document).mentions, ['Maria Pop F', 'lawyer ?']);
    assert.deepEqual(read(document, file).mentions, ['Maria Pop F', 'lawyer F']);
    assert.equal(read(document, file).cast.length, 1);
  });

  it('leaves a file from before corrections as it was', () => {
    const anchor = {
      segmentId: 'gone',
      sentence: 'The server waved.',
      words: 'server',
      occurrence: 0,
    };
    const file = parseDecisions(
      JSON.stringify({
        version: 1,
        voices: { speaker: 'feminine' },
        decisions: [
          { term: 'teacher', ruling: 'masculine' },
          { term: 'server', ruling: 'not-a-person', anchor },
        ],
      }),
    );
    const { mentions, speakers } = read(
      documentOf(['I met a teacher.', 'The server waved.']),
      file,
    );
    assert.deepEqual([mentions, speakers[0]], [['teacher M'], 'feminine']);
  });

  it('names the cause when it is damaged', () => {
    const parse = (fields: object) => () =>
      parseDecisions(JSON.stringify({ version: 1, decisions: [], ...fields }));
    assert.throws(parse({ groups: [{ mentions: [{}] }] }), /"segmentId" in a mention of group 1/);
    assert.throws(parse({ groups: {} }), /"groups" must be a list/);
    assert.throws(parse({ speakers: { Ann: 'woman' } }), /"Ann" in "speakers" must be feminine or/);
  });
});

describe('the list of people', () => {
  const listed: ListedPerson[] = [
    { name: 'Alex Morgan', gender: 'feminine', aliases: ['Alex', 'Morgan'] },
    { name: 'the captain', gender: 'feminine' },
    { name: 'PILOT', gender: 'feminine' },
  ];
  const mentionsOf = (text: string, file = NOTHING_STORED) =>
    read(documentOf([text]), file, listed).mentions;

  it('gives a gender by name, alias or definite role, and says so', () => {
    assert.deepEqual(mentionsOf('Alex is tired. The captain met a captain and the pilot.'), [
      'Alex F',
      'captain F',
      'captain ?',
      'pilot ?',
    ]);
    const { evidence } = read(documentOf(['Alex is tired.']), undefined, listed).member('Alex');
    assert.equal(evidence[0]?.explanation, 'The list of people marks “Alex” as feminine.');
  });

  it('does not take a namesake for the listed person', () => {
    assert.deepEqual(mentionsOf('John Morgan came. Morgan was tired.'), [
      'John Morgan M',
      'Morgan M',
    ]);
    assert.deepEqual(mentionsOf('Mr Morgan was tired.'), ['Morgan M']);
    assert.deepEqual(mentionsOf('Alex Reed came. Alex was tired.'), ['Alex Reed ?', 'Alex ?']);
  });

  it("gives way to the file's own decision", () => {
    assert.deepEqual(
      mentionsOf('Alex is tired.', { decisions: [{ term: 'Alex', ruling: 'masculine' }] }),
      ['Alex M'],
    );
  });

  it('is sorted, merges a known person, and keeps unknown fields', () => {
    const list = parsePeopleList(
      '{"version":1,"series":"X","people":[{"name":"Sam","gender":"masculine","note":"pilot"}]}',
    );
    const added: ListedPerson[] = [
      { name: 'Sam Reed', gender: 'feminine', aliases: ['SAM'] },
      { name: 'Alex', gender: 'both' },
    ];
    assert.deepEqual(JSON.parse(serialisePeopleList(added.reduce(withListed, list))), {
      version: 1,
      series: 'X',
      people: [
        { name: 'Alex', gender: 'both' },
        { name: 'Sam', gender: 'feminine', aliases: ['Sam Reed'], note: 'pilot' },
      ],
    });
  });

  it('names the cause when it is damaged or newer', () => {
    assert.throws(() => parsePeopleList('{"version":2}'), /version 2.*update Genus/);
    assert.throws(
      () => parsePeopleList('{"version":1,"people":[{"name":"A","gender":"f"}]}'),
      /"gender" of person 1/,
    );
  });
});
