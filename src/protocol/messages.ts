import { NotificationType, RequestType, type Range } from 'vscode-languageserver-protocol';
import type { GenderChoice, Verdict } from '../core/gender';
import type { Voices } from '../core/voices/voices';
import type { DeviceReport } from '../inference/model';

export interface DocumentParams {
  uri: string;
}

export interface Mark {
  range: Range;
  gender: Verdict;
  /** `open` and `likely` both wait for the user. */
  state: 'open' | 'likely' | 'inferred' | 'chosen';
  /** The two halves of its own tag. */
  tags?: Range[];
}

/** Without the classifier, marks come from the cues alone. */
export interface ClassifierState {
  phase: 'ready' | 'reading' | 'not-installed' | 'failed';
  /** Why it failed. */
  problem?: string;
}

export interface DocumentMarks extends DocumentParams {
  version: number;
  status: 'active' | 'off' | 'not-english' | 'unreadable';
  /** Why the document is unreadable. */
  problem?: string;
  marks: Mark[];
  /** How many people, not mentions, wait for the user. */
  openPeople: number;
  /** Present while the status is `active`. */
  classifier?: ClassifierState;
}

export const MarksChanged = new NotificationType<DocumentMarks>('genus/marksChanged');

/** The classifier reads from here on first. */
export const TextVisible = new NotificationType<DocumentParams & { visible: Range }>(
  'genus/textVisible',
);

/** Switches marking for one file, over the settings and the language guess; null resets it. */
export const SetFileEnabled = new NotificationType<DocumentParams & { enabled: boolean | null }>(
  'genus/setFileEnabled',
);

/** What is stored for this document, which outranks the settings. */
export const GetVoices = new RequestType<DocumentParams, Voices, void>('genus/getVoices');

/** Stores one voice for a document. With no value, the setting holds again. */
export const SetVoice = new RequestType<
  DocumentParams & { key: keyof Voices; value?: string },
  null,
  void
>('genus/setVoice');

/** Where the format takes no tags, each stores or removes decisions and gives no edits. */
export type TagOperation =
  | { kind: 'tag-sure' }
  /** Within the ranges, or in the whole document if there are none. */
  | { kind: 'strip'; ranges: Range[] }
  /** An empty range means the mention or word at that position. */
  | { kind: 'tag-ranges'; ranges: Range[]; choice: GenderChoice };

export interface TagEdits {
  /** The version of the document that the edits fit. */
  version: number;
  edits: { range: Range; newText: string }[];
  /** What to tell the user, for instance why there is nothing to do. */
  message?: string;
}

export const ComputeTagEdits = new RequestType<
  DocumentParams & { operation: TagOperation },
  TagEdits,
  void
>('genus/computeTagEdits');

export interface ModelSummary {
  name: string;
  purpose: 'translator' | 'classifier';
  description: string;
  downloadBytes: number;
  /** The codes of a translator's target languages, where they are known. */
  languages?: string[];
  installed: boolean;
}

export const ListModels = new RequestType<null, ModelSummary[], void>('genus/listModels');

/** Sent only after the user agreed. With a folder it imports from there and uses no network. */
export const InstallModel = new RequestType<{ name: string; folder?: string }, null, void>(
  'genus/installModel',
);
export const InstallProgress = new NotificationType<{
  name: string;
  doneBytes: number;
  totalBytes: number;
}>('genus/installProgress');
export const RemoveModel = new RequestType<{ name: string }, null, void>('genus/removeModel');

/** Loads the configured translator if need be, to say where it runs. */
export const GetDevice = new RequestType<null, DeviceReport & { model: string }, void>(
  'genus/getDevice',
);
