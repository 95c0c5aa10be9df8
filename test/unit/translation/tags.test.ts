import assert from 'node:assert/strict';
import { shiftSpan, splice } from '../../../src/core/text/span';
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
      return outputs.map((output, at) => {
        const [text, seen] = [given[at]?.text ?? '', spelt(given[at] ?? { text: '' })];
        const links = output.links.map((link) => {
          const start = text.indexOf(seen.slice(link.source.start, link.source.end));
          return { ...link, source: shiftSpan(link.source, start - link.source.start) };
        });
        return { ...output, links };
      });
    },
  };
  return { engine, requests, asked: () => scripted.calls.flat() };
}

describe('translation with a model that reads tags', () => {
  it('starts from the default gender, and then offers only words that can agree', async () => {
    const { engine, requests } = trainedEngine({
      'The [teacher m] came home tired.': 'Profesorul{teacher} a venit acasă obosit.',
      'The [teacher f Profesoară] came home tired.': 'Profesoara a venit acasă obosită.',
    });
    const { text, flags } = await translateMarkdown(
      engine,
      'The <tgF>teacher</tgF> came home tired.',
    );
    assert.equal(text, 'Profesoara a venit acasă obosită.');
    assert.deepEqual(flags, []);
    const [noun, , , home, last] = requests[1]?.choices ?? [];
    assert.deepEqual([noun, home], [['Profesoara'], ['acasă']]);
    assert.ok(last?.includes('obosită.'));
  });

  it('offers an object pronoun with its verb', async () => {
    const { engine, requests } = trainedEngine({
      'The [teacher m] left, and we found the room.':
        'Profesorul{teacher} a plecat, iar noi l-am găsit.',
    });
    await translateMarkdown(engine, 'The <tgF>teacher</tgF> left, and we found the room.');
    assert.deepEqual(requests[1]?.choices?.at(-1)?.toSorted(), ['am găsit-o.', 'l-am găsit.']);
  });

  it('keeps a tag on “you” from the words about “I”', async () => {
    const { engine, requests } = trainedEngine(() => 'Sunt sigur că ești obosit.');
    await translateMarkdown(engine, 'I am sure that <tgF>you</tgF> are tired.');
    const [, mine, , , yours] = requests[1]?.choices ?? [];
    assert.deepEqual([mine, yours], [['sigur'], ['obosită.']]);
  });

  it('repairs an ignored tag with a stand-in', async () => {
    const { engine } = trainedEngine((text) =>
      text === 'The actress left alone.'
        ? 'Actrița{actress} a plecat singură.'
        : 'A plecat singur.',
    );
    const { text } = await translateMarkdown(engine, 'The <tgF>teacher</tgF> left alone.');
    assert.equal(text, 'Profesoara a plecat singură.');
  });

  for (const source of ['The teacher left.', 'The <tgM>teacher</tgM> left.']) {
    it(`asks the same, and once, for “${source}”`, async () => {
      const { engine, asked } = trainedEngine(() => 'Profesorul{teacher} a plecat.');
      await translateMarkdown(engine, source);
      assert.deepEqual(asked(), ['The [teacher m] left.']);
    });
  }

  it('does not hold a noun to the default where it describes a woman who speaks', async () => {
    const { engine } = trainedEngine((text) =>
      text.includes('[I f]') ? 'Nu sunt fumătoare.' : 'Nu sunt fumător{smoker}.',
    );
    const { text } = await translateMarkdown(engine, '<tgF>I</tgF> am not a smoker.');
    assert.equal(text, 'Nu sunt fumătoare.');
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
