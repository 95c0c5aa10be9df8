import type { SourceDocument } from '../../formats/segment';
import { overlaps } from '../../text/span';
import { createAnchorFinder } from '../anchors';
import type { Decision, Ruling } from '../decisions';
import { keyOf } from '../english/spelling';
import type { Mention } from '../mention';

export interface AnalysisOptions {
  decisions?: readonly Decision[];
  /** Terms that never name a person. */
  notPeople?: readonly string[];
  /** Terms that name nobody in particular. */
  genericTerms?: readonly string[];
}

export interface StoredRuling {
  ruling: Ruling;
  /** From the narrowest to the widest; the narrowest wins. */
  scope: 'mention' | 'term' | 'settings';
}

/** What decisions and settings say about a mention of the segment with this index. */
export type RulingOf = (mention: Mention, segment: number) => StoredRuling | undefined;

export function createRulings(document: SourceDocument, options: AnalysisOptions): RulingOf {
  const { decisions = [], notPeople = [], genericTerms = [] } = options;
  const settings = new Map<string, Ruling>([
    ...genericTerms.map((term) => [keyOf(term.trim()), 'generic'] as const),
    ...notPeople.map((term) => [keyOf(term.trim()), 'not-a-person'] as const),
  ]);
  const terms = new Map(
    decisions
      .filter(({ anchor }) => !anchor)
      .map(({ term, ruling }) => [keyOf(term.trim()), ruling]),
  );
  const anchored = locate(document, decisions);
  if (settings.size + terms.size + anchored.size === 0) return () => undefined;

  return (mention, segment) => {
    const [lemma, text] = [keyOf(mention.lemma), keyOf(mention.text)];
    const here = anchored.get(`${segment} ${mention.start}`)?.ruling;
    if (here) return { ruling: here, scope: 'mention' };
    const decided = terms.get(text) ?? terms.get(lemma);
    if (decided) return { ruling: decided, scope: 'term' };
    const set = settings.get(text) ?? settings.get(lemma);
    return set && { ruling: set, scope: 'settings' };
  };
}

/** Where two decisions find the same words, the closer match wins. */
function locate(document: SourceDocument, decisions: readonly Decision[]) {
  const located = new Map<string, { ruling: Ruling; fit: number }>();
  let find: ReturnType<typeof createAnchorFinder> | undefined;
  for (const { anchor, ruling } of decisions) {
    const match = anchor && (find ??= createAnchorFinder(document))(anchor);
    if (!match) continue;
    const key = `${match.segment} ${match.start}`;
    if (match.fit >= (located.get(key)?.fit ?? 0)) located.set(key, { ruling, fit: match.fit });
  }
  return located;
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
