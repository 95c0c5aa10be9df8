import type { SourceDocument } from '../../formats/segment';
import { hashOf } from '../../text/hash';
import type { Party } from '../../voices/voices';
import type { Place } from '../analysis';
import { nameKeyOf } from '../english/spelling';
import { indexSentences } from '../sentence-index';

// These go out with the questions for a client and come back with the answers, so they must not
// change. The letter keeps a spreadsheet from reading one as a number.

export function idOfMention(document: SourceDocument, mention: Place): string {
  const { segmentId, text, repeat, start } = indexSentences(document).around(mention);
  return `p-${hashOf([segmentId, text, repeat, mention.start - start].join('\n'))}`;
}

export function idOfSpeaker(label: string): string {
  return `s-${hashOf(nameKeyOf(label))}`;
}

export function idOfParty(party: Party): string {
  return `v-${party}`;
}
