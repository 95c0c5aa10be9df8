import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { SourceDocument } from '../../../../src/core/formats/segment';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser } from '../../../../src/core/people/analyser';
import { scoreWords } from '../../../../src/core/people/classifier/scores';
import type { Window } from '../../../../src/core/people/classifier/windows';
import type { ReadResource } from '../../../../src/core/resources';
import { hashOf } from '../../../../src/core/text/hash';
import { createVoiceBinder } from '../../../../src/core/voices/binder';
import { readResource } from '../../../../src/host/resources';
import { genderedTexts } from '../../../support/gendered-texts';
import { analyse, parse } from './support';

const language = createLanguage('ro', readResource);

const OTHER_PARAGRAPHS = [
  'I am a teacher, and you are my guest.',
  'The driver waits for `start` and the server smiles.',
  `She ${'walked on and on, '.repeat(20)}and the pilot followed her.`,
];
const TYPED = [
  ...['he', 'she', 'her', 'Maria', 'Mr', 'nurse', 'driver', 'I', '<tgF>pilot</tgF>', '<tgM>'],
  ...['`start`', '{start}', '.', '"', '\n\n', '\n\nThe nurse left.\n\n', ''],
];

const paragraphs = fc.array(
  fc.oneof(
    genderedTexts.map(({ text }) => text),
    fc.constantFrom(...OTHER_PARAGRAPHS),
  ),
  { minLength: 5, maxLength: 8 },
);
const edits = fc.array(
  fc.record({ at: fc.nat(), removed: fc.nat(2), typed: fc.constantFrom(...TYPED) }),
  { minLength: 6, maxLength: 10 },
);

/** Arbitrary logits that depend on the window alone, as a model's do. */
function score(window: Window) {
  const { key, words } = window;
  const logit = (of: string) => (parseInt(hashOf(of + hashOf(key)).slice(-3), 36) % 16) - 8;
  return scoreWords(window, {
    person: words.map((_, a) => logit(`${a}`) + 4),
    links: words.map((_, a) => words.map((_, b) => logit(`${a} ${b}`))),
  });
}

/** Caches belong to a reader of resources, so a new one shares nothing with any other. */
function createMarker() {
  const read: ReadResource = (path) => readResource(path);
  const analyser = createAnalyser({ read, language });
  const bindVoices = createVoiceBinder(read);
  let earlier: SourceDocument | undefined;
  return (text: string) => {
    const document = parse(text);
    if (earlier) analyser.carryOver(earlier, document);
    earlier = document;
    const windows = analyser.windowsOf(document);
    const analyses = [[], windows.map(score)].map((scores) => {
      const found = analyser.analyse(document, { scores, notPeople: ['pilot'] });
      return { ...bindVoices(document, found, { speaker: 'feminine', address: 'formal' }) };
    });
    return { windows: windows.map(({ words, input }) => ({ words, input })), analyses };
  };
}

describe('analysis after an edit', () => {
  it('is exactly that of the same text read afresh', () => {
    const mark = createMarker();
    fc.assert(
      fc.property(paragraphs, edits, (start, changes) => {
        const words = start.join('\n\n').split(' ');
        for (const { at, removed, typed } of changes) {
          mark(words.join(' '));
          words.splice(at % words.length, removed, typed);
        }
        assert.deepEqual(mark(words.join(' ')), createMarker()(words.join(' ')));
      }),
      { seed: 8, numRuns: 20 },
    );
  });

  it('notices a placeholder turning into code, which leaves the words as they were', () => {
    const people = (atom: string) => analyse(`The driver waits for ${atom}.`).mentions.length;
    assert.deepEqual(['{start}', '`start`', '{start}'].map(people), [1, 0, 1]);
  });

  it('reuses the windows that an edit did not touch, however long the document', () => {
    const analyser = createAnalyser({ read: readResource, language });
    const text = Array.from(
      { length: 1200 },
      (_, at) => `The nurse saw bed ${at} and then sat down.`,
    );
    const [before, after] = [
      parse(text.join('\n\n')),
      parse(text.with(0, 'A pilot.').join('\n\n')),
    ];
    const known = new Set(analyser.windowsOf(before));
    analyser.carryOver(before, after);
    assert.equal(analyser.windowsOf(after).filter((each) => !known.has(each)).length, 1);
  });
});
