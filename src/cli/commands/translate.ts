import { Option, type Command } from 'commander';
import { DEFAULT_SETTINGS } from '../../protocol/settings';
import { addEngineOptions } from '../engine-choice';
import { isFolder } from '../file-kinds';
import { filesBehind, readInput } from '../input';
import { addFileCommand, collect, parseBeam } from '../options';
import { openOutput, refuseArchiveOnTerminal } from '../output';
import { addTargetOptions, filesNamedBy, readTarget } from '../target';
import { withProgress } from '../terminal';
import { LazyEngine } from '../translate/engine';
import { prepareFile } from '../translate/file';
import { translateFolder } from '../translate/folder';
import { withJob, type TranslateOptions } from '../translate/job';
import { addVoiceOptions } from '../voices';

const FOLDER_HELP = `
A folder is translated into the folder that -o names, or into FOLDER.ro beside it.
Run the command again to resume. A translation that you have changed is never replaced.`;

export function addTranslate(program: Command): void {
  const { model, beam, romanian } = DEFAULT_SETTINGS;
  const disputed = new Option(
    '--disputed-feminine <form>',
    'write "doamna ministru" (title) or "ministra" (suffix)',
  );
  const raw = new Option('--raw', 'strip the tags and leave gender to the untrained model');
  const argument = 'the English source, a folder of them, or - for standard input';
  const command = addVoiceOptions(addTargetOptions(addFileCommand(program, 'translate', argument)));
  addEngineOptions(
    command,
    `${model} (the default), t5-small, a hub id, a folder, a chat server's URL, or copy`,
  )
    .description('translate a file or a folder, so that every word agrees with each person')
    .option('--memory <file>', 'use the exact matches of a TMX file; may be repeated', collect)
    .option('--beam <width>', 'search wider, and slower', parseBeam, beam)
    .addOption(raw.conflicts(['memory', 'glossary']))
    .addOption(disputed.choices(['title', 'suffix']).default(romanian.disputedFeminine))
    .addHelpText('after', FOLDER_HELP)
    .action(translate);
}

async function translate(file: string, options: TranslateOptions): Promise<void> {
  const engine = await LazyEngine.named(options);
  if (file !== '-' && isFolder(file)) {
    const target = await readTarget(options);
    return withJob(options, { target, engine }, (job) => translateFolder(file, options, job));
  }
  const write = openOutput(options.output, [...filesBehind(file), ...filesNamedBy(options)]);
  const input = await readInput(file, options);
  refuseArchiveOnTerminal(options.output, input);
  const target = await readTarget(options, input);
  const { content } = await withJob(options, { target, engine }, async (job) => {
    const prepared = await prepareFile(input, job);
    if (prepared.needsModel) await engine.obtain(target);
    return withProgress((show) => prepared.translate(show));
  });
  await write(content, input);
}
