import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { formatBytes } from '../../host/format-bytes';
import { ModelStore, type ModelStatus } from '../../inference/store';
import { DEFAULT_SETTINGS, TARGET_LANGUAGES } from '../../protocol/settings';
import { adviceOn, installModel } from '../model-access';
import { print, printTable, tell } from '../terminal';

export function addModels(program: Command): void {
  const models = program.command('models').description('list, install and remove models');
  models
    .command('list')
    .description('show each model, its size, and whether it is installed')
    .option('--json', 'print a JSON list')
    .action(list);
  models
    .command('install')
    .description('download models, or check and mend those that are installed')
    .argument('[names...]', 'names or hub ids; none means the models that Genus uses by default')
    .option('--from <folder>', 'import one model from this folder, with no network')
    .action(install);
  models
    .command('remove')
    .description('delete models from this machine')
    .argument('<names...>')
    .action(remove);
}

export function printModels(models: readonly ModelStatus[]): void {
  const rows = models.map(
    ({ name, installed, damage, downloadBytes, licence, languages, description }) => [
      name,
      installed ? 'installed' : damage ? 'damaged' : 'not installed',
      downloadBytes > 0 ? formatBytes(downloadBytes) : '',
      licence ?? '',
      TARGET_LANGUAGES.filter((code) => languages?.includes(code)).join(', '),
      name === DEFAULT_SETTINGS.model ? `${description} (default)` : description,
    ],
  );
  printTable([['NAME', 'STATE', 'SIZE', 'LICENCE', 'INTO', 'DESCRIPTION'], ...rows]);
  for (const model of models) if (model.damage) tell(`warning: ${adviceOn(model)}`);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const models = await new ModelStore().list();
  if (json) return print(JSON.stringify(models));
  printModels(models);
  print(
    "\n--model also takes another hub id, a folder, or a chat server's URL (llama.cpp, Ollama).",
  );
}

async function install(names: string[], { from }: { from?: string }): Promise<void> {
  if (from !== undefined && names.length !== 1) {
    throw new InputError('Name the one model to import: genus models install NAME --from FOLDER');
  }
  const store = new ModelStore();
  const isDefault = ({ name, purpose }: ModelStatus): boolean =>
    purpose !== 'translator' || name === DEFAULT_SETTINGS.model;
  const models =
    names.length > 0
      ? await Promise.all(names.map((name) => store.status(name)))
      : (await store.list()).filter(isDefault);
  for (const model of models) {
    const { folder } = await installModel(store, model, from);
    print(`${model.name} is installed in ${folder}`);
  }
}

async function remove(names: string[]): Promise<void> {
  const store = new ModelStore();
  // A misspelt name stops the command before anything is deleted.
  await Promise.all(names.map((name) => store.status(name)));
  for (const name of names) {
    const removed = await store.remove(name);
    print(removed ? `Removed ${name} from the store.` : `${name} is not in the store.`);
  }
}
