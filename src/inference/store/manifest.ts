import manifest from '../../../models/manifest.json';

export interface ModelFile {
  name: string;
  bytes: number;
  /** `sha256:HEX`, or `git-blob:HEX`, which is all that a hub tells of a small file. */
  checksum: string;
}

/** The exact files of one version of a model. */
export interface Release {
  revision: string;
  files: ModelFile[];
}

export type Purpose = 'translator' | 'classifier';

export interface ManifestEntry extends Release {
  name: string;
  purpose: Purpose;
  description: string;
  repository: string;
  licence: string;
}

export const MANIFEST = manifest.models as readonly ManifestEntry[];

export function totalBytes(files: readonly Pick<ModelFile, 'bytes'>[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}
