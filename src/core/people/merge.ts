import type { Gender } from '../gender';
import { LIKELY, SURE } from './confidence';
import type { TextCue } from './cues/cue';
import type { Link, LinkKind } from './links/link';
import type { Reference } from './references';
import { isName } from './syntax/phrase';

/** References sorted into people. */
export interface Grouping {
  /** The same number for all references of one person. */
  personOf(reference: Reference): number;
  /** The gender of the person's strongest cue. */
  genderOf(reference: Reference): Gender | undefined;
  /** The links that were followed. They form one tree for each person. */
  links: Link[];
  /** Sure links between people of different genders: the text contradicts itself there. */
  contradictions: Link[];
}

/** A gender that rules out a pronoun or a namesake is no contradiction: "she" is just not John. */
const CLAIMS: readonly LinkKind[] = ['apposition', 'predicate', 'repeat', 'participant'];
/** These never make one person of two who have different names. */
const WEAKER_THAN_NAMES: readonly LinkKind[] = ['repeat', 'description', 'pronoun'];

interface Cluster {
  id: number;
  parent?: Cluster;
  size: number;
  cue?: TextCue;
  named: boolean;
  /** The stored group that it holds. Two groups are never one person. */
  group?: number;
}

/** Follows links, the strongest first, unless cues forbid it. A pronoun gets one antecedent. */
export function mergeLinks(
  references: readonly Reference[],
  links: readonly Link[],
  cues: readonly TextCue[],
  groups: readonly (readonly Reference[])[],
): Grouping {
  const clusters = references.map(({ id, phrase }): Cluster => ({
    id,
    size: 1,
    named: isName(phrase),
  }));
  const clusterOf = ({ id }: Reference): Cluster => {
    let cluster = clusters[id];
    if (!cluster) throw new RangeError('A link or a cue names a reference of another document.');
    while (cluster.parent) cluster = cluster.parent;
    return cluster;
  };
  for (const cue of cues)
    clusterOf(cue.reference).cue = stronger(clusterOf(cue.reference).cue, cue);

  const followed: Link[] = [];
  groups.forEach(([to, ...others], group) => {
    if (!to) return;
    clusterOf(to).group = group;
    for (const from of others) {
      unite(clusterOf(to), clusterOf(from));
      followed.push({ from, to, kind: 'correction', confidence: 1 });
    }
  });
  const contradictions: Link[] = [];
  const resolved = new Set<Reference>();
  for (const link of links.toSorted((a, b) => b.confidence - a.confidence)) {
    const { from, to, kind, confidence } = link;
    if (confidence < LIKELY) break;
    if (kind === 'pronoun' && resolved.has(from)) continue;
    const a = clusterOf(from);
    const b = clusterOf(to);
    if (a !== b) {
      if (a.group !== undefined && b.group !== undefined) continue;
      if (a.named && b.named && WEAKER_THAN_NAMES.includes(kind)) continue;
      // A reflexive leaves no doubt about who is meant, so the verdict has to weigh both genders.
      if (
        a.cue &&
        b.cue &&
        a.cue.gender !== b.cue.gender &&
        (kind !== 'reflexive' || confidence < SURE)
      ) {
        if (confidence >= SURE && CLAIMS.includes(kind)) contradictions.push(link);
        continue;
      }
      unite(a, b);
      followed.push(link);
    }
    if (kind === 'pronoun') resolved.add(from);
  }
  const roots = references.map(clusterOf);
  return {
    personOf: ({ id }) => roots[id]?.id ?? id,
    genderOf: ({ id }) => roots[id]?.cue?.gender,
    links: followed,
    contradictions,
  };
}

function unite(a: Cluster, b: Cluster): void {
  const [large, small] = a.size >= b.size ? [a, b] : [b, a];
  small.parent = large;
  large.size += small.size;
  large.named ||= small.named;
  large.group ??= small.group;
  large.cue = stronger(large.cue, small.cue);
}

function stronger(a: TextCue | undefined, b: TextCue | undefined): TextCue | undefined {
  return (b?.confidence ?? 0) > (a?.confidence ?? 0) ? b : a;
}
