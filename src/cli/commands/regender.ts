import { Option, type Command } from 'commander';
import { passagesOf } from '../../core/check/passage';
import { applyFixes } from '../../core/check/problem';
import { regender } from '../../core/check/regender';
import { createLanguage } from '../../core/languages';
import { layerVoices, PARTIES, type Voices } from '../../core/voices/voices';
import { readDecisionFile } from '../../host/decision-file';
import { readResource } from '../../host/resources';
import { TARGET_LANGUAGES } from '../../protocol/settings';
import { filesBehind, readInput } from '../input';
import { addFileCommand, type FileOptions } from '../options';
import { openOutput } from '../output';
import { partsInGroups } from '../parts';
import { tell } from '../terminal';
import { addVoiceOptions } from '../voices';

interface RegenderOptions extends FileOptions, Voices {
  lang: string;
}

export function addRegender(program: Command): void {
  const language = new Option('--lang <language>', 'the language of the text');
  const command = addFileCommand(
    program,
    'regender',
    'the translated text, or - for standard input',
  );
  addVoiceOptions(command)
    .description('rewrite the words that agree with the speaker or the addressee')
    .addOption(language.choices(TARGET_LANGUAGES).makeOptionMandatory())
    .action(run);
  // No English is read, and without it a command cannot be told from a statement.
  for (const option of command.options) {
    if (/^--(?:no-classifier|address)$/.test(option.long ?? '')) option.hideHelp();
  }
}

async function run(file: string, options: RegenderOptions): Promise<void> {
  const { proofreader } = createLanguage(options.lang, readResource);
  const write = openOutput(options.output, filesBehind(file));
  const input = await readInput(file, options);
  const stored = input.path === undefined ? undefined : await readDecisionFile(input.path);
  const voices = layerVoices(stored?.voices, options);
  if (PARTIES.some((party) => options[party] && options[party] !== voices[party])) {
    tell(`${input.label}: note: Its decision file sets another gender, which outranks the flag.`);
  }
  if (options.address) tell('warning: regender leaves the form of address alone. Use check --fix.');
  if (!PARTIES.some((party) => voices[party])) {
    tell('warning: Nothing is changed. Give --speaker, --addressee or both.');
  }
  const pieces: string[] = [];
  for (const parts of partsInGroups(input, options.lang)) {
    for (const { document, ending } of parts) {
      const passages = passagesOf(document, input.format.bilingual ?? false);
      pieces.push(applyFixes(document.content, regender(passages, voices, proofreader)), ending);
    }
  }
  await write(pieces.join(''), input);
}
