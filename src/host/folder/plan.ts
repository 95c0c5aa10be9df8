import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { version } from '../../../package.json';
import { InputError } from '../../core/errors';
import type { FileOutcome } from '../../protocol/folder';
import { decisionPathOf } from '../decision-file';
import { editPathOf } from '../edit-file';
import { findPeopleList } from '../people-list';
import { Journal } from './journal';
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

/** Beside the source: "docs" gives "docs.ro". */
export function defaultOutputOf(folder: string, language: string): string {
  return `${resolve(folder)}.${language}`;
}

/** Finds what is left to do. It writes nothing. Throws `InputError`. */
export async function planFolder(job: FolderJob): Promise<FolderPlan> {
  await checkOutput(job);
  const { sources, others } = await listSources(job.source, [job.output, ...job.references]);
  if (sources.length === 0) throw new InputError(`${job.source} has no file that Genus reads.`);
  const journal = await Journal.open(job.output);
  const plan: FolderPlan = { folder: job.output, journal, tasks: [], settled: [] };
  for (const { name, reason } of others) plan.settled.push({ name, state: 'skipped', reason });
  const references = await Promise.all(job.references.map(hashOfFile));
  const names = new Set(sources);
  for (const name of sources) {
    const source = join(job.source, name);
    const stored = [decisionPathOf(source), editPathOf(source, job.language)];
    const read = [source, ...stored, findPeopleList(source)].flatMap((path) => path ?? []);
    const hashes = await Promise.all(read.map(hashOfFile));
    const inputs = hashOf(
      JSON.stringify([version, job.language, job.settings, references, hashes]),
    );
    const size = (await stat(source).catch(() => undefined))?.size ?? 0;
    const output = join(job.output, outputNameOf(name, job.language, names));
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

/** A template becomes a catalogue. */
function outputNameOf(name: string, language: string, taken: ReadonlySet<string>): string {
  const catalogue = name.replace(/\.pot$/i, `.${language}.po`);
  return taken.has(catalogue) ? name : catalogue;
}

async function checkOutput({ source, output }: FolderJob): Promise<void> {
  const stats = await stat(output).catch(() => undefined);
  if (stats && !stats.isDirectory()) {
    throw new InputError(`${output} is a file. The translations of a folder need a folder.`);
  }
  const way = relative(await realPathOf(output), await realPathOf(source));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) {
    throw new InputError(
      `${output} holds the sources. Choose another folder for the translations.`,
    );
  }
}

/** Also of a path whose end does not exist yet. */
async function realPathOf(path: string): Promise<string> {
  const whole = resolve(path);
  if (dirname(whole) === whole) return whole;
  return realpath(whole).catch(async () => join(await realPathOf(dirname(whole)), basename(whole)));
}
