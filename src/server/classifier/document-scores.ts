import type { ModelOutput } from '../../core/people/classifier/model';
import { scoreWords, type Scores } from '../../core/people/classifier/scores';
import type { Window } from '../../core/people/classifier/windows';

const KEPT_FOR_UNDO = 100;

/** What the classifier has said of one document. It outlives edits to other windows. */
export class DocumentScores {
  private outputs = new Map<string, ModelOutput>();

  add({ key }: Window, output: ModelOutput): void {
    this.outputs.set(key, output);
  }

  has({ key }: Window): boolean {
    return this.outputs.has(key);
  }

  /** Forgets the windows that the document no longer has, once they outnumber the others. */
  of(windows: readonly Window[]): Scores {
    const known = windows.flatMap((window) => {
      const output = this.outputs.get(window.key);
      return output ? { window, output } : [];
    });
    if (this.outputs.size > 2 * windows.length + KEPT_FOR_UNDO) {
      this.outputs = new Map(known.map(({ window, output }) => [window.key, output]));
    }
    return known.map(({ window, output }) => scoreWords(window, output));
  }

  get isEmpty(): boolean {
    return this.outputs.size === 0;
  }

  clear(): void {
    this.outputs.clear();
  }
}
