import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError, EngineError, messageOf } from '../core/errors';
import { cannotWrite } from '../host/file-errors';
import { TooLargeError } from '../host/within-heap';
import { addCheck } from './commands/check';
import { addDoctor } from './commands/doctor';
import { addMark } from './commands/mark';
import { addMemory } from './commands/memory';
import { addModels } from './commands/models';
import { addQuestions } from './commands/questions';
import { addRegender } from './commands/regender';
import { addTranslate } from './commands/translate';
import { mayOutgrow, restartWithLargerHeap, sizesOfArguments } from './larger-heap';
import { tell } from './terminal';

const BAD_INPUT = 2;
const FAILED = 3;

function exitCodeOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof InputError || error instanceof EngineError) {
    tell(`error: ${error.message}`);
  } else {
    tell(`error: This is a fault in Genus: ${messageOf(error)}`);
    if (error instanceof Error) process.stderr.write(`${error.stack}\n`);
  }
  return error instanceof InputError ? BAD_INPUT : FAILED;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` leaves once it has enough.
  if (error.code === 'EPIPE') return;
  process.exitCode = exitCodeOf(cannotWrite('the result', error));
});
// The result still counts if nobody reads the warnings.
process.stderr.on('error', () => undefined);

const program = new Command('genus')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
for (const add of [
  addMark,
  addTranslate,
  addCheck,
  addRegender,
  addQuestions,
  addMemory,
  addModels,
  addDoctor,
])
  add(program);

if (!(mayOutgrow(sizesOfArguments()) && restartWithLargerHeap())) {
  program.parseAsync().catch((error: unknown) => {
    // Standard input, an archive and a file of tiny messages show their need only once read.
    if (error instanceof TooLargeError && restartWithLargerHeap()) return;
    process.exitCode = exitCodeOf(error);
  });
}
