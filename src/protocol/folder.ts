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
