import { InvalidArgumentError, Option, type Command } from 'commander';
import { FORMATS } from '../core/formats';
import { DEFAULT_SETTINGS } from '../protocol/settings';

const MAX_BEAM = 16;

export interface FileOptions {
  format?: string;
  lines?: boolean;
  output?: string;
  classifier: boolean;
}

/** Adds a command that reads one file and writes one result. */
export function addFileCommand(program: Command, name: string): Command {
  const format = new Option('--format <name>', 'read the file as this, whatever its extension');
  return program
    .command(name)
    .argument('<file>', 'the English source, or - for standard input')
    .option('-o, --output <file>', 'write the result here instead of standard output')
    .addOption(format.choices(FORMATS.map((each) => each.name)))
    .option('--lines', 'take each line as a document, and write one line for each')
    .option('--no-classifier', 'infer gender from plain cues alone, which is quicker');
}

export function deviceOption(): Option {
  return new Option('--device <device>', 'where the model runs')
    .choices(['auto', 'cpu', 'gpu'])
    .default(DEFAULT_SETTINGS.device);
}

export function parseBeam(value: string): number {
  const beam = /^\d+$/.test(value) ? Number(value) : 0;
  if (beam >= 1 && beam <= MAX_BEAM) return beam;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_BEAM}.`);
}
