import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { createMarker, type Marker } from '../../evaluation/people/marker';
import type { ModelInput, ModelOutput } from '../../src/core/people/classifier/model';
import { startClassifier, type RunningClassifier } from '../../src/inference/classifier/start';
import { genderedTexts } from '../support/gendered-texts';
import { installedModel } from '../support/models';

const OPPOSITE = {
  feminine: 'masculine',
  masculine: 'feminine',
  ambiguous: 'ambiguous',
  both: 'both',
};

function fixture<T>(name: string): T[] {
  const lines = readFileSync(join(__dirname, '../fixtures/classifier', name), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

describe('the real classifier', function () {
  this.timeout(300_000);
  let classifier: RunningClassifier;
  let mark: Marker;

  before(async () => {
    classifier = startClassifier(await installedModel('classifier'));
    mark = createMarker(classifier.read);
  });
  after(() => classifier.dispose());

  it('gives in int8 nearly the logits that PyTorch gave', async () => {
    const flatten = ({ person, links }: ModelOutput) => [...person, ...links.flat()];
    const expected = fixture<ModelOutput>('logits.jsonl').flatMap(flatten);
    const found: number[] = [];
    for (const input of fixture<ModelInput>('windows.jsonl'))
      found.push(...flatten(await classifier.read(input)));
    assert.equal(found.length, expected.length);
    const error = found.reduce(
      (sum, logit, at) => sum + Math.abs(logit - (expected[at] ?? NaN)),
      0,
    );
    assert.ok(error / found.length < 0.35, `The mean error is ${error / found.length}.`);
  });

  for (const [text, expected] of [
    ['The nurse thanked the surgeon because she had saved the child.', 'nurse surgeon:f child'],
    ['The nurse thanked the surgeon because he was grateful.', 'nurse:m surgeon'],
    ['The mechanic called the secretary and asked him for the invoice.', 'mechanic secretary:m'],
    ['John rang the plumber because she had left a spanner behind.', 'John:m plumber:f'],
    ['She has never met the architect.', 'architect'],
    ['The student said that they would call the dean.', 'student dean'],
    ['Reinstall the driver if the host does not respond to a ping.', ''],
  ] as const) {
    it(text, async () => {
      const { mentions } = await mark(text);
      const found = mentions.map(({ text, gender }) =>
        gender === 'ambiguous' ? text : `${text}:${gender[0]}`,
      );
      assert.equal(found.join(' '), expected);
    });
  }

  it('swaps every verdict, and changes nothing else, when every cue is swapped', async () => {
    const verdicts = async (text: string) =>
      (await mark(text)).mentions.map(({ gender, sure, confidence, person }) => ({
        gender,
        sure,
        confidence,
        person,
      }));
    await fc.assert(
      fc.asyncProperty(genderedTexts, async ({ text, swapped }) => {
        const expected = (await verdicts(text)).map((each) => ({
          ...each,
          gender: OPPOSITE[each.gender],
        }));
        assert.deepEqual(await verdicts(swapped), expected);
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});
