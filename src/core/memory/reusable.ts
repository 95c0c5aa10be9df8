import { checkPairs } from '../check/check';
import { pairUp, type Translation } from '../check/document';
import { passagesOf } from '../check/passage';
import type { Settled } from '../edits/settle';
import type { Language } from '../languages';

interface Sorted {
  reusable: Settled[];
  /** Edits that are unconfirmed or flagged. */
  openEdits: number;
  /** Targets that the file calls finished, and in which the check finds a problem. */
  faultyTargets: number;
}

/** Finds what may go into a memory, from where a mistake would spread to every later job. */
export function sortForMemory(
  settled: readonly Settled[],
  file: Pick<Translation, 'source' | 'analysis'> & { language: Language },
): Sorted {
  const passages = passagesOf(file.source, true);
  const { pairs } = pairUp({ ...file, passages, isBilingual: true });
  const problems = checkPairs(pairs, file.language.proofreader);
  const faulty = new Set(
    pairs.flatMap(({ passage }, at) =>
      problems[at]?.some(({ sure }) => sure) ? passage.segment : [],
    ),
  );
  const sorted: Sorted = { reusable: [], openEdits: 0, faultyTargets: 0 };
  for (const each of settled) {
    const isFinished = each.confirmed && each.flags.length === 0;
    if (!isFinished) sorted.openEdits += Number(each.origin === 'edit');
    else if (each.origin === 'file' && faulty.has(each.segment)) sorted.faultyTargets++;
    else sorted.reusable.push(each);
  }
  return sorted;
}
