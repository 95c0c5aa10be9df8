import { messageOf } from '../../core/errors';
import type { ModelInput, ModelOutput } from '../../core/people/classifier/model';
import { CLASSIFIER, type RunningClassifier } from '../../inference/classifier/start';
import type { ClassifierState } from '../../protocol/messages';
import type { ModelHost } from '../models/engines';

/** Memory may be free again by then, and a lasting fault is not met at every keystroke. */
export const RETRY_AFTER_MS = 60_000;

/** One try at running the classifier. */
interface Attempt {
  classifier?: RunningClassifier;
  trouble?: ClassifierState;
}

/** The one classifier of this server. A failure turns it off for a while, and is never thrown. */
export class ClassifierRunner {
  private attempt?: Promise<Attempt>;
  private retryAt = Infinity;

  constructor(
    private readonly host: ModelHost,
    private readonly now = Date.now,
  ) {}

  /** Why only the cues work, if so. */
  async trouble(): Promise<ClassifierState | undefined> {
    return (await this.current()).trouble;
  }

  async read(input: ModelInput): Promise<ModelOutput | undefined> {
    const started = this.current();
    const attempt = await started;
    if (attempt.trouble) return undefined;
    try {
      return await attempt.classifier?.read(input);
    } catch (error) {
      if (started === this.attempt) attempt.trouble = this.fail(error);
      return undefined;
    }
  }

  /** Ends the process. The store is asked again at the next use. */
  async reset(): Promise<void> {
    const { attempt } = this;
    [this.attempt, this.retryAt] = [undefined, Infinity];
    await (await attempt)?.classifier?.dispose();
  }

  private current(): Promise<Attempt> {
    if (this.now() >= this.retryAt) void this.reset();
    return (this.attempt ??= this.start());
  }

  private async start(): Promise<Attempt> {
    try {
      const base = await this.host.store.find(CLASSIFIER);
      return base
        ? { classifier: this.host.startClassifier(base) }
        : { trouble: { phase: 'not-installed' } };
    } catch (error) {
      return { trouble: this.fail(error) };
    }
  }

  private fail(error: unknown): ClassifierState {
    this.retryAt = this.now() + RETRY_AFTER_MS;
    return { phase: 'failed', problem: messageOf(error) };
  }
}
