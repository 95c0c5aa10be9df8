import type { Sighting } from '../../../check/proofreader';
import { GENDERS } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Agreeing } from './agreement';

/** One for each gender that the words show, on the first run of them. */
export function sightingsOf<Of>(words: readonly Agreeing[], of: Of): Sighting<Of>[] {
  return GENDERS.flatMap((shows) => {
    const flip = editsOf(words.filter((word) => word.shows === shows));
    const gap = flip.findIndex(({ end }, at) => (flip[at + 1]?.start ?? Infinity) > end + 1);
    const [first, last] = [flip[0], flip[gap]];
    return first && last ? [{ start: first.start, end: last.end, of, shows, flip }] : [];
  });
}

export function editsOf(words: readonly Agreeing[]): Replacement[] {
  return words.map(({ start, end, text }) => ({ start, end, text }));
}
