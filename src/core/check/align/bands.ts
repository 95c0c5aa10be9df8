import { countLeading } from '../../text/search';
import type { Span } from '../../text/span';
import type { Profile } from './beads';

type Point = [source: number, target: number];

const MARGIN = 6;
/** A stretch between two landmarks is searched whole if one side has no more sentences. */
const WIDEST = 150;

/**
 * For each place in the source, the places in the target that are worth comparing with it. They
 * follow the marks that occur once on each side, so the search is linear and survives a long gap.
 */
export function bandsOf(source: readonly Profile[], target: readonly Profile[]): Span[] {
  const points: Point[] = [[0, 0], ...landmarks(source, target), [source.length, target.length]];
  const bands = Array.from({ length: source.length + 1 }, () => ({ start: Infinity, end: 0 }));
  points.slice(1).forEach(([toRow, toColumn], index) => {
    const [fromRow, fromColumn] = points[index] ?? [0, 0];
    const [height, width] = [toRow - fromRow, toColumn - fromColumn];
    const reach = Math.min(height, width) > WIDEST ? WIDEST / 2 + width / height : Infinity;
    for (let row = fromRow - MARGIN; row <= toRow + MARGIN; row++) {
      const band = bands[row];
      if (!band) continue;
      const middle = fromColumn + (width * (row - fromRow)) / Math.max(height, 1);
      const start = Math.floor(Math.max(fromColumn, middle - reach)) - MARGIN;
      const end = Math.ceil(Math.min(toColumn, middle + reach)) + MARGIN + 1;
      band.start = Math.max(0, Math.min(band.start, start));
      band.end = Math.min(target.length + 1, Math.max(band.end, end));
    }
  });
  return bands;
}

/** The longest run of one-off marks that comes in the same order on both sides. */
function landmarks(source: readonly Profile[], target: readonly Profile[]): Point[] {
  const inTarget = placesOfLoneMarks(target);
  const points = [...placesOfLoneMarks(source)].flatMap(([mark, row]): Point[] => {
    const column = inTarget.get(mark);
    return column === undefined ? [] : [[row, column]];
  });
  interface Chain {
    point: Point;
    before?: Chain;
  }
  const ends: Chain[] = [];
  for (const point of points.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const length = countLeading(ends, (end) => end.point[1] <= point[1]);
    ends[length] = { point, before: ends[length - 1] };
  }
  const run: Point[] = [];
  for (let link = ends.at(-1); link; link = link.before) run.push(link.point);
  // A lone chance likeness must not pull the search away, so each needs a neighbour's support.
  const isNear = (a: Point, b?: Point) => b && Math.abs(a[0] - a[1] - b[0] + b[1]) <= MARGIN;
  return run
    .reverse()
    .filter((point, at) => isNear(point, run[at - 1]) || isNear(point, run[at + 1]));
}

function placesOfLoneMarks(profiles: readonly Profile[]): Map<string, number> {
  const places = new Map<string, number>();
  profiles.forEach(({ marks }, index) => {
    for (const mark of marks) places.set(mark, places.has(mark) ? -1 : index);
  });
  return new Map([...places].filter(([, index]) => index >= 0));
}
