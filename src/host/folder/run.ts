import { access, constants, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { EngineError, InputError, messageOf } from '../../core/errors';
import type { FileOutcome } from '../../protocol/folder';
import { cannotWrite } from '../file-errors';
import { writeWhole } from '../write-whole';
import { hashOf, standingOf, type FolderPlan, type Task } from './plan';

/** A translated file, or why the file is not for this run. */
export type FileResult =
  | {
      bytes: Uint8Array;
      warnings: number;
      /** It was made without a classifier that had failed, so the next run makes it again. */
      isMakeshift?: boolean;
    }
  | { reason: string };

export interface FolderWorker {
  /** `onShare` runs from 0 to 1. */
  translate(path: string, onShare: (share: number) => void): Promise<FileResult>;
  /** `share` counts all that was left to do. */
  onProgress(share: number, label: string): void;
  onOutcome(outcome: FileOutcome): void;
  signal?: AbortSignal;
}

/** When so many files in a row fail in the engine, the fault is not theirs. */
const MOST_ENGINE_FAILURES = 2;

/** Translates one file after another. A file is written whole or not at all. */
export async function runFolder(plan: FolderPlan, worker: FolderWorker): Promise<FileOutcome[]> {
  const { folder, tasks } = plan;
  if (tasks.length > 0) {
    await mkdir(folder, { recursive: true })
      .then(() => access(folder, constants.W_OK))
      .catch((error: unknown) => Promise.reject(cannotWrite(folder, error)));
  }
  const outcomes = [...plan.settled];
  for (const outcome of outcomes) worker.onOutcome(outcome);
  const total = tasks.reduce((sum, { size }) => sum + size + 1, 0);
  let [done, engineFailures] = [0, 0];
  for (const [index, task] of tasks.entries()) {
    const { name, size } = task;
    const onShare = (share: number) =>
      worker.onProgress((done + share * size) / total, `${index + 1}/${tasks.length} ${name}`);
    let outcome: FileOutcome;
    try {
      worker.signal?.throwIfAborted();
      onShare(0);
      outcome = await save(task, await worker.translate(task.source, onShare), plan);
      if (outcome.state === 'translated') engineFailures = 0;
    } catch (error) {
      const isEngine = error instanceof EngineError;
      if (worker.signal?.aborted || (isEngine && ++engineFailures >= MOST_ENGINE_FAILURES)) {
        throw error;
      }
      const fault = error instanceof InputError ? 'input' : 'engine';
      outcome = { name, state: 'failed', fault, reason: messageOf(error) };
    }
    done += size + 1;
    outcomes.push(outcome);
    worker.onOutcome(outcome);
  }
  return outcomes;
}

async function save(task: Task, result: FileResult, { journal }: FolderPlan): Promise<FileOutcome> {
  const { name, output } = task;
  if ('reason' in result) return { name, state: 'skipped', reason: result.reason };
  // Somebody may have worked on the output while its translation was being made.
  const standing = await standingOf(task, journal);
  if (standing) return standing;
  const { bytes, warnings, isMakeshift } = result;
  const inputs = isMakeshift ? 'makeshift' : task.inputs;
  await mkdir(dirname(output), { recursive: true })
    .then(() => journal.add({ file: name, inputs, output: hashOf(bytes), warnings }))
    .catch((error: unknown) => Promise.reject(cannotWrite(output, error)));
  await writeWhole(output, bytes);
  return { name, state: 'translated', warnings };
}
