import '../runtime/no-telemetry';
import { PreTrainedTokenizer } from '@huggingface/transformers';
import { EngineError } from '../../core/errors';
import { shiftSpan, type Span } from '../../core/text/span';
import { UNKNOWN } from '../../core/translation/engine';
import { END, type Token } from './tokens';

/** The parts of `tokenizer.json` that are read here. */
export interface TokenizerFile {
  added_tokens?: { id: number; special: boolean }[];
  model?: { vocab?: [piece: string, score: number][]; unk_id?: number };
}

const WORD_START = '▁';

/** T5's tokenizer, with offsets, and with no way for text to become a control token. */
export class T5Tokenizer {
  /** The characters that reach the model unchanged. */
  readonly alphabet: string;
  private readonly library: PreTrainedTokenizer;
  private readonly ids: Map<string, number>;
  private readonly controls: Map<string | undefined, number>;
  /** What each token writes; nothing for a control token. */
  private readonly texts: (string | undefined)[];
  private readonly unknown: number;

  constructor(file: TokenizerFile) {
    const { vocab, unk_id: unknown } = file.model ?? {};
    if (!Array.isArray(vocab) || unknown === undefined) {
      throw new EngineError("The model's tokenizer.json does not describe a T5 tokenizer.");
    }
    const control = new Set(file.added_tokens?.filter((t) => t.special).map(({ id }) => id));
    // Text is split at spaces first, so a piece with a space in it can never match.
    const pieces = vocab.map(([piece, score], id) => [control.has(id) ? ` ${id}` : piece, score]);
    const model = { ...file.model, type: 'Unigram', vocab: pieces };
    this.library = new PreTrainedTokenizer({ ...file, added_tokens: [], model }, {});
    this.unknown = unknown;
    this.controls = new Map([...control].map((id) => [vocab[id]?.[0], id]));
    this.ids = new Map(pieces.map(([piece], id) => [String(piece), id]));
    this.texts = vocab.map(([piece], id) => {
      if (id === unknown) return UNKNOWN;
      return control.has(id) ? undefined : piece.replaceAll(WORD_START, ' ');
    });
    this.alphabet = vocab
      .map(([piece]) => piece)
      .filter((piece) => /^.$/u.test(piece) && piece !== WORD_START)
      .filter((piece) => piece === piece.normalize('NFKC'))
      .join('');
  }

  /** Without the end token. */
  encode(text: string): Token[] {
    return [...text.matchAll(/\S+/g)].flatMap(({ 0: chunk, index }) => {
      const pieces = this.library.tokenize(chunk);
      return locate(pieces, chunk).map((span, position) => ({
        id: this.ids.get(pieces[position] ?? '') ?? this.unknown,
        ...shiftSpan(span, index),
      }));
    });
  }

  /** The id of a token that no text can spell. */
  controlToken(name: string): number {
    const id = this.controls.get(name);
    if (id === undefined) throw new EngineError(`The model has no token ${name}.`);
    return id;
  }

  /** Continues `prefix`, which is kept letter for letter, with the tokens. */
  decode(prefix: string, ids: readonly number[]): { text: string; tokens: Token[] } {
    let text = prefix;
    const tokens = ids.map((id) => {
      const piece = this.texts[id] ?? '';
      const start = text.length;
      text += text.at(-1)?.trim() ? piece : piece.trimStart();
      return { id, start, end: text.length };
    });
    return { text: prefix + text.slice(prefix.length).trimEnd(), tokens };
  }

  /** Whether a translation may hold this token. */
  isWritable(id: number): boolean {
    return id === END || this.texts[id] !== undefined;
  }

  startsWord(id: number): boolean {
    return this.texts[id]?.startsWith(' ') ?? false;
  }
}

/** A piece that normalisation changed is not in the chunk: it gets the gap that it leaves. */
function locate(pieces: readonly string[], chunk: string): Span[] {
  const spans: Span[] = [];
  let lost: Span[] = [];
  let done = 0;
  for (const piece of pieces) {
    const letters = piece.replaceAll(WORD_START, '');
    const start = chunk.indexOf(letters, done);
    const span =
      start < 0 ? { start: done, end: chunk.length } : { start, end: start + letters.length };
    spans.push(span);
    if (start < 0) {
      lost.push(span);
    } else {
      for (const each of lost) each.end = start;
      lost = [];
      done = span.end;
    }
  }
  return spans;
}
