import { inT5Spelling } from './learnt-tokens';
import type { Candidate, Step } from '../decoding/search';
import type { T5Tokenizer } from './tokenizer';
import { END } from './tokens';

/**
 * In log-probability. The model is far surer than this of a gender that it was told, and far less
 * sure of one synonym over another.
 */
const RELUCTANCE = 2.5;
/** After a changed word, the earlier translation may go on at any of this many words. */
const WORDS_AHEAD = 3;

/** Makes the search reluctant to leave an earlier translation's words. Their endings stay free. */
export function keepingWording(earlier: string, tokenizer: T5Tokenizer) {
  const tokens = [...tokenizer.encode(inT5Spelling(earlier)).map(({ id }) => id), END];
  const isBoundary = (token: number) => token === END || tokenizer.startsWord(token);
  const boundaries = tokens.flatMap((token, index) => (isBoundary(token) ? [index] : []));
  const ahead = (from: number) => boundaries.filter((at) => at >= from).slice(0, WORDS_AHEAD);

  function expectedAfter(written: readonly Step[]): number[] {
    let places = [0];
    for (const { token } of written) {
      const [next = tokens.length] = places;
      const match = [next, ...ahead(next)].find((at) => tokens[at] === token);
      places = match === undefined ? ahead(next) : [match + 1];
    }
    return places.flatMap((at) => tokens[at] ?? []);
  }

  return (candidates: Candidate[], written: readonly Step[]): Candidate[] => {
    const [best] = candidates;
    if (!best || !isBoundary(best.token)) return candidates;
    const expected = expectedAfter(written).filter(isBoundary);
    const leavesWording = ({ token }: Candidate) => !expected.includes(token);
    if (candidates.every(leavesWording)) return candidates;
    return candidates.map((each) =>
      leavesWording(each) ? { ...each, logProbability: each.logProbability - RELUCTANCE } : each,
    );
  };
}
