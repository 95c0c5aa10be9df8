import type { Revision } from '../core/edits/edit';
import type { Gender, GenderChoice } from '../core/gender';
import type { Party } from '../core/voices/voices';
import type {
  PreviewRow,
  PreviewState,
  RowPerson,
  UnsavedChange,
  Variants,
} from '../protocol/preview';

export type ShownPerson = Omit<RowPerson, 'range'>;

export interface ShownRow extends Omit<PreviewRow, 'range' | 'people'> {
  people: ShownPerson[];
}

export interface RowChanges {
  /** The ids of all rows, when they changed. */
  order?: string[];
  /** New and changed rows. */
  rows: ShownRow[];
  /** All the edits that have no sentence, when they changed. */
  orphans?: ShownRow[];
}

export interface PersonInRow {
  row: string;
  person: number;
}

export interface VariantsAnswer extends PersonInRow {
  variants?: Variants;
  problem?: string;
}

export interface ModelOffer {
  name: string;
  description: string;
  size: string;
  installed: boolean;
  installing: boolean;
}

export type ToPage =
  | { type: 'document'; uri: string }
  /** `editorTop` is the row at which a page that has just loaded starts. */
  | ({ type: 'update'; state: PreviewState; editorTop?: string } & RowChanges)
  /** The rows that were sent so far show these changes. */
  | { type: 'taken'; revisions: Revision[] }
  | { type: 'models'; offers: ModelOffer[] }
  | { type: 'scrollTo' | 'cursorAt'; row: string }
  | ({ type: 'variants' } & VariantsAnswer);

export type FromPage =
  | { type: 'ready' | 'cancel' | 'resume' | 'export' | 'showDevice' | 'manageModels' }
  | { type: 'edit'; change: UnsavedChange }
  | { type: 'saveAgain' }
  | { type: 'visible'; first: string; last: string; scrollEditor: boolean }
  | { type: 'jump'; row: string; person?: number; takeFocus: boolean }
  | ({ type: 'variants' } & PersonInRow)
  | ({ type: 'choose'; choice: GenderChoice } & PersonInRow)
  | { type: 'setVoice'; party: Party; gender: Gender }
  | { type: 'useModel' | 'importModel'; name: string };

export type Send = (message: FromPage) => void;

/** What the editor keeps for a page that is hidden or reloaded. It holds none of the text. */
export interface SavedPage {
  uri?: string;
  unlinked?: boolean;
  topRow?: string;
  currentRow?: string;
  filter?: string;
}
