import { NotificationType, RequestType } from 'vscode-languageserver-protocol';

/** What became of one file of a folder. */
export interface FileOutcome {
  /** Relative to the folder. */
  name: string;
  /** A `current` file was done by an earlier run; a `kept` one holds somebody's work. */
  state: 'translated' | 'current' | 'kept' | 'skipped' | 'failed';
  reason?: string;
  fault?: 'input' | 'engine';
  warnings?: number;
}

export interface FolderResult {
  outcomes: FileOutcome[];
  summary: string;
}

/** Both are absolute paths. Cancelling keeps the files that are done. */
export const TranslateFolder = new RequestType<
  { source: string; output: string },
  FolderResult,
  void
>('genus/translateFolder');

export interface FolderUpdate {
  /** Tells one run from another. */
  output: string;
  /** `share` runs from 0 to 1. */
  progress?: { share: number; label: string };
  /** For the report. */
  line?: string;
}

export const FolderProgress = new NotificationType<FolderUpdate>('genus/folderProgress');
