import { EngineError } from '../../core/errors';
import type { EngineOutput, EngineRequest } from '../../core/translation/engine';
import type { AlignmentHead } from './architecture';
import { withTags } from './learnt-tokens';
import { hasEnded, meanScore, type Hypothesis, type SearchTask } from './search';
import type { T5Tokenizer } from './tokenizer';
import { END, type Token } from './tokens';
import { linkWords } from './word-links';

const PROMPT = 'translate English to Romanian:';

/** The longest input that T5 was trained on. */
const MAX_INPUT_TOKENS = 512;

/** More than that many tokens can spell, so a longer text is refused without tokenising it. */
const MAX_CHARACTERS = 20_000;

/** One request: its way into tokens, and the way from the tokens found back to text. */
export class Sentence implements SearchTask {
  readonly source: readonly number[];
  readonly prefix: readonly number[];
  readonly maxLength: number;
  private readonly promptLength: number;
  private readonly tokens: Token[];
  private readonly prefixTokens: Token[];
  private readonly prefixEndsWord: boolean;

  constructor(
    private readonly tokenizer: T5Tokenizer,
    private readonly request: EngineRequest,
  ) {
    const { text, tags = [], prefix = '' } = request;
    const prompt = tokenizer.encode(PROMPT);
    this.promptLength = prompt.length;
    const words = this.encodeWhole(text);
    this.tokens = withTags(words, tags, tokenizer);
    this.prefixTokens = this.encodeWhole(prefix);
    this.prefixEndsWord = prefix !== prefix.trimEnd();
    this.source = [...idsOf(prompt), ...idsOf(this.tokens), END];
    this.prefix = idsOf(this.prefixTokens);
    // Romanian takes about a third more tokens than English, and a short phrase far more.
    this.maxLength = Math.min(3 * words.length + 24, 2 * MAX_INPUT_TOKENS);
  }

  get isBlank(): boolean {
    return this.tokens.length === 0;
  }

  allows(token: number, position: number): boolean {
    const needsNewWord = this.prefixEndsWord && position === this.prefix.length && token !== END;
    return needsNewWord ? this.tokenizer.startsWord(token) : this.tokenizer.isWritable(token);
  }

  output(best: Hypothesis, heads: readonly AlignmentHead[]): EngineOutput {
    const written = best.steps.slice(this.prefix.length).map(({ token }) => token);
    const { text, tokens } = this.tokenizer.decode(this.request.prefix ?? '', written);
    const links = linkWords(
      { text: this.request.text, tokens: this.tokens },
      { text, tokens: [...this.prefixTokens, ...tokens] },
      this.alignment(best, heads),
    );
    return { text, finished: hasEnded(best), score: meanScore(best), links };
  }

  /** For each target token, the heads' mean weight on each token of the text. */
  private alignment({ steps }: Hypothesis, heads: readonly AlignmentHead[]): Float32Array[] {
    return steps.map((_, position) => {
      const rows = heads.map(({ delay }, head) => steps[position + delay]?.attention[head]);
      const total = (token: number) =>
        rows.reduce((sum, row) => sum + (row?.[this.promptLength + token] ?? 0), 0);
      return new Float32Array(this.tokens.length).map((_, token) => total(token) / heads.length);
    });
  }

  private encodeWhole(text: string): Token[] {
    const limit = MAX_INPUT_TOKENS - this.promptLength - 1;
    const tokens = text.length <= MAX_CHARACTERS ? this.tokenizer.encode(text) : undefined;
    if (tokens && tokens.length <= limit) return tokens;
    const size = tokens ? `${tokens.length} tokens` : `${text.length} characters`;
    throw new EngineError(
      `The sentence "${text.slice(0, 40)}…" has ${size}, ` +
        `but the model reads at most ${limit} tokens. Split it.`,
    );
  }
}

function idsOf(tokens: readonly Token[]): number[] {
  return tokens.map(({ id }) => id);
}
