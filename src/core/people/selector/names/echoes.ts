import type { Candidate } from '../candidate';
import { ARTICLES } from '../lists/grammar-words';
import { hasPos, is, isIn, matches } from '../words/matching';
import { isPossessiveEnding } from '../words/phrases';
import type { Word } from '../words/word';

/**
 * Lets the names of a segment vouch for each other. After "Nkem Okoro", "Okoro" is a person, and
 * so is "Zuberi" in "Maria and Zuberi". A surname on its own then says nothing of gender, even
 * where it is also a first name.
 */
export function resolveEchoes(names: readonly Candidate[]): Candidate[] {
  const accepted = names.filter(({ isAccepted }) => isAccepted);
  const edges = new Set(accepted.flatMap(({ first, last }) => [first, last]));
  const known = new Set([...edges].map(({ entry }) => entry.key));
  const surnames = new Set(accepted.filter(endsInSurname).map(({ last }) => last.entry.key));
  const isPartner = (link: Word | undefined, other: Word | undefined) =>
    is(link, 'and', '&') && other !== undefined && edges.has(other);

  return names.map((name) => {
    const { first, last } = name;
    const isEcho = known.has(first.entry.key) && known.has(last.entry.key);
    const isUnknown = [first, last].every(({ entry }) => !entry.isOrdinary && !entry.isThingName);
    const hasPartner =
      isPartner(first.previous, first.previous?.previous) || isPartner(last.next, last.next?.next);
    const isListed =
      [first.previous, last.next].every((mark) => is(mark, ',')) &&
      [first.previous?.previous, last.next?.next].every((other) => other && edges.has(other));
    const isVouchedFor = (isEcho || (isUnknown && (hasPartner || isListed))) && standsAsName(first);
    const features = { ...name.features };
    if (first === last && surnames.has(first.entry.key)) delete features.ownGender;
    return { first, last, features, isAccepted: name.isAccepted || isVouchedFor };
  });
}

function endsInSurname({ first, last, features }: Candidate): boolean {
  return first !== last || (features.title !== undefined && !features.ownGender);
}

/** Not "the Okoro", "in May" or "Mark the box". */
function standsAsName({ previous, next, capital, pos, entry }: Word): boolean {
  if (isIn(ARTICLES, previous) || (hasPos(previous, 'ADP') && entry.isThingName)) return false;
  // A singular noun would need an article: "Reed is the director".
  const isSubject =
    !previous &&
    entry.isSurname &&
    (hasPos(next, 'AUX') ||
      isPossessiveEnding(next) ||
      (hasPos(next, 'VERB') && !matches(next, /ing$/)));
  return capital === 'chosen' || (capital === 'forced' && (pos === 'PROPN' || isSubject));
}
