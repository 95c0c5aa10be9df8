import assert from 'node:assert/strict';
import { formatNamed } from '../../src/core/formats';
import { anchorOf } from '../../src/core/people/anchors';
import { updateDecisionFile } from '../../src/host/decision-file';
import { useWorkspace } from './workspace';

interface Entry {
  start: number;
  end: number;
  text: string;
  gender: string;
  sure: boolean;
  line: number;
  column: number;
}

function peopleOf(stdout: string): Entry[][] {
  const lines = stdout.split('\n').slice(0, -1);
  return lines.map((line) => (JSON.parse(line) as { people: Entry[] }).people);
}

const brief = ({ start, end, text, gender, sure }: Entry) => [start, end, text, gender, sure];

describe('genus mark', function () {
  this.timeout(60_000);
  const at = useWorkspace();

  it('tags the people it is sure of, and nothing in code', async () => {
    at.write('a.MD', 'The teacher hurt herself.\n\nA doctor ran `my aunt`.\n');
    const { status, stdout, stderr } = await at.genus('mark a.MD');
    assert.equal(stdout, 'The <tgF>teacher</tgF> hurt herself.\n\nA doctor ran `my aunt`.\n');
    assert.deepEqual([status, stderr], [0, '']);
  });

  it('gives one object a line, with offsets into the line as given', async () => {
    const lines = [
      'The teacher hurt herself.',
      '',
      '😀 The <tgB>engineer</tgB> met a doctor.',
      '<tgF>I</tgF> am tired.',
      'The teacher left.',
    ];
    const { stdout } = await at.genus('mark - --lines --json', `\uFEFF${lines.join('\r\n')}`);
    assert.deepEqual(
      peopleOf(stdout).map((people) => people.map(brief)),
      [
        [[4, 11, 'teacher', 'feminine', true]],
        [],
        [
          [12, 20, 'engineer', 'both', true],
          [33, 39, 'doctor', 'ambiguous', false],
        ],
        [],
        [[4, 11, 'teacher', 'ambiguous', false]],
      ],
    );
  });

  it('counts in the whole file without --lines', async () => {
    const { stdout } = await at.genus('mark - --json', 'Hello.\r\n\r\nMy uncle left.\r\n');
    const found = peopleOf(stdout)
      .flat()
      .map(({ start, line, column }) => [start, line, column]);
    assert.deepEqual(found, [[13, 3, 4]]);
  });

  it('keeps every line of a long corpus in its place', async () => {
    const corpus = (aunt: string): string =>
      Array.from({ length: 1100 }, (_, n) => (n % 3 ? `My ${aunt} has ${n}.\n` : ' \n')).join('');
    at.write('corpus.en', corpus('aunt'));
    assert.equal((await at.genus('mark corpus.en --lines')).stdout, corpus('<tgF>aunt</tgF>'));
  });

  it('warns of broken and contradicting tags by file, line and column', async () => {
    at.write('a.txt', 'Hello.\nThe <tgF>doctor left.\nMy <tgM>aunt</tgM> sings.\n');
    for (const words of ['mark a.txt --lines', 'translate a.txt --model copy']) {
      const { status, stderr } = await at.genus(words);
      assert.match(stderr, /^a.txt:2:5: warning: .+\na.txt:3:9: warning: .+\n$/);
      assert.equal(status, 0);
    }
  });

  it('warns of a text that is not English', async () => {
    const { stderr } = await at.genus('mark -', 'Aceasta este o carte și nu un caiet.');
    assert.match(stderr, /^<stdin>: warning: .*English/);
  });

  it('honours stored decisions, each in its own sentence, and lets a tag win', async () => {
    const sentence = 'The pilot left the room early today.';
    const anchor = anchorOf(formatNamed('text').parse(sentence), { segment: 0, start: 4, end: 9 });
    at.write(
      'a.txt',
      `${sentence}\nThe pilot left the room early again.\nA nurse came.\nA <tgF>nurse</tgF> sat.\n`,
    );
    await updateDecisionFile(at.path('a.txt'), () => ({
      decisions: [
        { term: 'pilot', ruling: 'feminine', anchor },
        { term: 'nurse', ruling: 'masculine' },
      ],
    }));
    const genders = async (words: string) =>
      peopleOf((await at.genus(words)).stdout)
        .flat()
        .map(({ gender }) => gender);
    assert.deepEqual(await genders('mark a.txt --lines --json'), [
      'feminine',
      'ambiguous',
      'masculine',
      'feminine',
    ]);
    assert.equal((await genders('mark a.txt --json'))[0], 'feminine');
  });

  it('stops at a damaged decision file rather than ignore it', async () => {
    at.write('a.txt', 'The pilot left.\n');
    at.write('a.txt.genus.json', '{"version":');
    const { status, stdout, stderr } = await at.genus('mark a.txt');
    assert.match(stderr, /genus\.json/);
    assert.deepEqual([status, stdout], [2, '']);
  });
});
