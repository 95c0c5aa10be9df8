import type { Gender } from '../../gender';
import type { Reference } from '../references';
import { isName, type Phrase } from '../syntax/phrase';

/** How many references before a surname are searched for a relative. */
const RELATIVE_REACH = 12;

/** "Married John Lee", "the daughter of John Lee", "her husband John Lee". */
export function isRelative({ clause, role, follows, prefix }: Phrase): boolean {
  const isSpouse =
    role !== 'subject' && /^(?:marr(?:y|ie[ds])|wed|divorced)$/.test(clause?.verb ?? '');
  return isSpouse || isKin(follows) || isKin(prefix);
}

function isKin(phrase: Phrase | undefined): boolean {
  return phrase?.mention?.category === 'family';
}

/** The gender that a subject has at first sight: that of "she" in "Novak said she was proud". */
export function genderAtHand(
  name: Reference,
  references: readonly Reference[],
): Gender | undefined {
  const next = references[name.id + 1];
  if (name.phrase.role !== 'subject' || next?.sentence !== name.sentence) return undefined;
  const { role, pronoun, quote } = next.phrase;
  const isBound = (role === 'subject' || role === 'owner') && quote === name.phrase.quote;
  return isBound ? pronoun?.gender : undefined;
}

/** Whether somebody who may share the surname came shortly before it: "his wife Anna". */
export function followsRelative(name: Reference, references: readonly Reference[]): boolean {
  return references
    .slice(Math.max(0, name.id - RELATIVE_REACH), name.id)
    .some(({ phrase }) => isKin(phrase) || (isName(phrase) && isRelative(phrase)));
}
