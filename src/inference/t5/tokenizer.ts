import { EngineError } from '../../core/errors';
import { UNKNOWN } from '../../core/translation/engine';
import { createSplitter } from '../decoding/unigram';
import { alphabetOf, encodeWords, Vocabulary, type Token } from '../decoding/vocabulary';
import { END } from './tokens';

/** The parts of `tokenizer.json` that are read here. */
export interface TokenizerFile {
  added_tokens?: { id: number; special: boolean }[];
  model?: { vocab?: [piece: string, score: number][]; unk_id?: number };
}

/** T5's tokenizer, with offsets, and with no way for text to become a control token. */
export class T5Tokenizer extends Vocabulary {
  /** The characters that reach the model unchanged. */
  readonly alphabet: string;
  private readonly split: (word: string) => string[];
  private readonly ids: Map<string, number>;
  private readonly controls: Map<string | undefined, number>;
  private readonly unknown: number;

  constructor(file: TokenizerFile) {
    const { vocab, unk_id: unknown } = file.model ?? {};
    if (!Array.isArray(vocab) || unknown === undefined) {
      throw new EngineError("The model's tokenizer.json does not describe a T5 tokenizer.");
    }
    const control = new Set(file.added_tokens?.filter((t) => t.special).map(({ id }) => id));
    super(
      vocab.map(([piece], id) => (id === unknown ? UNKNOWN : control.has(id) ? undefined : piece)),
      END,
    );
    this.split = createSplitter(vocab.filter((_, id) => !control.has(id)));
    this.unknown = unknown;
    this.controls = new Map([...control].map((id) => [vocab[id]?.[0], id]));
    this.ids = new Map(vocab.flatMap(([piece], id) => (control.has(id) ? [] : [[piece, id]])));
    this.alphabet = alphabetOf(vocab.map(([piece]) => piece));
  }

  /** Without the end token. */
  encode(text: string): Token[] {
    return encodeWords(text, this.split, (piece) => this.ids.get(piece) ?? this.unknown);
  }

  /** The id of a token that no text can spell. */
  controlToken(name: string): number {
    const id = this.controls.get(name);
    if (id === undefined) throw new EngineError(`The model has no token ${name}.`);
    return id;
  }
}
