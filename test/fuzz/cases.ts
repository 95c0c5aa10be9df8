import { expand } from './grammar';
import { TYPED } from './grammars/prose';
import { Random } from './random';
import type { Case, Target } from './target';

const VARIANTS = 720;
const ONE_STRETCHED_IN = 500;
const LONGEST = 150_000;

/** What parsers trip over, whatever the format. */
const ODD_CHARACTERS = [
  ...'\n\n\r\t  <>&"\'\\/{}[]()%$#*_`|~^=:;,.-0ș',
  ...'\0\x01\x0B\x1B\x85\xA0\xAD\u0301\u200B\u2028\uFEFF\uFFFC\uFFFD\uFFFF⟦İßह😀',
  ...['\r\n', '\n\n', '__proto__', 'constructor', '99999999999999999999', '-1'],
];

/** The same seed gives the same case. */
export function makeCase(target: Target, seed: string, samples: readonly string[] = []): Case {
  const random = new Random(seed);
  const isSample = samples.length > 0 && random.oneIn(40);
  let input = isSample ? random.pick(samples) : expand(target.grammar, 'file', random);
  if (!isSample) {
    if (random.oneIn(6)) input = input.replaceAll('\n', random.oneIn(5) ? '\r' : '\r\n');
    input = target.prepare?.(input) ?? input;
  }
  for (let left = random.pick([0, 0, 1, 1, 2, 4]); left > 0; left--) {
    input = mutate(input, target, random);
  }
  if (random.oneIn(ONE_STRETCHED_IN)) input = stretch(input, target, random);
  return { input, typed: expand(TYPED, 'file', random), variant: random.below(VARIANTS) };
}

function mutate(input: string, { grammar, isBinary }: Target, random: Random): string {
  const near = random.below(input.length + 1);
  // Half of the changes fall between tokens, where they are likelier to leave a readable file.
  const edge = random.oneIn(2) ? input.slice(near).search(/(?<=[ >"\n])/) : 0;
  const start = near + Math.max(0, edge);
  const end = start + random.below(random.pick([2, 8, 80]));
  const elsewhere = random.below(input.length + 1);
  const odd = () =>
    isBinary ? String.fromCharCode(random.below(256)) : random.pick(ODD_CHARACTERS);
  const phrase = () => expand(grammar, random.pick(Object.keys(grammar)), random, 5);
  const [before, after] = [input.slice(0, start), input.slice(start)];
  const changed = random.pick([
    () => before + input.slice(end),
    () => before + odd() + after,
    () => before + odd() + input.slice(start + 1),
    () => before + phrase() + after,
    () => before + phrase() + input.slice(end),
    () => input.slice(0, end) + after,
    () => before + input.slice(elsewhere, elsewhere + end - start) + after,
    () => (random.oneIn(4) ? before : before + odd() + odd() + after),
  ])();
  // No file decodes to half of a surrogate pair.
  return changed.replace(/\p{Cs}/gu, '');
}

/** Repeats a few characters until the input is long. */
function stretch(input: string, { longest = LONGEST, grammar }: Target, random: Random): string {
  const at = random.below(input.length);
  const unit = random.oneIn(2)
    ? input.slice(at, at + 1 + random.below(random.pick([1, 4, 20])))
    : expand(grammar, random.pick(Object.keys(grammar)), random, 7);
  const run = unit.repeat(longest / Math.max(1, unit.length));
  return (input.slice(0, at) + run + input.slice(at)).replace(/\p{Cs}/gu, '');
}
