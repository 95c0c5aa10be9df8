import { InputError } from '../../core/errors';
import { listCast, type CastMember } from '../../core/people/cast/cast';
import { locateDecisions } from '../../core/people/choices/rulings';
import { memoise } from '../../core/people/collections';
import { isGenderChoice } from '../../core/people/decisions';
import { nameKeyOf } from '../../core/people/english/spelling';
import type { Place } from '../../core/people/analysis';
import { PlaceMap } from '../../core/people/place-map';
import type { Snapshot } from '../snapshot';

export const castOf = memoise(({ source, analysis }: Snapshot) => listCast(source, analysis));

const placesOf = memoise(
  (snapshot: Snapshot) =>
    new PlaceMap(
      castOf(snapshot).flatMap((member) =>
        [...member.mentions, ...(member.speaker ? member.lines : [])].map(
          ({ segment, start, end }) => ({ segment, start, end, member }),
        ),
      ),
    ),
);

const decisionsOf = memoise(({ source, stored }: Snapshot) =>
  locateDecisions(source, stored.decisions),
);

/** Whom some words mention, or the named speaker whose "I" they are. */
export function memberAt(snapshot: Snapshot, place: Place): CastMember | undefined {
  return placesOf(snapshot).overlapping(place.segment, place).at(-1)?.member;
}

/** Throws `InputError` if one of them is gone. */
export function membersWith(snapshot: Snapshot, ids: readonly string[]): CastMember[] {
  const byId = new Map(castOf(snapshot).map((member) => [member.id, member]));
  return [...new Set(ids)].map((id) => {
    const member = byId.get(id);
    if (member) return member;
    throw new InputError('The text changed in the meantime, so nothing was stored. Try again.');
  });
}

/** Whether the file beside the document gives this very person a gender. */
export function hasStoredGender(snapshot: Snapshot, { mentions, speaker }: CastMember): boolean {
  const labels = Object.keys(snapshot.stored.speakers ?? {}).map(nameKeyOf);
  return (
    (speaker?.names ?? []).some((name) => labels.includes(nameKeyOf(name))) ||
    mentions.some((mention) =>
      decisionsOf(snapshot)
        .overlapping(mention.segment, mention)
        .some(({ decision }) => isGenderChoice(decision.ruling)),
    )
  );
}
