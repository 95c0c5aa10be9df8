import { loopDetector } from './loops';

export interface Candidate {
  token: number;
  logProbability: number;
}

/** What the decoder says after one hypothesis. */
export interface Prediction {
  /** The likeliest next tokens, best first. */
  candidates: Candidate[];
  /** Of the search's `forcedToken`. */
  forcedLogProbability: number;
  /** For each alignment head, its weight on each source token. */
  attention: Float32Array[];
}

export interface Step {
  token: number;
  /** Where in the beam the hypothesis stood when it chose this token. */
  lane: number;
  attention: Float32Array[];
}

export interface Hypothesis {
  steps: readonly Step[];
  logProbability: number;
}

export interface SearchTask {
  /** The encoder's input. */
  source: readonly number[];
  /** The tokens that the output must begin with. */
  prefix: readonly number[];
  /** The token that ends a translation. */
  end: number;
  maxLength: number;
  allows(token: number, position: number): boolean;
  /** May change the odds of the next tokens. */
  reweigh?(candidates: Candidate[], written: readonly Step[]): Candidate[];
  /** The tokens that will, or probably will, come next. The decoder may read them all at once. */
  foresee?(written: readonly Step[]): number[];
}

export function meanScore({ steps, logProbability }: Hypothesis): number {
  return logProbability / Math.max(1, steps.length);
}

/** Whether the decoder may be given the foreseen tokens too. */
export function readsAhead({ task, width }: Pick<Search, 'task' | 'width'>): boolean {
  return width === 1 && task.foresee !== undefined && task.prefix.length === 0;
}

/** Beam search for one sentence. With a width of 1 it is greedy. */
export class Search {
  /** The hypotheses to extend, one a lane. Empty once the search is over. */
  live: Hypothesis[] = [{ steps: [], logProbability: 0 }];
  private readonly ended: Hypothesis[] = [];
  private readonly abandoned: Hypothesis[] = [];
  private readonly loops: (target: readonly number[]) => boolean;
  private position = 0;
  private prefixLogProbability = 0;

  constructor(
    readonly task: SearchTask,
    readonly width: number,
  ) {
    this.loops = loopDetector(task.source);
  }

  get forcedToken(): number | undefined {
    return this.task.prefix[this.position];
  }

  /** The best complete translation or, failing that, the best that was cut off. */
  get best(): Hypothesis {
    const pool = this.ended.length > 0 ? this.ended : this.abandoned;
    return pool.reduce((best, each) => (this.merit(each) > this.merit(best) ? each : best));
  }

  /** Takes one prediction for each live hypothesis. */
  advance(predictions: readonly Prediction[]): void {
    const options = this.live
      .flatMap((parent, lane) => this.extensions(parent, lane, predictions[lane]))
      .sort((a, b) => b.logProbability - a.logProbability);
    if (options.length === 0) this.abandoned.push(...this.live);
    const kept: Hypothesis[] = [];
    for (const { parent, step, logProbability } of options) {
      if (kept.length === this.width) break;
      const hypothesis = { steps: [...parent.steps, step], logProbability };
      (step.token === this.task.end ? this.ended : kept).push(hypothesis);
    }
    if (++this.position === this.task.prefix.length) {
      this.prefixLogProbability = kept[0]?.logProbability ?? 0;
    }
    this.live = [];
    for (const each of kept) (this.hasRunAway(each) ? this.abandoned : this.live).push(each);
    if (this.isSettled()) this.live = [];
  }

  private extensions(parent: Hypothesis, lane: number, prediction?: Prediction) {
    if (!prediction) return [];
    const { forcedToken } = this;
    const candidates =
      forcedToken === undefined
        ? prediction.candidates.filter(({ token }) => this.task.allows(token, this.position))
        : [{ token: forcedToken, logProbability: prediction.forcedLogProbability }];
    const weighed = this.task.reweigh?.(candidates, parent.steps) ?? candidates;
    return weighed.map(({ token, logProbability }) => ({
      parent,
      step: { token, lane, attention: prediction.attention },
      logProbability: parent.logProbability + logProbability,
    }));
  }

  /** The prefix does not count: an unlikely one would reward padding that dilutes it. */
  private merit({ steps, logProbability }: Hypothesis): number {
    const written = Math.max(1, steps.length - this.task.prefix.length);
    return (logProbability - this.prefixLogProbability) / written;
  }

  private hasRunAway({ steps }: Hypothesis): boolean {
    const written = steps.slice(this.task.prefix.length).map(({ token }) => token);
    return written.length >= this.task.maxLength || this.loops(written);
  }

  private isSettled(): boolean {
    if (this.ended.length < this.width) return false;
    const toBeat = this.merit(this.best);
    return this.live.every((each) => this.merit(each) <= toBeat);
  }
}
