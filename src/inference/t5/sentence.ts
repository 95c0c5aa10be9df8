import type { EngineRequest } from '../../core/translation/engine';
import { guessFrom } from '../decoding/draft';
import type { SearchTask } from '../decoding/search';
import { encodeWhole, idsOf, SentenceTask } from '../decoding/sentence-task';
import { amongChoices } from './choices';
import { inT5Spelling, withTags } from './learnt-tokens';
import type { T5Tokenizer } from './tokenizer';

export const PROMPT = 'translate English to Romanian:';

/** The longest input that T5 was trained on. */
const MAX_INPUT_TOKENS = 512;

/** A request as T5 reads it. */
export class Sentence extends SentenceTask {
  readonly reweigh: SearchTask['reweigh'];

  constructor(tokenizer: T5Tokenizer, request: EngineRequest) {
    const { text, tags = [], prefix = '', choices, draft } = request;
    const prompt = idsOf(tokenizer.encode(PROMPT));
    const limit = MAX_INPUT_TOKENS - prompt.length - 1;
    const words = encodeWhole(text, tokenizer, limit);
    super(tokenizer, request, {
      prompt,
      tokens: withTags(words, tags, tokenizer),
      prefixTokens: encodeWhole(prefix, tokenizer, limit),
      // Romanian takes about a third more tokens than English, and a short phrase far more.
      maxLength: Math.min(3 * words.length + 24, 2 * MAX_INPUT_TOKENS),
    });
    if (choices) {
      ({ reweigh: this.reweigh, foresee: this.foresee } = amongChoices(choices, tokenizer));
    } else if (draft) {
      const drafted = idsOf(tokenizer.encode(inT5Spelling(draft)));
      this.foresee = (steps) =>
        guessFrom(
          drafted,
          steps.map(({ token }) => token),
        );
    }
  }
}
