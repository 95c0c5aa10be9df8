import { EngineError } from '../../core/errors';
import type { EngineOutput, EngineRequest } from '../../core/translation/engine';
import { meanScore, type Hypothesis, type SearchTask } from './search';
import type { Token, Vocabulary } from './vocabulary';
import { linkWords } from './word-links';

/** A cross-attention head that looks at the source word being translated. */
export interface AlignmentHead {
  layer: number;
  head: number;
  /** 0 if it does so as a token is written, 1 if as that token is read back. */
  delay: number;
}

/** A request in a model's tokens. */
interface Encoded {
  /** What the model reads before the text. */
  prompt: readonly number[];
  tokens: readonly Token[];
  prefixTokens: readonly Token[];
  maxLength: number;
}

/** More than any model's input can spell, so a longer text is refused without tokenising it. */
const MAX_CHARACTERS = 20_000;

/** One request as a search, and the way from the tokens found back to text. */
export class SentenceTask implements SearchTask {
  readonly source: readonly number[];
  readonly prefix: readonly number[];
  readonly end: number;
  readonly maxLength: number;
  foresee: SearchTask['foresee'];
  private readonly prefixEndsWord: boolean;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly request: EngineRequest,
    private readonly encoded: Encoded,
  ) {
    const { prefix = '' } = request;
    this.end = vocabulary.end;
    this.source = [...encoded.prompt, ...idsOf(encoded.tokens), this.end];
    this.prefix = idsOf(encoded.prefixTokens);
    this.maxLength = encoded.maxLength;
    this.prefixEndsWord = prefix !== prefix.trimEnd();
  }

  get isBlank(): boolean {
    return this.encoded.tokens.length === 0;
  }

  allows(token: number, position: number): boolean {
    const { vocabulary, prefix, end } = this;
    const needsNewWord = this.prefixEndsWord && position === prefix.length && token !== end;
    return needsNewWord ? vocabulary.startsWord(token) : vocabulary.isWritable(token);
  }

  /** With no heads there are no links. */
  output(best: Hypothesis, heads: readonly AlignmentHead[]): EngineOutput {
    const written = best.steps.slice(this.prefix.length).map(({ token }) => token);
    const { text, tokens } = this.vocabulary.decode(this.request.prefix ?? '', written);
    const source = { text: this.request.text, tokens: this.encoded.tokens };
    const target = { text, tokens: [...this.encoded.prefixTokens, ...tokens] };
    const links = heads.length > 0 ? linkWords(source, target, this.alignment(best, heads)) : [];
    return { text, finished: written.at(-1) === this.end, score: meanScore(best), links };
  }

  /** For each target token, the heads' mean weight on each token of the text. */
  private alignment({ steps }: Hypothesis, heads: readonly AlignmentHead[]): Float32Array[] {
    const { prompt, tokens } = this.encoded;
    return steps.map((_, position) => {
      const rows = heads.map(({ delay }, head) => steps[position + delay]?.attention[head]);
      const total = (token: number) =>
        rows.reduce((sum, row) => sum + (row?.[prompt.length + token] ?? 0), 0);
      return new Float32Array(tokens.length).map((_, token) => total(token) / heads.length);
    });
  }
}

/** A text is never cut to fit. */
export function encodeWhole(
  text: string,
  tokenizer: { encode(text: string): Token[] },
  limit: number,
): Token[] {
  const tokens = text.length <= MAX_CHARACTERS ? tokenizer.encode(text) : undefined;
  if (tokens && tokens.length <= limit) return tokens;
  const size = tokens ? `${tokens.length} tokens` : `${text.length} characters`;
  throw new EngineError(
    `The sentence "${text.slice(0, 40)}…" has ${size}, ` +
      `but the model reads at most ${limit} tokens. Split it.`,
  );
}

export function idsOf(tokens: readonly Token[]): number[] {
  return tokens.map(({ id }) => id);
}
