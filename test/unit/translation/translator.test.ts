import assert from 'node:assert/strict';
import { EngineError } from '../../../src/core/errors';
import { withGender } from '../../../src/core/translation/plan';
import {
  createCopyTranslator,
  createSentenceTranslator,
} from '../../../src/core/translation/translator';
import { scriptedEngine } from '../../support/scripted-engine';
import { translateDocument, planMarkdown, romanian } from '../../support/translate';

const SCRIPT = {
  'It rains.': 'Plouă.',
  'The teacher left.': 'Profesorul{teacher} a plecat.',
  'The actress left.': 'Actriţa a plecat.',
  'The lawyer came.': 'Avocatul{lawyer} a venit.',
  'The actress came.': 'Actriţa a venit.',
};

const jobsOf = (markdown: string) => planMarkdown(markdown).plan.map(({ job }) => job);

function setUp() {
  const engine = scriptedEngine(SCRIPT);
  return { engine, translator: createSentenceTranslator({ engine, language: romanian }) };
}

describe('sentence translator', () => {
  it('asks the engine once a round, and each text once', async () => {
    const { engine, translator } = setUp();
    await translator.translate(
      jobsOf('It rains. The <tgF>teacher</tgF> left. It rains. The <tgF>lawyer</tgF> came.'),
    );
    assert.deepEqual(engine.calls, [
      ['It rains.', 'The teacher left.', 'The lawyer came.'],
      ['The actress left.', 'The actress came.'],
    ]);
  });

  it('remembers jobs, and the requests that a variant shares', async () => {
    const { engine, translator } = setUp();
    const [job] = jobsOf('The teacher left.');
    assert.ok(job);
    const [result] = await translator.translate([job]);
    assert.equal((await translator.translate([structuredClone(job)]))[0], result);
    const [variant] = await translator.translate([withGender(job, 0, 'feminine')]);
    assert.deepEqual([variant?.target.text, variant?.flags], ['Profesoara a plecat.', []]);
    assert.deepEqual(engine.calls, [['The teacher left.'], ['The actress left.']]);
  });

  it('stops between rounds when cancelled', async () => {
    const { engine, translator } = setUp();
    const controller = new AbortController();
    const running = translator.translate(jobsOf('The <tgF>teacher</tgF> left.'), controller.signal);
    controller.abort();
    await assert.rejects(running, { name: 'AbortError' });
    assert.equal(engine.calls.length, 1);
  });

  it('fails if the engine skips a request', async () => {
    const engine = { canRead: () => true, translate: () => Promise.resolve([]) };
    const translator = createSentenceTranslator({ engine, language: romanian });
    await assert.rejects(translator.translate(jobsOf('It rains.')), EngineError);
  });
});

describe('planning and assembling', () => {
  it('counts each person’s span in their own sentence', () => {
    const [first, second] = jobsOf('It rains. The <tgF>teacher</tgF> left.');
    assert.deepEqual(first?.people, []);
    const { start, end, gender, chosen, undecided } = second?.people[0] ?? {};
    assert.deepEqual([start, end, gender, chosen, undecided], [4, 11, 'feminine', true, false]);
  });

  it('copies a document exactly, less its tags', async () => {
    const source =
      '# Hi\n\n*One. **Two** `x`. Three* [four. Five](u)  \nThe <tgF>cook</tgF>. *A.* *B.*\n';
    const { text } = await translateDocument(planMarkdown(source), createCopyTranslator());
    assert.equal(text, source.replace(/<\/?tgF>/g, ''));
  });
});
