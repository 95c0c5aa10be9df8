import type { Candidate, Step } from '../decoding/search';
import { inT5Spelling } from './learnt-tokens';
import type { T5Tokenizer } from './tokenizer';
import { END } from './tokens';

/** Where the model wanted none of the choices, the first stays unless another is this likely. */
const LEAST_ODDS = 0.02;

/** A way through the choices: the tokens still to come of this one, and the slot after it. */
interface Path {
  rest: number[];
  slot: number;
}

/** Holds a search to one choice from each slot, in order. The model only picks among them. */
export function amongChoices(choices: readonly (readonly string[])[], tokenizer: T5Tokenizer) {
  const encode = (words: string) => tokenizer.encode(inT5Spelling(words)).map(({ id }) => id);
  const slots = [...choices.map((slot) => slot.map(encode)), [[END]]];
  const enter = (slot: number): Path[] =>
    (slots[slot] ?? []).map((rest) => ({ rest, slot: slot + 1 }));
  const endsWord = (token: number) => !/^[\p{L}-]/u.test(tokenizer.textOf(token));

  const follow = (paths: Path[], token: number): Path[] =>
    paths
      .filter(({ rest }) => rest[0] === token)
      .flatMap(({ rest, slot }) => (rest.length > 1 ? { rest: rest.slice(1), slot } : enter(slot)));
  const pathsAfter = (steps: readonly Step[]): Path[] =>
    steps.reduce((paths, { token }) => follow(paths, token), enter(0));

  function foresee(steps: readonly Step[]): number[] {
    const certain: number[] = [];
    for (let paths = pathsAfter(steps); ;) {
      const [token, ...others] = nextTokens(paths);
      if (token === undefined || token === END || others.length > 0) return certain;
      certain.push(token);
      paths = follow(paths, token);
    }
  }

  function reweigh(candidates: readonly Candidate[], steps: readonly Step[]): Candidate[] {
    const tokens = nextTokens(pathsAfter(steps));
    // To end "obosit" or go on to "obosită" is a choice whatever word the model would put next.
    const mayGoOn = !tokens.every(endsWord);
    return tokens.map((token, index) => {
      const alike = candidates.filter((each) =>
        mayGoOn && endsWord(token) ? endsWord(each.token) : each.token === token,
      );
      const odds = alike.reduce((sum, each) => sum + Math.exp(each.logProbability), 0);
      const least = index === 0 ? LEAST_ODDS : Number.MIN_VALUE;
      return { token, logProbability: Math.log(Math.max(odds, least)) };
    });
  }

  return { reweigh, foresee };
}

function nextTokens(paths: readonly Path[]): number[] {
  return [...new Set(paths.flatMap(({ rest }) => rest[0] ?? []))];
}
