import { applyChanges, type Edit } from '../../core/edits/edit';
import { messageOf } from '../../core/errors';
import { editPathOf, readEdits, saveEdits } from '../../host/edit-file';
import { fileStamp } from '../../host/file-stamp';
import { Turns } from '../../core/turns';
import type { UnsavedChange } from '../../protocol/preview';
import { sourcePathOf } from '../../protocol/sources';

/** A document's edits: those in the file beside it, and over them those that are not stored yet. */
export class DocumentEdits {
  /** Why the file could not be read, when it was last tried. */
  readProblem?: string;
  saveProblem?: string;
  private readonly sourcePath?: string;
  private waiting: readonly UnsavedChange[] = [];
  private stored?: { language: string; stamp?: string; edits: Edit[] };
  private readonly turns = new Turns();

  constructor(uri: string) {
    this.sourcePath = sourcePathOf(uri);
  }

  get isUnsaved(): boolean {
    return !this.sourcePath && this.waiting.length > 0;
  }

  /** As they are now. Of a file that has become unreadable, what it held before. */
  read(language: string): Promise<Edit[]> {
    return this.turns.take(async () => {
      const own = this.waiting.filter((change) => change.language === language);
      return applyChanges(await this.readStored(language), own);
    });
  }

  /** Takes all the changes that are not stored yet, and says whether they are now. */
  save(changes: readonly UnsavedChange[]): Promise<boolean> {
    return this.turns.take(async () => {
      this.waiting = changes;
      this.saveProblem = undefined;
      if (!this.sourcePath) return false;
      for (const language of new Set(changes.map((change) => change.language))) {
        const isOwn = (change: UnsavedChange) => change.language === language;
        try {
          await saveEdits(this.sourcePath, language, changes.filter(isOwn));
          this.waiting = this.waiting.filter((change) => !isOwn(change));
          if (this.stored) this.stored.stamp = undefined;
        } catch (error) {
          this.saveProblem = messageOf(error);
        }
      }
      return this.waiting.length === 0;
    });
  }

  private async readStored(language: string): Promise<Edit[]> {
    if (!this.sourcePath) return [];
    const known = this.stored?.language === language ? this.stored : undefined;
    const stamp = await fileStamp(editPathOf(this.sourcePath, language));
    this.readProblem = undefined;
    if (known?.stamp === stamp) return known.edits;
    try {
      this.stored = { language, stamp, edits: await readEdits(this.sourcePath, language) };
      return this.stored.edits;
    } catch (error) {
      this.readProblem = messageOf(error);
      return known?.edits ?? [];
    }
  }
}
