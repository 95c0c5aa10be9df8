import { EngineError } from '../core/errors';
import { scoreWords, type ScoredWord, type Scores } from '../core/people/classifier/scores';
import type { Window } from '../core/people/classifier/windows';
import { CLASSIFIER, startClassifier, type RunningClassifier } from '../inference/classifier/start';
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

  async score(windows: readonly Window[], onShare: (share: number) => void): Promise<Scores> {
    const scores: ScoredWord[][] = [];
    try {
      for (const window of windows) {
        const classifier = await this.start(windows);
        if (!classifier) break;
        onShare(scores.length / windows.length);
        scores.push(scoreWords(window, await classifier.read(window.input)));
      }
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.isOff = this.hasFailed = true;
      tell(`warning: The classifier failed, so only plain cues count. ${error.message}`);
    }
    return scores;
  }

  async dispose(): Promise<void> {
    await this.running?.dispose();
  }

  private async start(windows: readonly Window[]): Promise<RunningClassifier | undefined> {
    if (this.isOff) return undefined;
    if (this.running) return this.running;
    const base = await (this.base ??= this.store.find(CLASSIFIER));
    if (base) return (this.running = startClassifier(base));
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
