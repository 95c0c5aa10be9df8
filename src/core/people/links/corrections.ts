import type { SourceDocument } from '../../formats/segment';
import { findAnchor } from '../anchors';
import type { Group } from '../decisions';
import { PlaceMap } from '../place-map';
import type { Reference } from '../references';

/** For each stored group, the mentions that its anchors still find. */
export function locateGroups(
  document: SourceDocument,
  groups: readonly Group[],
  references: readonly Reference[],
): Reference[][] {
  if (groups.length === 0) return [];
  const mentions = new PlaceMap(references.filter(({ phrase }) => phrase.mention));
  const taken = new Set<Reference>();
  return groups.map((group) =>
    group.mentions.flatMap((anchor) => {
      const match = findAnchor(document, anchor);
      const found = match && mentions.overlapping(match.segment, match).at(-1);
      if (!found || taken.has(found)) return [];
      taken.add(found);
      return [found];
    }),
  );
}
