import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors';
import { resolveUserPath } from './home';
import type { ManifestEntry } from './manifest';

/** A model that the store downloads and keeps. Only one from the manifest has an entry. */
export interface HubModel {
  kind: 'hub';
  name: string;
  repository: string;
  revision: string;
  entry?: ManifestEntry;
}

export type NamedModel = HubModel | { kind: 'folder'; path: string };

const HUB_ID = /^(?<repository>\w[\w.-]*\/\w[\w.-]*)(?:@(?<revision>\w[\w.-]*))?$/;

/** A manifest name wins over a folder of that name, and a folder over a hub id. */
export function parseModelName(name: string, manifest: readonly ManifestEntry[]): NamedModel {
  const entry = manifest.find((each) => each.name === name || each.repository === name);
  if (entry) {
    const { repository, revision } = entry;
    return { kind: 'hub', name: entry.name, repository, revision, entry };
  }
  const path = resolveUserPath(name);
  if (name !== '' && existsSync(path)) return { kind: 'folder', path };
  const { repository, revision = 'main' } = HUB_ID.exec(name)?.groups ?? {};
  if (repository) return { kind: 'hub', name, repository, revision };
  if (/^([.~/\\]|[a-z]:[\\/])/i.test(name)) {
    throw new InputError(`The model folder ${path} does not exist.`);
  }
  throw new InputError(
    `Unknown model "${name}". Give ${manifest.map((each) => each.name).join(', ')}, ` +
      'a Hugging Face id such as OWNER/NAME, or a folder.',
  );
}
