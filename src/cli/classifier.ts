import { EngineError } from '../core/errors';
import { scoreWords, type ScoredWord, type Scores } from '../core/people/classifier/scores';
import type { Window } from '../core/people/classifier/windows';
import { CLASSIFIER, startClassifier, type RunningClassifier } from '../inference/classifier/start';
import { threadsPerLane, WORTH_LOADING } from '../inference/lanes';
import type { InstalledModel } from '../inference/model';
import { ModelStore } from '../inference/store';
import { adviceOn } from './model-access';
import { tell } from './terminal';

/** The classifier, if it is installed and works. If not, the user hears once that only cues count. */
export class OptionalClassifier {
  hasFailed = false;
  private readonly store = new ModelStore();
  private running?: RunningClassifier;
  private base?: Promise<InstalledModel | undefined>;
  private isOff = false;

  /** The scores of the first windows: of all, unless the classifier is missing or fails. */
  async score(windows: readonly Window[], onShare: (share: number) => void): Promise<Scores> {
    const scores: ScoredWord[][] = [];
    const waiting = windows.entries();
    const readWith = async ({ read }: RunningClassifier) => {
      for (const [at, window] of waiting) {
        onShare(at / windows.length);
        scores[at] = scoreWords(window, await read(window.input));
      }
    };
    try {
      const base = windows.length > 0 ? await this.findBase(windows) : undefined;
      if (base) await this.withReaders(base, windows.length, readWith);
      return scores;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.isOff = this.hasFailed = true;
      tell(`warning: The classifier failed, so only plain cues count. ${error.message}`);
      return scores.slice(
        0,
        windows.findIndex((_, at) => !scores[at]),
      );
    }
  }

  async dispose(): Promise<void> {
    await this.running?.dispose();
  }

  /** A long text gets two processes, which leave their memory to the translator afterwards. */
  private async withReaders(
    base: InstalledModel,
    windows: number,
    work: (reader: RunningClassifier) => Promise<void>,
  ): Promise<void> {
    const threads = windows >= WORTH_LOADING && !this.running ? threadsPerLane() : undefined;
    if (!threads) return work((this.running ??= startClassifier(base)));
    const readers = [startClassifier(base, { threads }), startClassifier(base, { threads })];
    try {
      await Promise.all(readers.map(work));
    } finally {
      await Promise.all(readers.map((reader) => reader.dispose()));
    }
  }

  private async findBase(windows: readonly Window[]): Promise<InstalledModel | undefined> {
    if (this.isOff) return undefined;
    const base = await (this.base ??= this.store.find(CLASSIFIER));
    if (base) return base;
    // It matters where a pronoun could belong to either of two people.
    this.isOff = windows.some(({ words }) => {
      const count = (role: string) => words.filter((word) => word.role === role).length;
      return count('pronoun') > 0 && count('mention') > 1;
    });
    if (this.isOff)
      tell(`note: Only plain cues count. ${adviceOn(await this.store.status(CLASSIFIER))}`);
    return undefined;
  }
}
