import type { Gender } from '../../core/gender';
import { overlaps } from '../../core/text/span';
import type { TaggedSpan } from '../../core/translation/engine';
import type { Token } from '../decoding/vocabulary';
import type { T5Tokenizer, TokenizerFile } from './tokenizer';

const TAGS: Record<Gender, [open: string, close: string]> = {
  feminine: ['<tgF>', '</tgF>'],
  masculine: ['<tgM>', '</tgM>'],
};
const CONTROLS = [...TAGS.feminine, ...TAGS.masculine];
const LETTERS = ['Ș', 'Ț', 'Ă', 'Â'];
/** As unlikely as T5's rarest letters. */
const LETTER_SCORE = -13;

/** T5 has 28 embeddings more than tokens. The delta trains the first eight of them for these. */
export function withLearntTokens(file: TokenizerFile): TokenizerFile {
  const vocab = file.model?.vocab ?? [];
  const learnt = [...CONTROLS, ...LETTERS].map((piece): [string, number] => [piece, LETTER_SCORE]);
  const controls = CONTROLS.map((_, index) => ({ id: vocab.length + index, special: true }));
  return {
    ...file,
    added_tokens: [...(file.added_tokens ?? []), ...controls],
    model: { ...file.model, vocab: [...vocab, ...learnt] },
  };
}

/** T5 learnt the two letters with cedillas. Training keeps them, which spares it a relearning. */
export function inT5Spelling(romanian: string): string {
  return romanian.replaceAll('ș', 'ş').replaceAll('ț', 'ţ');
}

/**
 * Writes `<tgF> teacher = profesoară </tgF>`. The added tokens stand for the person's last letter,
 * so that a word copied from them is linked to the person.
 */
export function withTags(
  words: readonly Token[],
  tags: readonly TaggedSpan[],
  tokenizer: T5Tokenizer,
): Token[] {
  const tokens = [...words];
  for (const tag of tags.toReversed()) {
    const first = words.findIndex((token) => overlaps(token, tag) || token.start === tag.start);
    const last = words.findLastIndex((token) => overlaps(token, tag));
    if (first < 0 || last < first) continue;
    const [open, close] = TAGS[tag.gender];
    const named = tag.word ? tokenizer.encode(`= ${inT5Spelling(tag.word)}`) : [];
    const after = [...named.map(({ id }) => id), tokenizer.controlToken(close)];
    tokens.splice(last + 1, 0, ...after.map((id) => ({ id, start: tag.end - 1, end: tag.end })));
    tokens.splice(first, 0, { id: tokenizer.controlToken(open), start: tag.start, end: tag.start });
  }
  return tokens;
}
