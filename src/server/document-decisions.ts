import { URI } from 'vscode-uri';
import { messageOf } from '../core/errors';
import type { DecisionFile } from '../core/people/decision-json';
import { decisionPathOf, readDecisionFile, updateDecisionFile } from '../host/decision-file';
import { sourcePathOf } from '../protocol/sources';

/** A document's decisions: in the file beside it, or in memory while it has no file. */
export class DocumentDecisions {
  private readonly sourcePath?: string;
  private known?: Promise<DecisionFile>;

  constructor(
    uri: string,
    private readonly warn: (message: string) => void,
  ) {
    this.sourcePath = sourcePathOf(uri);
  }

  /** A damaged file is reported and left as it is; marking goes on without it. */
  read(): Promise<DecisionFile> {
    if (!this.sourcePath) return (this.known ??= Promise.resolve({ decisions: [] }));
    return (this.known ??= readDecisionFile(this.sourcePath).catch((error: unknown) => {
      this.warn(messageOf(error));
      return { decisions: [] };
    }));
  }

  async update(change: (file: DecisionFile) => DecisionFile): Promise<void> {
    if (this.sourcePath) {
      await updateDecisionFile(this.sourcePath, change);
      this.known = undefined;
    } else this.known = this.read().then(change);
  }

  /** Forgets what was read if this is the file that it came from, and says whether it is. */
  noteFileChange(uri: string): boolean {
    if (!this.sourcePath || URI.parse(uri).fsPath !== decisionPathOf(this.sourcePath)) return false;
    this.known = undefined;
    return true;
  }
}
