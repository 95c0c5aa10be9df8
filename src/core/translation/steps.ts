import { LRUCache } from 'lru-cache';
import { EngineError } from '../errors';
import type { Engine, EngineOutput, EngineRequest } from './engine';

export interface Question extends EngineRequest {
  beam: number;
}

/**
 * Work that needs the engine. It yields its questions and is resumed with the answers, so each
 * sentence reads as straight code while the engine sees one batch a round.
 */
export type Steps<T> = Generator<Question[], T, EngineOutput[]>;

export function* ask(question: Question): Steps<EngineOutput> {
  const [answer] = yield [question];
  if (!answer) throw new EngineError('The translation engine left a sentence unanswered.');
  return answer;
}

/** Runs the tasks side by side, pooling their questions. */
export function* together<T>(tasks: readonly Steps<T>[]): Steps<T[]> {
  const results = new Array<T>(tasks.length);
  let running = tasks.map((task, index) => ({ task, index, questions: [] as Question[] }));
  let answers: EngineOutput[] = [];
  for (;;) {
    let used = 0;
    running = running.flatMap(({ task, index, questions }) => {
      const step = task.next(answers.slice(used, (used += questions.length)));
      if (!step.done) return [{ task, index, questions: step.value }];
      results[index] = step.value;
      return [];
    });
    if (running.length === 0) return results;
    answers = yield running.flatMap(({ questions }) => questions);
  }
}

const CACHED_CHARACTERS = 4_000_000;
/** What a cancelled run can lose, and still enough for the engine to batch by length. */
const QUESTIONS_A_CALL = 256;

export type RunSteps = <T>(steps: Steps<T>, signal?: AbortSignal) => Promise<T>;

export function createStepRunner(engine: Engine): RunSteps {
  const cache = new LRUCache<string, EngineOutput>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (output, key) => key.length + output.text.length,
  });

  async function answer(questions: Question[], signal?: AbortSignal): Promise<EngineOutput[]> {
    const known = new Map(questions.map(keyOf).map((key) => [key, cache.get(key)]));
    const open = [...new Map(questions.map((each) => [keyOf(each), each])).values()].filter(
      (each) => !known.get(keyOf(each)),
    );
    const askWith = async (beam: number) => {
      const alike = open.filter((each) => each.beam === beam);
      for (let start = 0; start < alike.length; start += QUESTIONS_A_CALL) {
        const batch = alike.slice(start, start + QUESTIONS_A_CALL);
        const requests = batch.map(requestOf);
        const outputs = await engine.translate(requests, { beam, signal });
        batch.map(keyOf).forEach((key, index) => {
          known.set(key, outputs[index]);
          cache.set(key, outputs[index]);
        });
        signal?.throwIfAborted();
      }
    };
    // An engine with two processes then gives a lone retry to one, and the rest to the other.
    await Promise.all([...new Set(open.map((each) => each.beam))].map(askWith));
    const answers = questions.flatMap((each) => known.get(keyOf(each)) ?? []);
    if (answers.length === questions.length) return answers;
    throw new EngineError('The translation engine left a sentence unanswered.');
  }

  return async (steps, signal) => {
    signal?.throwIfAborted();
    let step = steps.next([]);
    while (!step.done) step = steps.next(await answer(step.value, signal));
    return step.value;
  };
}

function requestOf({ text, prefix, tags, choices, draft }: Question): EngineRequest {
  return {
    text,
    ...(prefix && { prefix }),
    ...(tags?.length && { tags }),
    ...(choices && { choices }),
    ...(draft && { draft }),
  };
}

function keyOf(question: Question): string {
  return JSON.stringify([question.beam, requestOf(question)]);
}
