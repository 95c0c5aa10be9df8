import type { GenderTag, SourceDocument } from '../../formats/segment';
import type { GenderChoice } from '../../gender';
import { overlaps } from '../../text/span';
import type { Cue } from '../cues/cue';
import type { Discourse, Reference } from '../references';

export interface TagCue extends Cue {
  tag: GenderTag;
}

export function describeChoice(choice: GenderChoice): string {
  return choice === 'both' ? 'for both forms' : `as ${choice}`;
}

/** One cue for each reference that a tag stands on. */
export function findTagCues({ segments }: SourceDocument, { passages }: Discourse): TagCue[] {
  return segments.flatMap(({ tags }, segment) => {
    if (tags.length === 0) return [];
    const references = [...(passages[segment]?.references.values() ?? [])].filter(
      ({ phrase }) => phrase.mention ?? phrase.pronoun,
    );
    let next = 0;
    return tags.flatMap((tag) => {
      while ((references[next]?.end ?? Infinity) <= tag.start) next++;
      let last = next;
      for (let each; (each = references[last]) && startOf(each) < tag.end;) last++;
      return headsOf(references.slice(next, last), tag).map((reference): TagCue => ({
        reference,
        tag,
        kind: 'tag',
        gender: tag.choice,
        place: { segment, start: tag.start, end: tag.end },
        confidence: 1,
        statement: `“${reference.phrase.text}” is tagged ${describeChoice(tag.choice)}`,
      }));
    });
  });
}

function startOf({ start, phrase }: Reference): number {
  return phrase.mention?.title?.start ?? start;
}

/** A tag around "my brother's doctor" or "doctor of the king" is about the doctor. */
function headsOf(covered: Reference[], tag: GenderTag): Reference[] {
  const heads = covered.filter(({ phrase: { role, parent, follows } }) => {
    const head = role === 'owner' || role === 'modifier' ? parent : follows;
    return !(head?.mention && overlaps(head, tag));
  });
  const mentions = heads.filter(({ phrase }) => phrase.mention);
  return mentions.length > 0 ? mentions : heads;
}
