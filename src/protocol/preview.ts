import { NotificationType, RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Segment } from '../core/formats/segment';
import type { Gender, Verdict } from '../core/gender';
import type { Wrapper } from '../core/text/rich-text';
import type { Party } from '../core/voices/voices';
import type { DeviceReport } from '../inference/model';
import type { DocumentParams } from './messages';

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

/** Starts or resumes translating a document, and keeps it current until it is closed. */
export const OpenPreview = new NotificationType<DocumentParams & { visible?: Range }>(
  'genus/openPreview',
);
/** Moves these sentences to the head of the queue. */
export const PreviewVisible = new NotificationType<DocumentParams & { visible: Range }>(
  'genus/previewVisible',
);
export const CancelPreview = new NotificationType<DocumentParams>('genus/cancelPreview');
export const ClosePreview = new NotificationType<DocumentParams>('genus/closePreview');

export interface PreviewUpdate extends DocumentParams {
  /** The version of the document that the ranges count in. */
  version: number;
  state: PreviewState;
  /** Every row, in order. Sent at the start and after each edit. */
  rows?: PreviewRow[];
  /** Rows that replace those of the same id. */
  changed?: PreviewRow[];
}

export const PreviewChanged = new NotificationType<PreviewUpdate>('genus/previewChanged');

export const GetVariants = new RequestType<
  DocumentParams & { row: string; person: number },
  Variants,
  void
>('genus/getVariants');

export interface ExportResult {
  /** The translated file, with the source's line ends. The client encodes and saves it. */
  content: string;
  /** The language suffix of the file's name. */
  language: string;
  /** How many sentences carry a flag. */
  flagged: number;
}

/** Translates whatever is still missing first. It can be cancelled. */
export const ExportTranslation = new RequestType<DocumentParams, ExportResult, void>(
  'genus/exportTranslation',
);
