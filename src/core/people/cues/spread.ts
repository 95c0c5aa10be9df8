import { append } from '../collections';
import type { Link } from '../links/link';
import type { Grouping } from '../merge';
import type { Reference } from '../references';
import type { Cue } from './cue';

/** A cue as it reaches one reference of its person. */
export interface Support {
  cue: Cue;
  /** That of the weakest link on the way, or of the cue. */
  confidence: number;
  steps: number;
  /** The last link on the way. */
  link?: Link;
}

/** Each reference's best support, strongest first. */
export type Supports = ReadonlyMap<Reference, Support[]>;

const KEPT_FOR_EACH_GENDER = 3;

/** Carries cues along the links to every reference of their person. */
export type Spreader = (cues: readonly Cue[]) => Supports;

export function createSpreader(grouping: Grouping): Spreader {
  const linksAt = new Map<Reference, Link[]>();
  for (const link of grouping.links)
    for (const end of [link.from, link.to]) append(linksAt, end, link);

  return (cues) => {
    const supports = new Map<Reference, Support[]>();
    const add = (to: Reference, added: Support[]) => {
      if (added.length > 0) supports.set(to, best([...(supports.get(to) ?? []), ...added]));
    };
    const pass = (from: Reference, to: Reference, link: Link) => {
      const passed = supports.get(from)?.map(({ cue, confidence, steps }) => ({
        cue,
        confidence: Math.min(confidence, link.confidence),
        steps: steps + 1,
        link,
      }));
      add(to, passed ?? []);
    };
    for (const cue of cues) add(cue.reference, [{ cue, confidence: cue.confidence, steps: 0 }]);
    const roots = new Map(cues.map(({ reference }) => [grouping.personOf(reference), reference]));
    // Once towards the root and once away from it reaches everybody in linear time.
    for (const root of roots.values()) {
      const branches = branchesFrom(root, linksAt);
      for (const { parent, child, link } of branches.toReversed()) pass(child, parent, link);
      for (const { parent, child, link } of branches) pass(parent, child, link);
    }
    return supports;
  };
}

interface Branch {
  parent: Reference;
  child: Reference;
  link: Link;
}

function branchesFrom(root: Reference, linksAt: ReadonlyMap<Reference, Link[]>): Branch[] {
  const branches: Branch[] = [];
  const grow = (parent: Reference, cameBy?: Link) => {
    for (const link of linksAt.get(parent) ?? []) {
      if (link !== cameBy)
        branches.push({ parent, child: link.from === parent ? link.to : link.from, link });
    }
  };
  grow(root);
  for (const { child, link } of branches) grow(child, link);
  return branches;
}

function best(supports: Support[]): Support[] {
  const kept: Support[] = [];
  for (const support of supports.sort((a, b) => b.confidence - a.confidence || a.steps - b.steps)) {
    const alike = kept.filter(({ cue }) => cue.gender === support.cue.gender);
    if (alike.length < KEPT_FOR_EACH_GENDER && alike.every(({ cue }) => cue !== support.cue))
      kept.push(support);
  }
  return kept;
}
