import { Option, type Command } from 'commander';
import type { Role } from '../core/glossary/term';
import { createLanguage, type Language } from '../core/languages';
import { baseLanguage } from '../core/languages/plurals';
import { readRolesFile } from '../host/glossary-file';
import { readReferences, type References } from '../host/references';
import { readResource } from '../host/resources';
import { DEFAULT_SETTINGS, TARGET_LANGUAGES, type Settings } from '../protocol/settings';
import type { Input } from './input';
import { collect } from './options';
import { partsInGroups } from './parts';
import { tell } from './terminal';

export interface TargetOptions {
  to?: string;
  roles?: string;
  glossary?: string[];
  memory?: string[];
  disputedFeminine?: Settings['romanian']['disputedFeminine'];
}

/** The target language, with the user's own words. */
export interface Target extends Omit<References, 'notices'> {
  language: Language;
  roles: Role[];
}

/** These decide who is a person, and whose gender is worth asking about. */
export function addTargetOptions(command: Command): Command {
  const languages = TARGET_LANGUAGES.join(' or ');
  return command
    .option('--to <language>', `${languages}; the default is a bilingual file's own, else ro`)
    .addOption(
      new Option('--glossary <file>', 'terms (CSV, TSV or TBX); may be repeated').argParser(
        collect,
      ),
    )
    .option('--roles <file>', 'your own roles: english, masculine, feminine (CSV, TSV or JSON)');
}

export async function readTarget(options: TargetOptions, input?: Input): Promise<Target> {
  const { glossary: glossaries = [], memory: memories = [] } = options;
  const { disputedFeminine = DEFAULT_SETTINGS.romanian.disputedFeminine } = options;
  const code = options.to ?? (input && declaredIn(input)) ?? DEFAULT_SETTINGS.targetLanguage;
  const { memory, glossary, notices } = await readReferences({ memories, glossaries }, code);
  for (const notice of notices) tell(`warning: ${notice}`);
  const own = options.roles === undefined ? [] : await readRolesFile(options.roles, code);
  const roles = [...glossary.roles, ...own];
  const language = createLanguage(code, readResource, { romanian: { disputedFeminine, roles } });
  return { language, roles, memory, glossary };
}

/** No result may replace one of these. */
export function filesNamedBy({ roles, glossary = [], memory = [] }: TargetOptions): string[] {
  return [...(roles === undefined ? [] : [roles]), ...glossary, ...memory];
}

function declaredIn(input: Input): string | undefined {
  if (!input.format.bilingual) return undefined;
  const [[part] = []] = partsInGroups(input, DEFAULT_SETTINGS.targetLanguage);
  const declared = baseLanguage(part?.document.languages?.target ?? '');
  return TARGET_LANGUAGES.find((code) => code === declared);
}
