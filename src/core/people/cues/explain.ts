import { capitalise } from '../../text/capitalise';
import type { Evidence } from '../analysis';
import type { LinkKind } from '../links/link';
import type { Reference } from '../references';
import type { Support } from './spread';

const CONNECTIONS: Record<LinkKind, (other: string) => string> = {
  apposition: (other) => `“${other}” describes the same person`,
  predicate: (other) => `the sentence says that this is the same person as “${other}”`,
  reflexive: (other) => `“${other}” points back to this person`,
  participant: (other) => `“${other}” is the same speaker or listener`,
  name: (other) => `this person is also called “${other}”`,
  repeat: (other) => `this person is mentioned elsewhere as “${other}”`,
  description: (other) => `“${other}” reads as the same person`,
  correction: (other) => `“${other}” is stored as the same person`,
  pronoun: (other) => `“${other}” refers to this person`,
};

/** Puts the support of one reference into words. */
export function explain({ cue, confidence, link }: Support, reference: Reference): Evidence {
  const { gender, place, statement } = cue;
  const other = link && (link.from === reference ? link.to : link.from);
  const direct =
    other === cue.reference && (link?.kind === 'pronoun' || link?.kind === 'reflexive');
  const connection = other ? `${CONNECTIONS[link.kind](other.phrase.text)}, and ` : '';
  const sentence =
    direct && cue.kind === link.kind
      ? `the ${gender} pronoun “${other.phrase.text}” refers to this person`
      : connection + statement;
  const chosen = cue.kind === 'tag' || cue.kind === 'decision';
  const byGrammar =
    link?.kind === 'apposition' || link?.kind === 'predicate' ? link.kind : undefined;
  return {
    kind: chosen ? cue.kind : (byGrammar ?? cue.kind),
    gender,
    place,
    confidence,
    explanation: `${capitalise(sentence)}.`,
  };
}
