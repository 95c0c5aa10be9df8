import { mkdir, readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../../host/write-whole';
import { threadCount } from '../runtime/threads';

/** How a GPU's trial ended: with the reason it lost, or with the translations that it got right. */
export type Verdict = { lost: string } | { translations: string[] };

export type Verdicts = Partial<Record<string, Verdict>>;

interface VerdictFile {
  machine: string;
  /** By provider. */
  trials: Record<string, { date: string; verdict: Verdict }>;
}

const FILE = 'devices.json';

/** Drivers and hardware change unseen, so every GPU gets a new trial after this long. */
const LIFETIME_MS = 30 * 24 * 3_600_000;

/** A trial takes many seconds and a gigabyte of disk, too much for every start. */
export async function readVerdicts(folder: string): Promise<Verdicts> {
  const trials = Object.entries(await readTrials(folder));
  return Object.fromEntries(
    trials.map(([provider, { date, verdict }]) => [
      provider,
      'lost' in verdict ? { lost: `${verdict.lost} (tried on ${date})` } : verdict,
    ]),
  );
}

/** A failure to write costs only another trial, so it is not an error. */
export async function addVerdicts(folder: string, verdicts: Verdicts): Promise<void> {
  const date = new Date().toISOString().slice(0, 10);
  const file: VerdictFile = { machine: machine(), trials: await readTrials(folder) };
  for (const [provider, verdict] of Object.entries(verdicts)) {
    if (verdict) file.trials[provider] = { date, verdict };
  }
  await mkdir(folder, { recursive: true })
    .then(() => writeWhole(join(folder, FILE), JSON.stringify(file, undefined, 2)))
    .catch(() => undefined);
}

async function readTrials(folder: string): Promise<VerdictFile['trials']> {
  try {
    const file = JSON.parse(await readFile(join(folder, FILE), 'utf8')) as VerdictFile;
    if (file.machine !== machine()) return {};
    const isValid = ({ date, verdict }: VerdictFile['trials'][string]): boolean =>
      Date.now() - Date.parse(date) < LIFETIME_MS &&
      ('lost' in verdict || 'translations' in verdict);
    return Object.fromEntries(Object.entries(file.trials).filter(([, trial]) => isValid(trial)));
  } catch {
    return {};
  }
}

function machine(): string {
  return `${process.platform}, ${cpus()[0]?.model}, ${threadCount()} threads`;
}
