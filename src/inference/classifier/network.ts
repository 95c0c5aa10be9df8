import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { ModelInput, ModelOutput } from '../../core/people/classifier/model';
import { readResource } from '../../host/resources';
import type { InstalledModel } from '../model';
import { createSession, floatsOf, floatTensor, intTensor, type Session } from '../runtime/session';
import { withDelta } from '../weights/delta';
import { openEmbeddings, type Embed } from '../weights/embeddings';
import { parseLayout } from '../weights/layout';
import { openSafetensors } from '../weights/safetensors';
import { ensureWeights, weightsHome } from '../weights/weight-file';

// These mirror training/classifier.
const [START, END, MASK] = [0, 2, 50264];
const TOKENS_A_PIECE = 3;
const FIRST_POSITION = 2;
const FARTHEST = 64;
const EMBEDDINGS = 'roberta.embeddings.word_embeddings.weight';

/** RoBERTa-base with the trained delta, in int8 on the CPU. */
export class ClassifierNetwork {
  private constructor(
    private readonly session: Session,
    private readonly tokenizer: Tokenizer,
    private readonly embed: Embed,
  ) {}

  static async load(
    base: InstalledModel,
    deltaPath: string,
    threads?: number,
  ): Promise<ClassifierNetwork> {
    const layout = parseLayout(readResource('graphs/classifier/layout.tsv'));
    const tensors = await openSafetensors(join(base.folder, 'model.safetensors'));
    const merged = await withDelta(tensors, deltaPath);
    const weightFolder = await ensureWeights(weightsHome(base, 'int8'), layout, merged);
    const file = JSON.parse(await readFile(join(base.folder, 'tokenizer.json'), 'utf8')) as object;
    return new ClassifierNetwork(
      await createSession('classifier/classifier.onnx', { provider: 'cpu', threads, weightFolder }),
      new Tokenizer(file, {}),
      openEmbeddings(weightFolder, layout, EMBEDDINGS),
    );
  }

  async read({ pieces, sides, heads }: ModelInput): Promise<ModelOutput> {
    const tokens = [START];
    const tokenSides = [0];
    const starts = pieces.map((piece, index) => {
      const ids = piece === null ? [MASK] : this.encode(piece);
      tokenSides.push(...ids.map(() => sides[index] ?? 0));
      return tokens.push(...ids) - ids.length;
    });
    tokens.push(END);
    tokenSides.push(0);
    const at = heads.map((head) => starts[head] ?? 0);
    const distances = at.flatMap((from) =>
      at.map((to) => FARTHEST + Math.max(-FARTHEST, Math.min(FARTHEST, to - from))),
    );
    const row = (values: number[]) => intTensor(Int32Array.from(values), [1, values.length]);
    const words = this.embed(tokens);
    const outputs = await this.session.run({
      words: floatTensor(words, [1, tokens.length, words.length / tokens.length]),
      positions: row(tokens.map((_, index) => FIRST_POSITION + index)),
      sides: row(tokenSides),
      heads: intTensor(Int32Array.from(at), [at.length]),
      distances: intTensor(Int32Array.from(distances), [at.length, at.length]),
    });
    const links = [...floatsOf(outputs, 'links')];
    return {
      person: [...floatsOf(outputs, 'person')],
      links: at.map((_, index) => links.slice(index * at.length, (index + 1) * at.length)),
    };
  }

  private encode(piece: string): number[] {
    return this.tokenizer.encode(piece, { add_special_tokens: false }).ids.slice(0, TOKENS_A_PIECE);
  }
}
