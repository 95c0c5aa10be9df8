import type { Gender } from '../core/gender';
import type { Address } from '../core/voices/voices';
import type { DevicePreference } from '../inference/model';

export const TARGET_LANGUAGES = ['ro', 'hi'] as const;

export const MAX_CHAT_TIMEOUT = 3600;

/** The `genus` section of the editor's settings. */
export interface Settings {
  enable: boolean;
  /** A bilingual file that names one of these overrides it. */
  targetLanguage: (typeof TARGET_LANGUAGES)[number];
  /** How open questions are reported. Only a hint stays out of the Problems panel. */
  ambiguousSeverity: 'hint' | 'information' | 'warning';
  /** Terms that never name a person in this workspace. */
  notPeople: string[];
  /** Terms that name nobody in particular in this workspace. */
  genericTerms: string[];
  /** The voices of a document that has none of its own. */
  speaker: Gender | 'unset';
  we: Gender | 'unset';
  addressee: Gender | 'unset';
  addressees: Gender | 'unset';
  address: Address | 'unset';
  /** Between the cells of exported CSV. Excel expects the one that its region uses. */
  csvSeparator: ',' | ';';
  /** Paths of TMX files, relative to the workspace folder. */
  memories: string[];
  /** Paths of CSV, TSV or TBX files, likewise. */
  glossaries: string[];
  model: string;
  /** With an address, it takes the place of `model`. Only the user's own settings can give it. */
  chatServer: {
    url: string;
    model: string;
    /** In seconds. */
    timeout: number;
  };
  device: DevicePreference;
  beam: number;
  romanian: {
    /** For a rare or disputed feminine: "doamna ministru" (title) or "ministra" (suffix). */
    disputedFeminine: 'title' | 'suffix';
    /** The user's own entries. They win over the built-in ones. */
    roles: { english: string; masculine: string; feminine: string }[];
  };
}

export const DEFAULT_SETTINGS: Settings = {
  enable: true,
  targetLanguage: 'ro',
  ambiguousSeverity: 'hint',
  notPeople: [],
  genericTerms: [],
  speaker: 'unset',
  we: 'unset',
  addressee: 'unset',
  addressees: 'unset',
  address: 'unset',
  csvSeparator: ',',
  memories: [],
  glossaries: [],
  model: 't5-base',
  chatServer: { url: '', model: '', timeout: 120 },
  device: 'auto',
  beam: 1,
  romanian: { disputedFeminine: 'title', roles: [] },
};
