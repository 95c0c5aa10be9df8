import type { SourceDocument } from '../../formats/segment';
import { hashOf } from '../../text/hash';
import type { Party } from '../../voices/voices';
import type { Place } from '../analysis';
import { memoise } from '../collections';
import { nameKeyOf } from '../english/spelling';
import { indexSentences, type Sentence } from '../sentence-index';

const digestOf = memoise(({ segmentId, text, repeat }: Sentence) =>
  hashOf([segmentId, text, repeat].join('\n')),
);

// These go out with the questions for a client and come back with the answers, so they must not
// change. The letter keeps a spreadsheet from reading one as a number.

export function idOfMention(document: SourceDocument, mention: Place): string {
  const sentence = indexSentences(document).around(mention);
  return `p-${hashOf(`${digestOf(sentence)} ${mention.start - sentence.start}`)}`;
}

export function idOfSpeaker(label: string): string {
  return `s-${hashOf(nameKeyOf(label))}`;
}

export function idOfParty(party: Party): string {
  return `v-${party}`;
}
