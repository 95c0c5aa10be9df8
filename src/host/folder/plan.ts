import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { InputError } from '../../core/errors';
import type { FileOutcome } from '../../protocol/folder';
import { decisionPathOf } from '../decision-file';
import { editPathOf } from '../edit-file';
import { findPeopleList } from '../people-list';
import { Journal } from './journal';
import { checkOutput, outputNamesOf } from './output';
import { listSources } from './sources';

export interface FolderJob {
  source: string;
  output: string;
  language: string;
  /** All else that the translations depend on. When it changes, they are made again. */
  settings: unknown;
  /** Memories, glossaries and roles, likewise. */
  references: readonly string[];
}

export interface Task {
  name: string;
  source: string;
  output: string;
  inputs: string;
  size: number;
}

export interface FolderPlan {
  folder: string;
  journal: Journal;
  tasks: Task[];
  /** The files that need nothing done. */
  settled: FileOutcome[];
}

/** Finds what is left to do. It writes nothing. Throws `InputError`. */
export async function planFolder(job: FolderJob): Promise<FolderPlan> {
  await checkOutput(job.source, job.output);
  const { sources, others } = await listSources(job.source, [job.output, ...job.references]);
  if (sources.length === 0) throw new InputError(`${job.source} has no file that Genus reads.`);
  const journal = await Journal.open(job.output);
  const plan: FolderPlan = { folder: job.output, journal, tasks: [], settled: [] };
  for (const { name, reason } of others) plan.settled.push({ name, state: 'skipped', reason });
  const references = await Promise.all(job.references.map(hashOfFile));
  for (const [name, outputName] of outputNamesOf(sources, job.language)) {
    const source = join(job.source, name);
    const stored = [decisionPathOf(source), editPathOf(source, job.language)];
    const read = [source, ...stored, findPeopleList(source)].flatMap((path) => path ?? []);
    const hashes = await Promise.all(read.map(hashOfFile));
    const inputs = hashOf(
      JSON.stringify([version, job.language, job.settings, references, hashes]),
    );
    const size = (await stat(source).catch(() => undefined))?.size ?? 0;
    const output = join(job.output, outputName);
    const task = { name, source, output, inputs, size };
    const outcome = await standingOf(task, journal);
    if (outcome) plan.settled.push(outcome);
    else plan.tasks.push(task);
  }
  return plan;
}

/** Nothing if the output is missing, or is Genus's own and out of date. */
export async function standingOf(
  { name, output, inputs }: Task,
  journal: Journal,
): Promise<FileOutcome | undefined> {
  if (!(await lstat(output).catch(() => undefined))) return undefined;
  const own = journal.wrote(name, (await hashOfFile(output)) ?? '');
  const reason = `${output} was written or changed by somebody else. Delete it to translate again.`;
  if (own.length === 0) return { name, state: 'kept', reason };
  const current = own.find((entry) => entry.inputs === inputs);
  return current && { name, state: 'current', warnings: current.warnings };
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64url');
}

async function hashOfFile(path: string): Promise<string | undefined> {
  try {
    if (!(await stat(path)).isFile()) return undefined;
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
    return hash.digest('base64url');
  } catch {
    return undefined;
  }
}
