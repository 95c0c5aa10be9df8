import { EngineError, InputError } from '../../core/errors';
import { layerVoices } from '../../core/voices/voices';
import { defaultOutputOf } from '../../host/folder/output';
import { planFolder } from '../../host/folder/plan';
import { runFolder, type FileResult } from '../../host/folder/run';
import { reasonToPass } from '../../host/folder/sources';
import { describeOutcome, summarise } from '../../host/folder/summary';
import { readInput } from '../input';
import { mayOutgrow, restartWithLargerHeap } from '../larger-heap';
import { filesNamedBy } from '../target';
import { tell, withProgress } from '../terminal';
import { prepareFile } from './file';
import type { Job, TranslateOptions } from './job';

export async function translateFolder(source: string, options: TranslateOptions, job: Job) {
  const { model, chatModel, beam, raw, classifier, disputedFeminine, lines, format } = options;
  if (lines || format !== undefined) {
    throw new InputError(`${lines ? '--lines' : '--format'} is for one file, not for a folder.`);
  }
  if (options.output === '-' || options.output === '') {
    throw new InputError('The translations of a folder need a folder: give its name after -o.');
  }
  const language = job.target.language.code;
  const output = options.output ?? defaultOutputOf(source, language);
  const settings = {
    model,
    chatModel,
    beam,
    raw,
    classifier,
    disputedFeminine,
    ...layerVoices(options),
  };
  const references = filesNamedBy(options);
  const plan = await planFolder({ source, output, language, settings, references });
  if (plan.tasks.some(({ size }) => mayOutgrow([size])) && restartWithLargerHeap()) return;
  if (plan.tasks.length > 0) await job.engine.obtain(job.target);
  const outcomes = await withProgress((show) =>
    runFolder(plan, {
      translate: (path, onShare) => translateOne(path, job, onShare),
      onProgress: show,
      onOutcome: (outcome) => tell(`${outcome.name}: ${describeOutcome(outcome)}`),
    }),
  );
  const summary = `${summarise(outcomes)} The translations are in ${output}`;
  const faults = new Set(outcomes.map(({ fault }) => fault));
  if (faults.has('engine')) throw new EngineError(summary);
  if (faults.has('input')) throw new InputError(summary);
  tell(summary);
}

async function translateOne(
  path: string,
  job: Job,
  onShare: (share: number) => void,
): Promise<FileResult> {
  const input = await readInput(path, {});
  const prepared = await prepareFile(input, job);
  const reason = prepared.first && reasonToPass(prepared.first.document, job.target.language.code);
  if (reason) return { reason };
  // Finding people is the shorter part, and the bar must not run back after it.
  const { content, warnings } = await prepared.translate((share, step) =>
    onShare(step === 'Translating' ? share : 0),
  );
  const { bytes, notice } = await input.toBytes(content);
  if (notice) tell(`${path}: warning: ${notice}`);
  const classifier = job.analysing?.classifier;
  const isMakeshift = typeof classifier === 'object' && classifier.hasFailed;
  return { bytes, warnings: warnings + (notice ? 1 : 0), isMakeshift };
}
