import { overlaps } from '../text/span';
import { GUESSED, type Draft } from './draft';
import { UNKNOWN } from './engine';
import { checkLiterals } from './literals';
import type { Flag } from './sentence';
import type { Steering } from './steering';
import { wordsOf } from './words';

export type Fault = 'runaway' | 'omission' | 'addition' | 'language' | 'letter' | 'literal';

/** How much worse each fault makes a translation. */
const COSTS: Record<Fault, number> = {
  language: 8,
  runaway: 6,
  omission: 4,
  addition: 3,
  literal: 2,
  letter: 1,
};

export function costOf(faults: readonly Fault[]): number {
  return faults.reduce((sum, fault) => sum + COSTS[fault], 0);
}

const FLAGS: Record<Exclude<Fault, 'literal'>, Flag> = {
  runaway: { kind: 'incomplete', message: 'The model repeated itself or did not finish.' },
  omission: { kind: 'incomplete', message: 'Part of this sentence may be missing.' },
  addition: { kind: 'incomplete', message: 'The translation may say more than the source.' },
  language: { kind: 'untranslated', message: 'The model did not translate this sentence.' },
  letter: { kind: 'incomplete', message: 'The model could not write a character.' },
};

/** Lost literals are flagged one by one, where they are put back. */
export function flagsOf(faults: readonly Fault[]): Flag[] {
  return faults.flatMap((fault) => (fault === 'literal' ? [] : [FLAGS[fault]]));
}

export function findFaults(source: string, draft: Draft, steering: Steering): Fault[] {
  const { lost, extra } = checkLiterals(source, draft.text, steering);
  const faults = [...lost, ...extra].map((): Fault => 'literal');
  if (repeats(draft.text) > repeats(source) + 1) faults.push('runaway');
  if (omits(source, draft)) faults.push('omission');
  if (draft.text.length > source.length * 1.8 + 25) faults.push('addition');
  if (echoes(source, draft.text) || steering.isForeign(draft.text, source)) faults.push('language');
  if (draft.text.includes(UNKNOWN)) faults.push('letter');
  return faults;
}

/** The most times in a row that one phrase comes again. */
function repeats(text: string): number {
  const words = wordsOf(text.toLowerCase()).map((word) => word.text);
  let most = 0;
  for (let period = 1; period <= 8; period++) {
    let run = 0;
    words.forEach((word, index) => {
      run = word === words[index - period] ? run + 1 : 0;
      most = Math.max(most, Math.floor(run / period));
    });
  }
  return most;
}

function omits(source: string, { text, links }: Draft): boolean {
  const ratio = text.length / source.length;
  if (wordsOf(text).length === 0 || (source.length > 24 && ratio < 0.55)) return true;
  const sure = links.filter(({ weight }) => weight > GUESSED);
  if (sure.length * 2 < links.length) return source.length > 60 && ratio < 0.7;
  let longest = 0;
  let letters = 0;
  for (const word of wordsOf(source)) {
    const linked = sure.some((link) => overlaps(link.source, word));
    // Short words often have no counterpart, so they neither prove nor disprove a gap.
    if (word.text.length > 3) letters = linked ? 0 : letters + word.text.length;
    longest = Math.max(longest, letters);
  }
  return longest >= 26 || (longest >= 15 && ratio < 0.95) || (longest >= 9 && ratio < 0.72);
}

function echoes(source: string, target: string): boolean {
  const words = wordsOf(source).filter(({ text }) => /^\p{L}{2,}$/u.test(text));
  const written = new Set(wordsOf(target).map(({ text }) => text));
  const copied = words.filter(({ text }) => written.has(text));
  const common = copied.filter(({ text }) => text === text.toLowerCase()).length;
  if (copied.length === words.length) return common >= 2 || (common === 1 && words.length > 2);
  return common >= 3 && common * 2 >= words.length;
}
