import { EngineError } from '../../core/errors';
import { UNKNOWN } from '../../core/translation/engine';
import { createSplitter, type Pieces } from '../decoding/unigram';
import { alphabetOf, encodeWords, Vocabulary, type Token } from '../decoding/vocabulary';
import type { InstalledModel } from '../model';
import { readModelFile, readModelJson } from '../model-files';
import { LANGUAGE_TOKEN, languageToken } from './languages';
import { fieldsOf, textOf, valueOf } from './protobuf';

interface Encoder {
  /** Without the end token. */
  encode(text: string): Token[];
}

// Field numbers and values of sentencepiece_model.proto.
const MODEL = { piece: 1 };
const PIECE = { text: 1, score: 2, type: 3 };
const NORMAL = 1;

/** Each language has its own SentencePiece model, and both look their pieces up in one table. */
export class MarianTokenizer extends Vocabulary {
  /** The characters that reach the model unchanged. */
  readonly alphabet: string;
  /** What the model reads before each text. */
  readonly prompt: number[];
  readonly source: Encoder;
  readonly target: Encoder;

  private constructor(ids: Map<string, number>, source: Pieces, target: Pieces, language?: string) {
    const [end, unknown] = [ids.get('</s>'), ids.get('<unk>')];
    if (end === undefined || unknown === undefined) {
      throw new EngineError("The model's vocab.json lacks </s> or <unk>, so it is not a Marian's.");
    }
    const written: string[] = [];
    for (const [piece, id] of ids) {
      const isControl = /^<(?:\/?s|pad)>$/.test(piece) || LANGUAGE_TOKEN.test(piece);
      if (!isControl) written[id] = id === unknown ? UNKNOWN : piece;
    }
    super(written, end);
    const encoder = (pieces: Pieces): Encoder => {
      const split = createSplitter(pieces);
      return { encode: (text) => encodeWords(text, split, (piece) => ids.get(piece) ?? unknown) };
    };
    this.source = encoder(source);
    this.target = encoder(target);
    this.alphabet = alphabetOf(source.map(([piece]) => piece).filter((piece) => ids.has(piece)));
    const token = ids.get(languageToken([...ids.keys()], language ?? '') ?? '');
    this.prompt = token === undefined ? [] : [token];
  }

  static async load(model: InstalledModel): Promise<MarianTokenizer> {
    if ((await readModelJson(model, 'tokenizer_config.json')).separate_vocabs) {
      throw new EngineError(
        `Genus cannot run ${model.name}: it has a vocabulary for each language, not a shared one.`,
      );
    }
    const table = Object.entries(await readModelJson(model, 'vocab.json'));
    return new MarianTokenizer(
      new Map(table.map(([piece, id]) => [piece, Number(id)])),
      await readModelFile(model, 'source.spm', readPieces),
      await readModelFile(model, 'target.spm', readPieces),
      model.language,
    );
  }
}

/** Control pieces are left out, so that no text can spell one. */
function readPieces(file: Uint8Array): Pieces {
  const pieces = fieldsOf(file).flatMap(({ number, value }): Pieces => {
    if (number !== MODEL.piece) return [];
    const fields = fieldsOf(value);
    if ((valueOf(fields, PIECE.type)?.[0] ?? NORMAL) !== NORMAL) return [];
    const score = valueOf(fields, PIECE.score);
    return [[textOf(fields, PIECE.text), score ? Buffer.from(score).readFloatLE() : 0]];
  });
  if (pieces.length === 0) throw new Error('it is not a SentencePiece model');
  return pieces;
}
