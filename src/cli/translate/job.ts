import { createRecall } from '../../core/memory/recall';
import type { Voices } from '../../core/voices/voices';
import type { AnalyseSettings } from '../analyse';
import { OptionalClassifier } from '../classifier';
import type { FileOptions } from '../options';
import type { Target, TargetOptions } from '../target';
import type { EngineOptions, LazyEngine } from './engine';

export interface TranslateOptions extends FileOptions, TargetOptions, EngineOptions, Voices {}

/** What all the files of one command share. */
export interface Job {
  target: Target;
  engine: LazyEngine;
  /** Missing under `--raw`. */
  analysing?: AnalyseSettings;
  /** Missing where no memory is given. */
  recall?: ReturnType<typeof createRecall>;
}

/** Ends the models' processes once the work is done. */
export async function withJob<Result>(
  options: TranslateOptions,
  { target, engine }: Pick<Job, 'target' | 'engine'>,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  const { language, roles, memory } = target;
  const recall = options.memory && createRecall(memory, language.proofreader);
  // A copy has no use for genders, unless it has to judge a memory's.
  const isWanted = options.classifier && (!engine.isCopy || recall !== undefined);
  const classifier = isWanted && new OptionalClassifier();
  const analysing = options.raw ? undefined : { language, roles, classifier, voices: options };
  try {
    return await work({ target, engine, analysing, recall });
  } finally {
    await Promise.all([engine.dispose(), classifier && classifier.dispose()]);
  }
}
