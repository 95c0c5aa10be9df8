import { RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Verdict } from '../core/gender';
import type { Ruling } from '../core/people/decisions';
import type { DocumentParams, Mark, TagEdits } from './messages';

/** Somebody whose gender is one choice. */
export interface PersonEntry {
  id: string;
  label: string;
  /** A voice is the whole document's "I", "we" or "you". */
  kind: 'person' | 'speaker' | 'voice';
  gender: Verdict;
  /** `indifferent` where no word of the translation waits for a gender. */
  state: Mark['state'] | 'indifferent';
  /** The start of their first sentence, which tells namesakes apart. */
  context: string;
  mentions: number;
  /** How many segments a speaker says. */
  spoken: number;
  /** The user has joined or split them. */
  corrected: boolean;
  /** Missing for somebody without a name that could recur. */
  list?: 'listed' | 'unlisted';
}

export interface PersonDetails {
  evidence: { explanation: string; range?: Range }[];
  /** `id` is there for what can be split off: a mention, or a speaker's label. */
  mentions: { id?: string; range: Range; before: string; words: string; after: string }[];
}

/** The undecided first, and otherwise in the order of the document. */
export const ListPeople = new RequestType<DocumentParams, PersonEntry[], void>('genus/listPeople');

export const GetPerson = new RequestType<DocumentParams & { id: string }, PersonDetails, void>(
  'genus/getPerson',
);

export type PeopleChange = { ids: string[] } &
  /** Without a ruling, the choice is taken back. */
  (
    | { kind: 'choose'; ruling?: Ruling }
    | { kind: 'join' | 'uncorrect' | 'list' | 'unlist' }
    | { kind: 'split'; mentions: string[] }
  );

/** Stores the change. Tags outrank what is stored, so a tagged person's come back as edits. */
export const ChangePeople = new RequestType<
  DocumentParams & { change: PeopleChange },
  TagEdits,
  void
>('genus/changePeople');

/** False if there is nothing to undo. */
export const UndoDecision = new RequestType<DocumentParams, boolean, void>('genus/undoDecision');

/** The path of the list of people that holds for a document. A missing list is made. */
export const GetPeopleList = new RequestType<DocumentParams, string, void>('genus/getPeopleList');

export const ExportQuestions = new RequestType<
  DocumentParams,
  { csv: string; count: number },
  void
>('genus/exportQuestions');

export const ImportAnswers = new RequestType<
  DocumentParams & { path: string },
  { taken: number; problems: string[] },
  void
>('genus/importAnswers');
