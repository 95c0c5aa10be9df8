import type { ManifestEntry } from './manifest';

/** Models that are listed by their hub id. They are not pinned, and are checked like any other. */
export const SUGGESTED: readonly Pick<ManifestEntry, 'name' | 'description' | 'licence'>[] = [
  {
    name: 'Xenova/opus-mt-en-ro',
    description: 'Translates English into Romanian; OPUS-MT, a Marian model',
    licence: 'Apache-2.0',
  },
  {
    name: 'Xenova/opus-mt-en-hi',
    description: 'Translates English into Hindi; OPUS-MT, a Marian model',
    licence: 'Apache-2.0',
  },
];
