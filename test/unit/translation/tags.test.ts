import assert from 'node:assert/strict';
import { splice } from '../../../src/core/text/span';
import type { Engine, EngineRequest } from '../../../src/core/translation/engine';
import { scriptedEngine, type Script } from '../../support/scripted-engine';
import { translateMarkdown } from '../../support/translate';
import { translateVoiced } from './voices-support';

/** The script sees a tag as `[teacher f profesoară]`. */
function trainedEngine(script: Script) {
  const scripted = scriptedEngine(script);
  const requests: EngineRequest[] = [];
  const spelt = ({ text, tags = [] }: EngineRequest) =>
    splice(
      text,
      tags.map((tag) => {
        const parts = [text.slice(tag.start, tag.end), tag.gender[0], tag.word];
        return { ...tag, text: `[${parts.filter(Boolean).join(' ')}]` };
      }),
    );
  const engine: Engine = {
    readsTags: true,
    canRead: (character) => scripted.canRead(character),
    async translate(given, options) {
      requests.push(...given);
      const outputs = await scripted.translate(
        given.map((request) => ({ text: spelt(request) })),
        options,
      );
      return outputs.map((output, at) => (given[at]?.tags ? { ...output, links: [] } : output));
    },
  };
  return { engine, requests, asked: () => scripted.calls.flat() };
}

describe('translation with a model that reads tags', () => {
  it('gives the gender, the lexicon’s word and the wording to keep', async () => {
    const { engine, requests } = trainedEngine({
      'The teacher came home tired.': 'Profesorul{teacher} a venit acasă obosit.',
      'The [teacher f Profesoară] came home tired.': 'Profesoara a venit acasă obosită.',
    });
    const { text, flags } = await translateMarkdown(
      engine,
      'The <tgF>teacher</tgF> came home tired.',
    );
    assert.equal(text, 'Profesoara a venit acasă obosită.');
    assert.deepEqual(flags, []);
    assert.match(requests[1]?.resembling ?? '', /^Profesoara a venit acasă obosit/);
  });

  it('keeps the plain wording where the tagged one drifts', async () => {
    const { engine } = trainedEngine({
      'Today the teacher is tired.': 'Astăzi profesorul{teacher} este obosit.',
      'Today the [teacher f profesoară] is tired.': 'Acum profesoara este obosită.',
    });
    const { text } = await translateMarkdown(engine, 'Today the <tgF>teacher</tgF> is tired.');
    assert.equal(text, 'Astăzi profesoara este obosită.');
  });

  it('repairs an ignored tag with a stand-in', async () => {
    const { engine } = trainedEngine({
      'The teacher left alone.': 'Profesorul{teacher} a plecat singur.',
      'The [teacher f Profesoară] left alone.': 'Profesorul a plecat singur.',
      'The actress left alone.': 'Actrița{actress} a plecat singură.',
    });
    const { text } = await translateMarkdown(engine, 'The <tgF>teacher</tgF> left alone.');
    assert.equal(text, 'Profesoara a plecat singură.');
  });

  it('asks once where nobody’s gender is known', async () => {
    const { engine, asked } = trainedEngine({
      'The teacher left.': 'Profesorul{teacher} a plecat.',
    });
    await translateMarkdown(engine, 'The teacher left.');
    assert.deepEqual(asked(), ['The teacher left.']);
  });

  it('moves a tag along with a placeholder before it', async () => {
    const { engine, asked } = trainedEngine({});
    await translateMarkdown(engine, 'Send `the long file name` to <tgF>Alex</tgF>.');
    assert.ok(asked().includes('Send X1 to [Alex f].'), asked().join('\n'));
  });

  it('tags the speaker outside quotations only', async () => {
    const { engine, asked } = trainedEngine({});
    await translateVoiced(engine, 'They said "I left" and I stayed.', { speaker: 'feminine' });
    assert.ok(asked().includes('They said "I left" and [I f] stayed.'), asked().join('\n'));
  });
});
