import { EngineError } from '../../core/errors';
import type { Candidate, Prediction, Search } from '../decoding/search';

/** Turns one row of logits into what the search needs of it. */
export function candidatesOf(
  logits: Float32Array,
  search: Search,
  width: number,
): Omit<Prediction, 'attention'> {
  const position = search.live[0]?.steps.length ?? 0;
  const logOfTotal = logSumExp(logits);
  if (!Number.isFinite(logOfTotal)) throw new EngineError('The model computed invalid numbers.');
  // One more than the beam holds, since one of them may be the end.
  const candidates: Candidate[] = [];
  let toBeat = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    const logProbability = (logits[token] ?? NaN) - logOfTotal;
    if (logProbability <= toBeat || !search.task.allows(token, position)) continue;
    candidates.push({ token, logProbability });
    candidates.sort((a, b) => b.logProbability - a.logProbability).splice(width + 1);
    toBeat = candidates[width]?.logProbability ?? -Infinity;
  }
  return { candidates, forcedLogProbability: (logits[search.forcedToken ?? 0] ?? 0) - logOfTotal };
}

function logSumExp(values: Float32Array): number {
  let [greatest, total] = [-Infinity, 0];
  for (const value of values) if (value > greatest) greatest = value;
  for (const value of values) total += Math.exp(value - greatest);
  return greatest + Math.log(total);
}
