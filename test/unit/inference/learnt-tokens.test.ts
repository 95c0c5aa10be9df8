import assert from 'node:assert/strict';
import type { EngineRequest } from '../../../src/core/translation/engine';
import { amongChoices } from '../../../src/inference/t5/choices';
import { withLearntTokens, withTags } from '../../../src/inference/t5/learnt-tokens';
import { T5Tokenizer } from '../../../src/inference/t5/tokenizer';

const PIECES =
  `<pad> </s> <unk> ▁ ▁= ▁the ▁boss ' s ▁left ▁şef ă ef ▁azi ▁acum ▁obosit ▁este ▁şi`.split(' ');
const file = withLearntTokens({
  ...{ normalizer: null, post_processor: null, decoder: null },
  ...{ pre_tokenizer: { type: 'Metaspace', replacement: '▁', add_prefix_space: true } },
  added_tokens: [0, 1, 2].map((id) => ({ id, special: true })),
  model: { vocab: PIECES.map((piece) => [piece, -1]), unk_id: 2 },
});
const tokenizer = new T5Tokenizer(file);
const pieceOf = (id: number) => file.model?.vocab?.[id]?.[0];
const idOf = (piece: string) => PIECES.indexOf(piece);

function read({ text, tags = [] }: EngineRequest): string {
  return withTags(tokenizer.encode(text), tags, tokenizer)
    .map(({ id }) => pieceOf(id))
    .join(' ');
}

describe('the tokens that training adds', () => {
  it('puts a tag and its word around a person, before the possessive', () => {
    const tags = [{ start: 4, end: 8, gender: 'feminine', word: 'șefă' }] as const;
    assert.equal(read({ text: "the boss's", tags }), "▁the <tgF> ▁boss ▁= ▁şef ă </tgF> ' s");
  });

  it('never reads a tag in the text, and never writes one', () => {
    assert.doesNotMatch(read({ text: 'the <tgF>boss</tgF> left' }), /tgF/);
    assert.ok(!tokenizer.isWritable(tokenizer.controlToken('<tgM>')));
  });

  it('spells a capital Ș', () => {
    const ids = tokenizer.encode('Șef').map(({ id }) => id);
    assert.equal(tokenizer.decode('', ids).text, 'Șef');
  });
});

describe('decoding among choices', () => {
  const { reweigh } = amongChoices([['șef'], ['este'], ['obosit', 'obosită'], ['azi']], tokenizer);
  function choice(written: string, odds: Record<string, number>) {
    const steps = written.split(' ').map((each) => ({ token: idOf(each), lane: 0, attention: [] }));
    const candidates = Object.entries(odds).map(([piece, probability]) => ({
      token: idOf(piece),
      logProbability: Math.log(probability),
    }));
    const [best] = reweigh(candidates, steps).toSorted(
      (a, b) => b.logProbability - a.logProbability,
    );
    return pieceOf(best?.token ?? 0);
  }

  it('writes the given word, whatever the model prefers', () => {
    assert.equal(choice('▁şef', { '▁acum': 0.99 }), '▁este');
    assert.equal(choice('▁şef ▁este ▁obosit ă ▁azi', { '▁şi': 0.99 }), '</s>');
  });

  it('leaves an ending to the model', () => {
    assert.equal(choice('▁şef ▁este ▁obosit', { ă: 0.6, '▁azi': 0.4 }), 'ă');
  });

  it('counts any next word against the ending', () => {
    assert.equal(choice('▁şef ▁este ▁obosit', { '▁acum': 0.8, ă: 0.15, '▁azi': 0.01 }), '▁azi');
  });
});
