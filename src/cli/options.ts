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
export function addFileCommand(
  program: Command,
  name: string,
  argument = 'the English source, or - for standard input',
): Command {
  const command = program
    .command(name)
    .argument('<file>', argument)
    .option('-o, --output <file>', 'write the result here instead of standard output')
    .option('--lines', 'take each line as a document, and write one line for each');
  return addReadingOptions(command);
}

export function addReadingOptions(command: Command): Command {
  const format = new Option('--format <name>', 'read the file as this, whatever its extension');
  return command
    .addOption(format.choices(FORMATS.map((each) => each.name)))
    .option('--no-classifier', 'infer gender from plain cues alone, which is quicker');
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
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
