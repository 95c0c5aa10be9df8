import { NotificationType, RequestType } from 'vscode-languageserver-protocol';
import type { Voices } from '../core/voices/voices';
import type { DocumentParams, TagEdits } from './messages';

export interface FilePair {
  source: string;
  translation: string;
}

/** Tells which of two open documents translates the other, and checks it against that from now on. */
export const PairFiles = new RequestType<
  { uris: [string, string] },
  FilePair & { problems: number; coverage?: string },
  void
>('genus/pairFiles');

/** Gives a server that has just started the pairs that the user chose earlier. */
export const RestorePairs = new NotificationType<{ pairs: FilePair[] }>('genus/restorePairs');

/** Every sure fix in a translation or a bilingual file. */
export const ComputeFixes = new RequestType<DocumentParams, TagEdits, void>('genus/computeFixes');

export const ComputeRegender = new RequestType<DocumentParams & { voices: Voices }, TagEdits, void>(
  'genus/computeRegender',
);
