import { checkPairs } from '../check/check';
import type { Pair } from '../check/pair';
import type { Proofreader } from '../check/proofreader';
import { readVoicesOfPair } from '../check/voices';
import type { Flag, PlannedSentence, TranslatedSentence } from '../translation/sentence';
import { candidatesFor } from './candidates';
import { carryCodes } from './carry-codes';
import { isMadeFor } from './made-for';
import type { Memory } from './memory';

/** Finds the exact match whose markup, genders and voices all fit a sentence. */
export function createRecall(memory: Memory, proofreader: Proofreader) {
  return (sentence: PlannedSentence): TranslatedSentence | undefined => {
    const { job } = sentence;
    for (const unit of candidatesFor(job.source, memory.unitsFor(job.source.text))) {
      const target = isMadeFor(unit, job) && carryCodes(unit, job.source);
      if (!target) continue;
      const pair: Pair = { sentences: [sentence], target: target.text };
      const [problems = []] = checkPairs([pair], proofreader);
      // A person wrote this, and is trusted over the rules of agreement.
      if (problems.some(({ kind }) => kind !== 'agreement')) continue;
      const { parties } = readVoicesOfPair(pair, proofreader);
      const unset = [...new Set(parties.flatMap(({ of, set }) => (set ? [] : [of])))];
      return { target, people: [], flags: questionsOf(sentence), ...(unset.length && { unset }) };
    }
    return undefined;
  };
}

/** The memory's sentence may have been about somebody else. */
function questionsOf({ job }: PlannedSentence): Flag[] {
  return job.people.flatMap(({ text, undecided }, person): Flag[] => {
    const message = `The gender of “${text}” is not certain, so the memory’s form is used.`;
    return undecided ? [{ kind: 'undecided', message, person }] : [];
  });
}
