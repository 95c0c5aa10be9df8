import { messageOf } from '../../core/errors';
import type { ModelInput, ModelOutput } from '../../core/people/classifier/model';
import { CLASSIFIER, type RunningClassifier } from '../../inference/classifier/start';
import type { ClassifierState } from '../../protocol/messages';
import type { ModelHost } from '../models/engines';

/** The one classifier of this server. A failure turns it off until `reset`, and is never thrown. */
export class ClassifierRunner {
  private starting?: Promise<RunningClassifier | undefined>;
  private unavailable?: ClassifierState;

  constructor(private readonly host: ModelHost) {}

  /** Why only the cues work, if so. */
  async trouble(): Promise<ClassifierState | undefined> {
    await this.start();
    return this.unavailable;
  }

  async read(input: ModelInput): Promise<ModelOutput | undefined> {
    const starting = this.start();
    const classifier = await starting;
    if (this.unavailable) return undefined;
    try {
      return await classifier?.read(input);
    } catch (error) {
      if (starting === this.starting)
        this.unavailable = { phase: 'failed', problem: messageOf(error) };
      return undefined;
    }
  }

  /** Ends the process. The store is asked again at the next use. */
  async reset(): Promise<void> {
    const { starting } = this;
    this.starting = this.unavailable = undefined;
    await (await starting)?.dispose();
  }

  private start(): Promise<RunningClassifier | undefined> {
    return (this.starting ??= this.host.store.find(CLASSIFIER).then(
      (base) => {
        this.unavailable = base ? undefined : { phase: 'not-installed' };
        return base && this.host.startClassifier(base);
      },
      (error: unknown) => {
        this.unavailable = { phase: 'failed', problem: messageOf(error) };
        return undefined;
      },
    ));
  }
}
