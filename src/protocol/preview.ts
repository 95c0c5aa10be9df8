import { NotificationType, RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Basis, EditChange, EditContent, Revision } from '../core/edits/edit';
import type { Mark } from '../core/edits/notation';
import type { Segment } from '../core/formats/segment';
import type { Gender, Verdict } from '../core/gender';
import type { Wrapper } from '../core/text/rich-text';
import type { Party } from '../core/voices/voices';
import type { DeviceReport } from '../inference/model';
import type { DocumentParams } from './messages';

/** A stretch of text with one look. It is always shown as text, never as markup. */
export interface Run {
  text: string;
  styles?: Wrapper['style'][];
  /** Set for a chip: a placeholder, which shows the text, or one half of a pair of tags. */
  code?: Mark & { isBreak?: boolean };
  /** Index into the row's people. */
  person?: number;
  emphasis?: 'differs' | 'term' | 'problem';
  /** What the emphasis or the chip means. */
  hint?: string;
}

export interface RowPerson {
  text: string;
  range: Range;
  gender: Verdict;
  undecided: boolean;
}

/** `draft` and `translated` are the file's own targets. An `orphan` is an edit with no sentence. */
export type RowStatus =
  | 'waiting'
  | 'machine'
  | 'memory'
  | 'draft'
  | 'translated'
  | 'edited'
  | 'confirmed'
  | 'locked'
  | 'orphan';

export interface RowFlag {
  kind: string;
  message: string;
  person?: number;
  /** The whole target, mended. */
  fix?: Run[];
}

/** The stored edit that a row shows. */
export interface RowEdit {
  /** More than one where windows made the same edit. */
  revisions: Revision[];
  /** Set while the edit is outdated: what it was made for. */
  madeFor?: Basis & Pick<EditContent, 'lookalike'>;
  /** Set where the source has changed since. */
  earlierSource?: Run[];
  /** What the row would show without its outdated edit. */
  draft?: Run[];
  /** Other windows' edits of this sentence. */
  rivals?: { revision: Revision; target: Run[] }[];
}

/** One sentence and its translation, or all of a segment that the file has locked or translated. */
export interface PreviewRow extends Pick<Segment, 'block' | 'key' | 'notes' | 'speaker'> {
  /** The same for as long as the sentence's words are. */
  id: string;
  range: Range;
  startsBlock: boolean;
  status: RowStatus;
  source: Run[];
  /** Missing until the sentence is translated. */
  target?: Run[];
  people: RowPerson[];
  flags: RowFlag[];
  /** Goes back with each edit, which can then be stored whatever has become of the row. */
  basis: Basis;
  edit?: RowEdit;
  /** The file's own target lies under any edit, so the model is never asked about this row. */
  isInFile?: boolean;
}

/** Stands for rows that the client has, and that have at most moved to other lines. */
export interface KeptRows {
  /** An index into the rows of the last version. */
  from: number;
  count: number;
  linesDown: number;
}

export type Variants = Record<Gender, Run[]>;

export interface PreviewState {
  phase: 'needs-model' | 'loading' | 'translating' | 'done' | 'cancelled' | 'failed';
  model: string;
  /** Known once the document was read. */
  language?: { code: string; name: string };
  done: number;
  total: number;
  /** The parties whose gender is not set, and on which a translated sentence depends. */
  unset?: Party[];
  /** Those whom the file names as the speakers of such sentences. */
  unsetSpeakers?: string[];
  device?: DeviceReport;
  /** Why it failed. */
  problem?: string;
  /** Why the edits are not in their file, or why that file cannot be read. */
  editsProblem?: string;
  /** The document has edits, and no file to keep them beside. */
  isUnsaved?: boolean;
  /** About the memories, the glossaries and the file's own languages. */
  notices?: string[];
}

/** Starts or resumes translating a document, and keeps it current until it is closed. */
export const OpenPreview = new NotificationType<DocumentParams & { visible?: Range }>(
  'genus/openPreview',
);
/** Moves these sentences to the head of the queue. */
export const PreviewVisible = new NotificationType<DocumentParams & { visible: Range }>(
  'genus/previewVisible',
);
/** Another window or program may have changed the edits, a memory or a glossary. */
export const RereadPreviewFiles = new NotificationType<DocumentParams>('genus/rereadPreviewFiles');
export const CancelPreview = new NotificationType<DocumentParams>('genus/cancelPreview');
export const ClosePreview = new NotificationType<DocumentParams>('genus/closePreview');

export interface PreviewUpdate extends DocumentParams {
  /** The version of the document that the ranges count in. */
  version: number;
  state: PreviewState;
  /** Every row, in order, at the start and after each edit. `OpenPreview` gets none as kept. */
  rows?: (PreviewRow | KeptRows)[];
  /** Rows that replace those of the same id. */
  changed?: PreviewRow[];
  /** All the edits whose sentence is gone. Sent when they may have changed. */
  orphans?: PreviewRow[];
}

export const PreviewChanged = new NotificationType<PreviewUpdate>('genus/previewChanged');

export const GetVariants = new RequestType<
  DocumentParams & { row: string; person: number },
  Variants,
  void
>('genus/getVariants');

export type UnsavedChange = EditChange & { language: string };

/**
 * Gets every change to a document's edits that is not stored yet, and says whether they are now.
 * If not, they hold all the same, and the client must keep them. The document may be closed.
 */
export const SaveEdits = new RequestType<
  DocumentParams & { changes: UnsavedChange[] },
  { isStored: boolean; problem?: string },
  void
>('genus/saveEdits');

/** Adds the confirmed sentences to a TMX file, which is made if need be. */
export const ExportMemory = new RequestType<
  DocumentParams & { path: string },
  { confirmed: number; added: number },
  void
>('genus/exportMemory');

export interface ExportResult {
  /** The translated file in base64, saved the way its source is. */
  bytes: string;
  /** Says that the encoding had to change, or that the classifier failed. */
  notice?: string;
  /** The language suffix of the file's name. */
  language: string;
  /** How many sentences carry a flag. */
  flagged: number;
  /** How many edits have no sentence, and are not in the file. */
  orphans: number;
}

/** Translates whatever is still missing first. It can be cancelled. */
export const ExportTranslation = new RequestType<DocumentParams, ExportResult, void>(
  'genus/exportTranslation',
);
