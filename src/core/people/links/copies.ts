import type { SourceDocument } from '../../formats/segment';
import { CONFIDENCE } from '../confidence';
import type { Discourse, Reference } from '../references';
import type { Link } from './link';

/**
 * Words that the forms of a message share in the file name one person, unless the forms are there
 * to tell genders apart.
 */
export function linkCopies({ segments }: SourceDocument, { passages }: Discourse): Link[] {
  const originals = new Map<string, Reference>();
  return segments.flatMap((segment, index) => {
    if (segment.block !== 'message') return [];
    const references = [...(passages[index]?.references.values() ?? [])];
    const genders = [...segment.atoms, ...references.map(({ phrase }) => phrase.pronoun)]
      .flatMap((each) => each?.gender ?? [])
      .join();
    return references.flatMap((from): Link[] => {
      if (!from.phrase.mention) return [];
      const key = `${segment.toFileSpan(from).start} ${genders}`;
      const to = originals.get(key);
      if (to) return [{ from, to, kind: 'repeat', confidence: CONFIDENCE.stated }];
      originals.set(key, from);
      return [];
    });
  });
}
