import '../../../src/inference/runtime/no-telemetry';
import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { AutoModelForSeq2SeqLM, AutoTokenizer, env, type Tensor } from '@huggingface/transformers';
import { ROOT } from '../../../scripts/support/paths';
import { run } from '../../../scripts/support/programs';
import { ensureVenv } from '../../../scripts/support/venv';
import type { EngineSettings, InstalledModel } from '../../../src/inference/model';
import { threadCount } from '../../../src/inference/runtime/threads';
import { startEngine } from '../../../src/inference/start-engine';
import { PROMPT } from '../../../src/inference/t5/sentence';
import { timed } from '../group';

const REQUIREMENTS = join(ROOT, 'training', 'peers', 'requirements.txt');
const STOCK_BATCH = 4;
/** Enough short sentences to make both of Genus's processes load. */
const WARM_UP = Array.from({ length: 16 }, (_, at) => ({ text: `Page ${at}` }));

/** The time counts from text to text, greedy, with the model loaded. */
export type Contender = (sentences: string[]) => Promise<{ time: number; texts: string[] }>;

export interface Peers {
  python: string;
  folder: string;
}

/** Installs the peers, and converts the checkpoint for them, unless that was done before. */
export async function preparePeers(model: InstalledModel): Promise<Peers> {
  const python = await ensureVenv('peers-venv', REQUIREMENTS, (pip) =>
    pip('--no-compile', '--requirement', REQUIREMENTS),
  );
  const folder = join(ROOT, '.cache', 'peers', model.name);
  if (!existsSync(folder)) {
    await run([python, '-m', 'training.peers.convert', model.folder, `${folder}.part`]);
    renameSync(`${folder}.part`, folder);
  }
  return { python, folder };
}

export function genus(model: InstalledModel, settings: EngineSettings): Contender {
  return async (sentences) => {
    const engine = await startEngine(model, { ...settings, untrained: true });
    try {
      await engine.translate(WARM_UP);
      const [outputs, time] = await timed(() =>
        engine.translate(sentences.map((text) => ({ text }))),
      );
      return { time, texts: outputs.map(({ text }) => text) };
    } finally {
      await engine.dispose();
    }
  };
}

/** The workers share the threads. */
export function ctranslate2({ python, folder }: Peers, workers: number): Contender {
  const shape = [workers, Math.floor(threadCount() / workers)].map(String);
  const args = ['-m', 'training.peers.ctranslate', join(folder, 'ctranslate2'), ...shape];
  return (sentences) => {
    const input = JSON.stringify(sentences.map(promptOf));
    const output = execFileSync(python, args, { cwd: ROOT, input, encoding: 'utf8' });
    return Promise.resolve(JSON.parse(output) as Awaited<ReturnType<Contender>>);
  };
}

/** In batches of like length. Four at a time is faster than one or sixteen. */
export function stockLoop({ folder }: Peers): Contender {
  env.allowRemoteModels = false;
  return async (sentences) => {
    const path = join(folder, 'transformers');
    const tokenizer = await AutoTokenizer.from_pretrained(path);
    const session_options = { intraOpNumThreads: threadCount() };
    const model = await AutoModelForSeq2SeqLM.from_pretrained(path, {
      dtype: 'q8',
      session_options,
    });
    const generate = async (batch: string[]) => {
      const inputs = tokenizer(batch.map(promptOf), { padding: true });
      const ids = (await model.generate({ ...inputs, max_new_tokens: 256 })) as Tensor;
      // It goes on writing each row until the last has ended.
      return tokenizer
        .batch_decode(ids, { skip_special_tokens: false })
        .map((text) => text.replace(/^<pad>\s*|<\/s>.*/gs, ''));
    };
    await generate(sentences.slice(0, 2));
    const waiting = sentences.toSorted((a, b) => a.length - b.length);
    const translations = new Map<string, string | undefined>();
    const [, time] = await timed(async () => {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, STOCK_BATCH);
        const texts = await generate(batch);
        batch.forEach((sentence, at) => translations.set(sentence, texts[at]));
      }
    });
    await model.dispose();
    return { time, texts: sentences.map((sentence) => translations.get(sentence) ?? '') };
  };
}

function promptOf(sentence: string): string {
  return `${PROMPT} ${sentence}`;
}
