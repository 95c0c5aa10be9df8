import { EngineError, InputError } from '../core/errors';
import { formatBytes } from '../host/format-bytes';
import type { InstalledModel } from '../inference/model';
import type { ModelStatus, ModelStore } from '../inference/store';
import { tell, withProgress } from './terminal';

export async function translatorStatus(store: ModelStore, name: string): Promise<ModelStatus> {
  const status = await store.status(name);
  if (status.purpose === 'translator') return status;
  throw new InputError(`The model "${name}" is a ${status.purpose}; it does not translate.`);
}

/** Downloads a missing model only if the user says yes. */
export async function obtainModel(
  store: ModelStore,
  status: ModelStatus,
  ask: (question: string) => Promise<boolean>,
): Promise<InstalledModel> {
  const model = status.installed ? await store.find(status.name) : undefined;
  if (model) return model;
  if (await ask(`${whatIsWrong(status)} Download it now?`)) return installModel(store, status);
  throw new EngineError(adviceOn(status));
}

export function adviceOn(status: ModelStatus): string {
  return `${whatIsWrong(status)} Run: genus models install ${status.name}`;
}

/** Says what it fetches, and how much, before the first byte. */
export function installModel(
  store: ModelStore,
  { name, licence }: ModelStatus,
  folder?: string,
): Promise<InstalledModel> {
  let announced: string | undefined;
  const announce = (message: string): void => {
    if (message !== announced) tell((announced = message));
  };
  return withProgress((show) =>
    store.install(name, {
      folder,
      onProgress({ phase, doneBytes, totalBytes }) {
        if (phase === 'waiting') return announce(`Waiting: another process is installing ${name}.`);
        const size = formatBytes(totalBytes);
        const facts = licence ? `${size}, ${licence} licence` : size;
        const verb = folder === undefined ? 'Downloading' : 'Importing';
        announce(`${verb} ${name} (${facts}) into ${store.home}`);
        show(doneBytes / totalBytes, `${formatBytes(doneBytes)} of ${size}`);
      },
    }),
  );
}

function whatIsWrong({ name, damage, downloadBytes }: ModelStatus): string {
  const size = downloadBytes > 0 ? ` (${formatBytes(downloadBytes)})` : '';
  return `The model ${name}${size} is ${damage ? `damaged: ${damage}` : 'not installed'}.`;
}
