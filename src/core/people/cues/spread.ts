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
    const add = (to: Reference, support: Support) => {
      const kept = supports.get(to);
      if (kept) keepIfAmongBest(kept, support);
      else supports.set(to, [support]);
    };
    const pass = (from: Reference, to: Reference, link: Link) => {
      for (const { cue, confidence, steps } of supports.get(from) ?? []) {
        add(to, { cue, confidence: Math.min(confidence, link.confidence), steps: steps + 1, link });
      }
    };
    for (const cue of cues) add(cue.reference, { cue, confidence: cue.confidence, steps: 0 });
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

/** `kept` stays in order, with each cue once. Of equals, the earlier comes first. */
function keepIfAmongBest(kept: Support[], added: Support): void {
  const { cue, confidence, steps } = added;
  let at = 0;
  let alike = 0;
  let weakest: Support | undefined;
  let isOutdone = false;
  for (const other of kept) {
    const isBefore =
      other.confidence > confidence || (other.confidence === confidence && other.steps <= steps);
    if (isBefore) at++;
    if (other.cue.gender !== cue.gender) continue;
    alike++;
    // The same cue by another way gives up its place before any other does.
    if (weakest?.cue === cue) continue;
    weakest = other;
    isOutdone = isBefore;
  }
  if (weakest && (weakest.cue === cue || alike === KEPT_FOR_EACH_GENDER)) {
    if (isOutdone) return;
    kept.splice(kept.indexOf(weakest), 1);
  }
  kept.splice(at, 0, added);
}
