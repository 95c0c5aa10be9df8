import type { SourceDocument } from '../../formats/segment';
import { anchorOf, findAnchor } from '../anchors';
import type { DecisionFile } from '../decision-json';
import type { Group } from '../decisions';
import { nameKeyOf } from '../english/spelling';
import { PlaceMap } from '../place-map';
import type { Subject } from './choose';

/** Stores that each subject is one person, and no other. */
export function withGroups(
  file: DecisionFile,
  document: SourceDocument,
  subjects: readonly Subject[],
): DecisionFile {
  const added = subjects.map(({ mentions, speaker }): Group => ({
    mentions: mentions.map((each) => anchorOf(document, each)),
    ...(speaker?.names.length && { speakers: [...speaker.names] }),
  }));
  const others = withoutGroups(file, document, subjects).groups ?? [];
  return { ...file, groups: [...others, ...added] };
}

/** Leaves it to the text again who these are. */
export function withoutGroups(
  file: DecisionFile,
  document: SourceDocument,
  subjects: readonly Subject[],
): DecisionFile {
  const groups = file.groups?.filter(
    (group) => !subjects.some(createCorrectionTest(document, [group])),
  );
  return { ...file, groups: groups?.length ? groups : undefined };
}

/** Makes a test of whether a stored group says who somebody is. */
export function createCorrectionTest(document: SourceDocument, groups: readonly Group[] = []) {
  const places = new PlaceMap(
    groups.flatMap(({ mentions }) => mentions.flatMap((each) => findAnchor(document, each) ?? [])),
  );
  const labels = new Set(groups.flatMap(({ speakers = [] }) => speakers.map(nameKeyOf)));
  return ({ mentions, speaker }: Subject): boolean =>
    mentions.some((each) => places.overlapping(each.segment, each).length > 0) ||
    (speaker?.names ?? []).some((each) => labels.has(nameKeyOf(each)));
}
