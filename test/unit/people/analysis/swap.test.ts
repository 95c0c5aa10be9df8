import assert from 'node:assert/strict';
import fc from 'fast-check';
import { oppositeGender } from '../../../../src/core/gender';
import type { Analysis } from '../../../../src/core/people/analysis';
import { analyse, newAnalyser, parse } from './support';

/** The feminine and the masculine filling of each slot. */
const CUES = {
  she: ['she', 'he'],
  her: ['her', 'him'],
  poss: ['her', 'his'],
  self: ['herself', 'himself'],
  name: ['Maria', 'John'],
  full: ['Ann Smith', 'Peter Smith'],
  title: ['Mrs', 'Mr'],
  kin: ['sister', 'brother'],
  kins: ['aunts', 'uncles'],
  sex: ['female', 'male'],
  tag: ['<tgF>teacher</tgF>', '<tgM>teacher</tgM>'],
} as const;
const ROLES = ['nurse', 'engineer', 'teacher', 'secretary', 'mechanic', 'doctor'];
const SENTENCES = [
  'the $role said $she was tired.',
  'the $role thanked $her.',
  'the $role lost $poss keys.',
  'the $role met the $role because $she was late.',
  'the $role asked the $role to help $her.',
  'the $role hurt $self.',
  'the $role arrived.',
  'we met another $role.',
  '$she smiled.',
  '$she became the $role.',
  'after $she arrived, the $role sat down.',
  'my $kin, a young $role, is here.',
  'my $kins are pilots.',
  '$name met the $role.',
  '$name and $full are lawyers.',
  '$full works as a senior $role.',
  '$title Smith thanked the $role.',
  'we hired a $sex $role.',
  'the $tag left.',
  '"I am the $role," $she said.',
  '"You are a fine $role," $name told $her.',
  '\n\n',
];

const sentence = fc.record({
  template: fc.constantFrom(...SENTENCES),
  picks: fc.array(fc.nat(11), { minLength: 4, maxLength: 4 }),
});
const story = fc.array(sentence, { minLength: 1, maxLength: 7 });
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

function write(sentences: Story, swapped: boolean): string {
  const fill = ({ template, picks }: Story[number]) => {
    const left = [...picks];
    const text = template.replace(/\$(\w+)/g, (_, slot: keyof typeof CUES | 'role') => {
      const pick = left.shift() ?? 0;
      const word =
        slot === 'role' ? ROLES[pick % ROLES.length] : CUES[slot][(pick + Number(swapped)) % 2];
      return word ?? '';
    });
    return text.charAt(0).toUpperCase() + text.slice(1);
  };
  return sentences.map(fill).join(' ');
}

function outline({ mentions, conflicts }: Analysis, swap: boolean) {
  return {
    conflicts: conflicts.map(({ mention }) => mentions.indexOf(mention)),
    mentions: mentions.map(({ gender, sure, confidence, person, generic, evidence }) => ({
      gender:
        swap && (gender === 'feminine' || gender === 'masculine') ? oppositeGender(gender) : gender,
      ...{ sure, confidence, person, generic },
      evidence: evidence.map(({ kind }) => kind),
    })),
  };
}

describe('properties of the analysis', function () {
  this.timeout(120_000);

  it('swaps the verdicts, and changes nothing else, when every gender cue is swapped', () => {
    let inferred = 0;
    const swaps = (sentences: Story) => {
      const [plain, swapped] = [analyse(write(sentences, false)), analyse(write(sentences, true))];
      inferred += plain.mentions.filter(({ sure, ownGender }) => sure && !ownGender).length;
      assert.deepEqual(outline(swapped, true), outline(plain, false));
    };
    fc.assert(fc.property(story, swaps), { seed: 4, numRuns: 150 });
    assert.ok(inferred > 150, 'the texts hold too few cues to prove anything');
  });

  it('gives the same result from a warm cache as from a cold one', () => {
    const matchesCold = (sentences: Story) => {
      const text = write(sentences, false);
      analyse(text, { notPeople: ['nurse', 'teacher'] });
      analyse(`Maria came.\n\n${text}\n\n${text}`);
      assert.deepEqual(analyse(text), newAnalyser().analyse(parse(text)));
    };
    fc.assert(fc.property(story, matchesCold), { seed: 4, numRuns: 4 });
  });

  it('backs every verdict with evidence, whatever the order of the words', () => {
    const words = SENTENCES.flatMap((template) =>
      write([{ template, picks: [0, 1, 2, 3] }], false).split(/ |(?=[,."])/),
    );
    const isBacked = (jumble: string[]) => {
      for (const { gender, evidence } of analyse(jumble.join(' ')).mentions) {
        assert.equal(evidence[0]?.gender ?? 'ambiguous', gender);
      }
    };
    const jumbles = fc.array(fc.constantFrom(...words), { maxLength: 40, size: 'max' });
    fc.assert(fc.property(jumbles, isBacked), { seed: 4, numRuns: 150 });
  });
});
