import { basename } from 'node:path';
import { URI } from 'vscode-uri';
import { InputError, messageOf } from '../core/errors';
import { serialiseDecisions, type DecisionFile } from '../core/people/decision-json';
import type { ListedPerson } from '../core/people/people-list';
import { decisionPathOf, readDecisionFile, updateDecisionFile } from '../host/decision-file';
import { PEOPLE_LIST, readPeopleList } from '../host/people-list';
import { sourcePathOf } from '../protocol/sources';

const MOST_UNDONE = 50;

type Change = (file: DecisionFile) => DecisionFile;

/** A document's decisions: in the file beside it, or in memory while it has no file. */
export class DocumentDecisions {
  private readonly sourcePath?: string;
  private known?: Promise<DecisionFile>;
  private list?: Promise<ListedPerson[]>;
  private readonly history: { before: DecisionFile; after: string }[] = [];

  constructor(
    uri: string,
    private readonly warn: (message: string) => void,
  ) {
    this.sourcePath = sourcePathOf(uri);
  }

  /** A damaged file is reported and left as it is; marking goes on without it. */
  read(): Promise<DecisionFile> {
    return (this.known ??= this.load(readDecisionFile, { decisions: [] }));
  }

  /** The workspace's people, likewise. */
  listed(): Promise<ListedPerson[]> {
    return (this.list ??= this.load(readPeopleList, []));
  }

  async update(change: Change): Promise<void> {
    const steps: typeof this.history = [];
    await this.write((before) => {
      const changed = change(before);
      const after = serialiseDecisions(changed);
      if (after !== serialiseDecisions(before)) steps.push({ before, after });
      return changed;
    });
    this.history.push(...steps);
    if (this.history.length > MOST_UNDONE) this.history.shift();
  }

  /** Takes back the last change, and says whether there was one. */
  async undo(): Promise<boolean> {
    const last = this.history.at(-1);
    if (!last) return false;
    await this.write((file) => {
      if (serialiseDecisions(file) === last.after) return last.before;
      throw new InputError('The decisions were changed elsewhere since, so nothing was undone.');
    });
    this.history.pop();
    return true;
  }

  /** Forgets what was read if this may be the file that it came from, and says whether it is. */
  noteFileChange(uri: string): boolean {
    const path = URI.parse(uri).fsPath;
    if (!this.sourcePath) return false;
    if (basename(path) === PEOPLE_LIST) this.list = undefined;
    else if (path === decisionPathOf(this.sourcePath)) this.known = undefined;
    else return false;
    return true;
  }

  private async write(change: Change): Promise<void> {
    if (this.sourcePath) {
      await updateDecisionFile(this.sourcePath, change);
      this.known = undefined;
      return;
    }
    const before = this.read();
    const changed = before.then(change);
    // A change that is refused leaves the decisions as they were.
    this.known = changed.catch(() => before);
    await changed;
  }

  private async load<Content>(read: (path: string) => Promise<Content>, empty: Content) {
    try {
      return this.sourcePath ? await read(this.sourcePath) : empty;
    } catch (error) {
      this.warn(messageOf(error));
      return empty;
    }
  }
}
