import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/errors';
import type { Voices } from '../core/voices/voices';
import { listSources, reasonToPass } from '../host/folder/sources';
import { prepareAnalysis, type AnalysedPart } from './analyse';
import { OptionalClassifier } from './classifier';
import { isFolder } from './file-kinds';
import { readInput } from './input';
import { addReadingOptions, type FileOptions } from './options';
import { partsInGroups } from './parts';
import { addTargetOptions, filesNamedBy, type Target, type TargetOptions } from './target';
import { tell, withProgress } from './terminal';
import { addVoiceOptions } from './voices';

export interface SourcesOptions extends Omit<FileOptions, 'lines'>, TargetOptions, Voices {}

export interface Source {
  path: string;
  /** What the client knows it as, without the folders of this machine. */
  name: string;
  isInFolder: boolean;
}

/** For a command that reads any number of files and folders. */
export function addSources(command: Command): Command {
  command.argument('<sources...>', 'English files, or folders of them');
  return addVoiceOptions(addTargetOptions(addReadingOptions(command)));
}

export async function findSources(paths: readonly string[], options: SourcesOptions) {
  const sources: Source[] = [];
  for (const path of new Set(paths)) {
    if (path === '-') throw new InputError('This command needs files, not standard input.');
    if (!isFolder(path)) sources.push({ path, name: basename(path), isInFolder: false });
    else {
      const { sources: names } = await listSources(path, filesNamedBy(options));
      if (names.length === 0) throw new InputError(`${path} has no file that Genus reads.`);
      for (const name of names) sources.push({ path: join(path, name), name, isInFolder: true });
    }
  }
  const byName = new Map(sources.map((source) => [source.name, source]));
  const shared = new Set(sources.filter((s) => byName.get(s.name) !== s).map(({ name }) => name));
  return sources.map((each) => (shared.has(each.name) ? { ...each, name: each.path } : each));
}

/** Finds the people of each source in turn. One that cannot be read stops the command. */
export async function forEachSource(
  sources: readonly Source[],
  options: SourcesOptions,
  { language, roles }: Target,
  visit: (source: Source, part: AnalysedPart) => void | Promise<void>,
): Promise<void> {
  const classifier = options.classifier && new OptionalClassifier();
  const settings = { language, roles, classifier, voices: options };
  await withProgress(async (show) => {
    for (const [index, source] of sources.entries()) {
      const input = await readInput(source.path, options);
      const [parts = []] = partsInGroups(input, language.code);
      const document = source.isInFolder && parts[0]?.document;
      const reason = document && reasonToPass(document, language.code);
      if (reason) {
        tell(`${source.path}: skipped. ${reason}`);
        continue;
      }
      const analyse = await prepareAnalysis(input, settings);
      const onShare = (share: number) => show((index + share) / sources.length, source.name);
      for await (const [part] of analyse([parts], onShare)) if (part) await visit(source, part);
    }
  }).finally(() => classifier && classifier.dispose());
}
