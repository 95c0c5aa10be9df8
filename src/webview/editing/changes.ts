import type { Revision } from '../../core/edits/edit';
import type { RowEdit, Run, UnsavedChange } from '../../protocol/preview';
import type { PageRow, RowStore } from '../row-store';
import { notationOf } from './cells';

/** Turns what the user does to a row into changes to the stored edits, and shows them at once. */
export class Changes {
  language = '';
  /** An edit that this page made is changed in place. Any other is replaced by a new one. */
  private readonly ownIds = new Set<string>();
  /** What each row showed before it was edited. */
  private readonly unedited = new Map<string, PageRow>();
  private lastTime = 0;

  constructor(
    private readonly store: RowStore,
    private readonly send: (change: UnsavedChange) => void,
  ) {}

  /** An outdated edit stays so while it is worked on, with the new draft beside it. */
  type(row: PageRow, target: Run[]): void {
    if (notationOf(target) === notationOf(row.target)) return;
    const unedited = this.uneditedOf(row)?.target;
    const isUndone = unedited && notationOf(unedited) === notationOf(target);
    if (isUndone && !row.edit?.rivals) this.remove(row);
    else this.write(row, target, { edit: row.edit });
  }

  /** Says that the target fits the source and the genders as they are now. */
  approve(row: PageRow, confirmed: boolean): void {
    if (row.target) this.write(row, row.target, { confirmed, edit: { rivals: row.edit?.rivals } });
  }

  /** Keeps one text in place of all the row's edits. */
  settleRivals(row: PageRow, target: Run[]): void {
    const alsoReplaces = row.edit?.rivals?.map(({ revision }) => revision);
    const confirmed = row.status === 'confirmed' && target === row.target;
    this.write(row, target, { confirmed, alsoReplaces, edit: { ...row.edit, rivals: undefined } });
  }

  remove(row: PageRow): void {
    if (!row.edit) return;
    const revision = this.nextRevision(row);
    const under = this.uneditedOf(row);
    const target = under?.target ?? row.edit.draft;
    const status = under?.status ?? (target ? 'machine' : 'waiting');
    if (row.status !== 'orphan') this.store.expect(row.id, revision, { status, target });
    this.send({ ...revision, language: this.language, replaces: othersOf(row, revision) });
  }

  private write(
    row: PageRow,
    target: Run[],
    how: { edit?: Partial<RowEdit>; confirmed?: boolean; alsoReplaces?: Revision[] },
  ): void {
    const { edit, confirmed, alsoReplaces = [] } = how;
    if (!row.edit) this.unedited.set(row.id, row);
    const revision = this.nextRevision(row);
    this.store.expect(row.id, revision, {
      status: confirmed ? 'confirmed' : 'edited',
      target,
      edit: { ...edit, revisions: [revision] },
    });
    const content = { ...(edit?.madeFor ?? row.basis), target: notationOf(target) };
    this.send({
      ...revision,
      language: this.language,
      content: confirmed ? { ...content, confirmed } : content,
      replaces: [...othersOf(row, revision), ...alsoReplaces],
    });
  }

  private uneditedOf({ id, basis }: PageRow): PageRow | undefined {
    const row = this.unedited.get(id);
    return JSON.stringify(row?.basis) === JSON.stringify(basis) ? row : undefined;
  }

  private nextRevision({ edit }: PageRow): Revision {
    const { revisions = [], rivals = [] } = edit ?? {};
    const id = revisions.find((each) => this.ownIds.has(each.id))?.id ?? randomId();
    this.ownIds.add(id);
    // Later than all that the row shows, whatever another machine's clock said.
    const seen = [...revisions, ...rivals.map(({ revision }) => revision)];
    const latest = Math.max(this.lastTime, ...seen.map(({ saved }) => Date.parse(saved)));
    this.lastTime = Math.max(Date.now(), latest + 1);
    return { id, saved: new Date(this.lastTime).toISOString() };
  }
}

function othersOf({ edit }: PageRow, own: Revision): Revision[] {
  return edit?.revisions.filter(({ id }) => id !== own.id) ?? [];
}

function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36)).join('');
}
