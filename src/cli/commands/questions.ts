import { posix } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import type { DecisionFile } from '../../core/people/decision-json';
import { listQuestions, matchAnswers, writeQuestions } from '../../core/people/questions';
import { counted } from '../../core/text/counted';
import { readAnswerFile } from '../../host/answer-file';
import { updateDecisionFile } from '../../host/decision-file';
import { filesBehind } from '../input';
import { openOutput } from '../output';
import { addSources, findSources, forEachSource, type SourcesOptions } from '../sources';
import { filesNamedBy, readTarget } from '../target';
import { tell } from '../terminal';

export function addQuestions(program: Command): void {
  const questions = program
    .command('questions')
    .description('ask the client about the people whose gender is open');
  addSources(questions.command('export'))
    .description('write the open questions as CSV, for a spreadsheet')
    .option('-o, --output <file>', 'write the sheet here instead of standard output')
    .action(exportQuestions);
  addSources(questions.command('import').argument('<sheet>', 'the answered sheet, as CSV or TSV'))
    .description('store the answers as decisions, beside each source')
    .action(importAnswers);
}

async function exportQuestions(paths: string[], options: SourcesOptions): Promise<void> {
  const sources = await findSources(paths, options);
  const read = [...sources.flatMap(({ path }) => filesBehind(path)), ...filesNamedBy(options)];
  const write = openOutput(options.output, read);
  const lists: ReturnType<typeof listQuestions>[] = [];
  await forEachSource(sources, options, await readTarget(options), ({ name }, part) => {
    lists.push(listQuestions(part.document, part.analysis, name));
  });
  await write(writeQuestions(lists.flat()));
  tell(`${counted(lists.flat().length, 'question')}.`);
}

async function importAnswers(sheet: string, paths: string[], options: SourcesOptions) {
  const answers = await readAnswerFile(sheet);
  if (answers.length === 0) throw new InputError(`${sheet} has no answers yet.`);
  const sources = await findSources(paths, options);
  const changes: [string, (file: DecisionFile) => DecisionFile][] = [];
  const problems = new Set<string>();
  let taken = 0;
  // Nothing is stored until every source has been read.
  await forEachSource(sources, options, await readTarget(options), ({ name, path }, part) => {
    const matched = matchAnswers(answers, part.document, part.analysis, name);
    if (matched.taken > 0) changes.push([path, (file) => matched.store(file)]);
    for (const problem of matched.problems) problems.add(problem);
    taken += matched.taken;
  });
  for (const [path, change] of changes) await updateDecisionFile(path, change);
  for (const problem of problems) tell(`${sheet}: warning: ${problem}`);
  const given = new Set(sources.map(({ name }) => posix.basename(name)));
  const absent = new Set(
    answers.map(({ file }) => file).filter((f) => !given.has(posix.basename(f))),
  );
  absent.delete('');
  if (taken + problems.size < answers.length && absent.size > 0) {
    tell(
      `${sheet}: warning: It also answers for files that were not given: ${[...absent].join(', ')}`,
    );
  }
  if (taken === 0) throw new InputError(`No answer in ${sheet} could be used.`);
  tell(`Stored ${counted(taken, 'answer')}.`);
}
