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
  /** A Marian's full weights are wanted, not the quantised. */
  full?: boolean;
  entry?: ManifestEntry;
}

export type NamedModel = HubModel | { kind: 'folder'; path: string };

const HUB_ID = /^(?<repository>\w[\w.-]*\/\w[\w.-]*)(?:@(?<revision>\w[\w.-]*))?(?<full>\+full)?$/;

export function pinnedModel(entry: ManifestEntry): HubModel {
  const { name, repository, revision } = entry;
  return { kind: 'hub', name, repository, revision, entry };
}

export function parseHubId(name: string): HubModel | undefined {
  const { repository, revision = 'main', full } = HUB_ID.exec(name)?.groups ?? {};
  return repository ? { kind: 'hub', name, repository, revision, full: !!full } : undefined;
}

/** A manifest name wins over a folder of that name, and a folder over a hub id. */
export function parseModelName(name: string, manifest: readonly ManifestEntry[]): NamedModel {
  const entry = manifest.find((each) => each.name === name || each.repository === name);
  if (entry) return pinnedModel(entry);
  const path = resolveUserPath(name);
  if (name !== '' && existsSync(path)) return { kind: 'folder', path };
  const hubModel = parseHubId(name);
  if (hubModel) return hubModel;
  if (/^([.~/\\]|[a-z]:[\\/])/i.test(name)) {
    throw new InputError(`The model folder ${path} does not exist.`);
  }
  if (/^(?:\w+:\/\/|[\w.[\]:-]+:\d+(?:\/|$))/.test(name)) {
    // The name is not shown, because it may hold a password.
    throw new InputError(
      "That is an address, not a model to keep. A chat server's starts with http:// or https://, " +
        'and needs no installing.',
    );
  }
  throw new InputError(
    `Unknown model "${name}". Give ${manifest.map((each) => each.name).join(', ')}, ` +
      'a Hugging Face id such as OWNER/NAME, or a folder.',
  );
}
