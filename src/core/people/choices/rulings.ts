import type { GenderTag, Segment, SourceDocument } from '../../formats/segment';
import { overlaps } from '../../text/span';
import { findAnchor, type AnchorMatch } from '../anchors';
import type { DecisionFile } from '../decision-json';
import { isGenderChoice, type Decision, type Ruling } from '../decisions';
import { keyOf } from '../english/spelling';
import type { Mention } from '../mention';
import { createListLookUp, type ListedPerson } from '../people-list';
import { PlaceMap } from '../place-map';

export interface AnalysisOptions extends Pick<DecisionFile, 'groups' | 'speakers'> {
  decisions?: readonly Decision[];
  /** The workspace's list of people. */
  listed?: readonly ListedPerson[];
  /** Terms that never name a person. */
  notPeople?: readonly string[];
  /** Terms that name nobody in particular. */
  genericTerms?: readonly string[];
}

export interface StoredRuling {
  ruling: Ruling;
  /** From the narrowest to the widest; the narrowest wins. */
  scope: 'mention' | 'term' | 'list' | 'settings';
  /** For the scope `list`. */
  entry?: ListedPerson;
}

/** What decisions and settings say about a mention of the segment with this index. */
export type RulingOf = (mention: Mention, segment: number) => StoredRuling | undefined;

export type LocatedDecisions = PlaceMap<AnchorMatch & { decision: Decision }>;

/** The anchored decisions that still find their words. */
export function locateDecisions(
  document: SourceDocument,
  decisions: readonly Decision[] = [],
): LocatedDecisions {
  return new PlaceMap(
    decisions.flatMap((decision) => {
      const match = decision.anchor && findAnchor(document, decision.anchor);
      return match ? { decision, ...match } : [];
    }),
  );
}

export function createRulings(
  { segments }: SourceDocument,
  located: LocatedDecisions,
  { decisions = [], listed = [], notPeople = [], genericTerms = [] }: AnalysisOptions,
): RulingOf {
  const settings = new Map<string, Ruling>([
    ...genericTerms.map((term) => [keyOf(term.trim()), 'generic'] as const),
    ...notPeople.map((term) => [keyOf(term.trim()), 'not-a-person'] as const),
  ]);
  const terms = new Map(
    decisions
      .filter(({ anchor }) => !anchor)
      .map(({ term, ruling }) => [keyOf(term.trim()), ruling]),
  );
  if (settings.size + decisions.length + listed.length === 0) return () => undefined;
  const inList = createListLookUp(listed);

  return (mention, segment) => {
    // Where two decisions find the same words, the closer match wins.
    const here = located
      .overlapping(segment, mention)
      .reduce<ReturnType<typeof located.overlapping>[number] | undefined>(
        (best, each) => (each.fit >= (best?.fit ?? 0) ? each : best),
        undefined,
      );
    if (here) return { ruling: here.decision.ruling, scope: 'mention' };
    const [lemma, text] = [keyOf(mention.lemma), keyOf(mention.text)];
    const decided = terms.get(text) ?? terms.get(lemma);
    if (decided) return { ruling: decided, scope: 'term' };
    const known = listed.length > 0 && inList.mention(mention, segments[segment]?.text ?? '');
    if (known) return { ruling: known.gender, scope: 'list', entry: known };
    const set = settings.get(text) ?? settings.get(lemma);
    return set && { ruling: set, scope: 'settings' };
  };
}

/** A gender that is stored for words in which the selector sees nobody acts on it as a tag does. */
export function withDecidedWords(
  segment: Segment,
  decided: ReturnType<LocatedDecisions['inSegment']>,
  mentions: readonly Mention[],
): Segment {
  if (decided.length === 0) return segment;
  const seen = new PlaceMap(mentions.map(({ start, end }) => ({ segment: 0, start, end })));
  const added = decided.flatMap(({ start, end, decision: { ruling } }): GenderTag[] => {
    if (!isGenderChoice(ruling) || seen.overlapping(0, { start, end }).length > 0) return [];
    const words = segment.toFileSpan({ start, end });
    return [{ start, end, choice: ruling, open: words, close: words }];
  });
  return added.length > 0 ? { ...segment, tags: [...segment.tags, ...added] } : segment;
}

/** The mentions of a segment that stay: a tag outranks "not a person". */
export function keptMentions(
  mentions: Mention[],
  document: SourceDocument,
  segment: number,
  rulingOf: RulingOf,
): Mention[] {
  const tags = document.segments[segment]?.tags ?? [];
  let next = 0;
  return mentions.filter((mention) => {
    while ((tags[next]?.end ?? Infinity) <= mention.start) next++;
    const tag = tags[next];
    return (tag && overlaps(tag, mention)) || rulingOf(mention, segment)?.ruling !== 'not-a-person';
  });
}
