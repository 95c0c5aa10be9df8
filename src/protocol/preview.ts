import type { Range } from 'vscode-languageserver-protocol';
import type { Segment } from '../core/formats/segment';
import type { Gender, Verdict } from '../core/gender';
import type { Wrapper } from '../core/text/rich-text';
import type { Party } from '../core/voices/voices';
import type { DeviceReport } from '../inference/model';

/** A stretch of text with one look. It is always shown as text, never as markup. */
export interface Run {
  text: string;
  styles?: (Wrapper['style'] | 'code')[];
  /** Index into the row's people. */
  person?: number;
}

export interface RowPerson {
  text: string;
  range: Range;
  gender: Verdict;
  undecided: boolean;
}

/** One sentence and its translation. */
export interface PreviewRow {
  /** The same for as long as the sentence's words are. */
  id: string;
  range: Range;
  block: Segment['block'];
  startsBlock: boolean;
  source: Run[];
  /** Missing until the sentence is translated. */
  target?: Run[];
  people: RowPerson[];
  flags: { kind: string; message: string; person?: number }[];
}

export type Variants = Record<Gender, Run[]>;

export interface PreviewState {
  phase: 'needs-model' | 'loading' | 'translating' | 'done' | 'cancelled' | 'failed';
  model: string;
  done: number;
  total: number;
  /** The parties whose gender is not set, and on which a translated sentence depends. */
  unset?: Party[];
  device?: DeviceReport;
  /** Why it failed. */
  problem?: string;
}
