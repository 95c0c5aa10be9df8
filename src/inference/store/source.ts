import type { ModelFile, Release } from './manifest';

/** Where a model's files come from: a hub, or a folder on this machine. */
export interface Source {
  /** Finds out which files make up a model that the manifest does not pin. */
  describe(): Promise<Release>;
  /** Leaves at `path` a file that matches its checksum, or throws. */
  fetch(file: ModelFile, revision: string, path: string, onBytes: OnBytes): Promise<void>;
  close(): Promise<void>;
}

/** Told how much of the file is there, counting what an earlier attempt left. */
export type OnBytes = (doneBytes: number) => void;
