import { overlaps, sliceSpan } from '../text/span';
import type { Draft } from './draft';
import { compoundsOf, type Word } from './words';

/** A word, or all the words that name one person. */
export interface Token extends Word {
  person?: number;
}

export type Pairing =
  | { kind: 'same' | 'twins' | 'other'; a: Token; b: Token }
  | { kind: 'unpaired'; a?: Token; b?: Token };

type AreTwins = (a: string, b: string) => boolean;

const COSTS = { same: 0, twins: 0.2, other: 1.5, unpaired: 1 };

/** Pairs the words of two translations of one sentence, in order, at the least cost. */
export function pairWords(first: Draft, second: Draft, areTwins: AreTwins): Pairing[] {
  interface Path {
    cost: number;
    last?: { pairing: Pairing; before: Path };
  }
  const extend = (before: Path | undefined, pairing: Pairing): Path =>
    before
      ? { cost: before.cost + COSTS[pairing.kind], last: { pairing, before } }
      : { cost: Infinity };
  const others = tokensOf(second);
  let row: Path[] = [{ cost: 0 }];
  for (const b of others) row.push(extend(row.at(-1), { kind: 'unpaired', b }));
  for (const a of tokensOf(first)) {
    const above = row;
    row = [extend(above[0], { kind: 'unpaired', a })];
    others.forEach((b, index) => {
      const paths = [
        extend(above[index], { kind: compare(a, b, areTwins), a, b }),
        extend(above[index + 1], { kind: 'unpaired', a }),
        extend(row[index], { kind: 'unpaired', b }),
      ];
      row.push(paths.reduce((best, path) => (path.cost < best.cost ? path : best)));
    });
  }
  const pairings: Pairing[] = [];
  for (let step = row.at(-1)?.last; step; step = step.before.last) pairings.push(step.pairing);
  return pairings.reverse();
}

function compare(a: Token, b: Token, areTwins: AreTwins): 'same' | 'twins' | 'other' {
  const [one, other] = [a.text.toLowerCase(), b.text.toLowerCase()];
  if (one === other) return 'same';
  if (a.person !== undefined && a.person === b.person) return 'twins';
  return areTwins(one, other) ? 'twins' : 'other';
}

function tokensOf({ text, people }: Draft): Token[] {
  const words = compoundsOf(text).filter((word) => !people.some((each) => overlaps(each, word)));
  const named = people.map((each) => ({ ...each, text: sliceSpan(text, each) }));
  return [...words, ...named].sort((a, b) => a.start - b.start);
}
