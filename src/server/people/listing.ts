import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { InputError } from '../../core/errors';
import type { SourceDocument } from '../../core/formats/segment';
import type { CastMember } from '../../core/people/cast/cast';
import { entryFor, listNameOf, withListed, type PeopleList } from '../../core/people/people-list';
import { findPeopleList, PEOPLE_LIST, updatePeopleList } from '../../host/people-list';
import { sourcePathOf } from '../../protocol/sources';
import type { Documents } from '../documents';
import type { Snapshot } from '../snapshot';
import type { Workspace } from '../workspace';

/** What another file could call this person, the fullest first. A role counts only for the nameless. */
export function listNamesOf({ segments }: SourceDocument, member: CastMember): string[] {
  const namesOf = (kind: string) =>
    member.mentions
      .filter((mention) => mention.kind === kind)
      .flatMap((mention) => listNameOf(mention, segments[mention.segment]?.text ?? '') ?? []);
  const names = [...namesOf('name'), ...(member.speaker?.names ?? [])];
  const all = names.length > 0 ? names : namesOf('noun');
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}

/** Changes the list of people that holds for a document. */
export class Listing {
  constructor(
    private readonly documents: Documents,
    private readonly workspace: Workspace,
  ) {}

  async add({ text, source }: Snapshot, members: readonly CastMember[]): Promise<void> {
    const added = members.map((member) => {
      const [name, ...aliases] = listNamesOf(source, member);
      const { label, gender, sure } = member;
      if (!name)
        throw new InputError(`“${label}” has no name by which another file could know them.`);
      if (!sure || gender === 'ambiguous')
        throw new InputError(`Choose the gender of “${label}” first.`);
      return { name, gender, aliases };
    });
    await this.change(text.uri, (list) => added.reduce(withListed, list));
  }

  async remove({ text, source }: Snapshot, members: readonly CastMember[]): Promise<void> {
    await this.change(text.uri, (list) => {
      const gone = members.map((member) => entryFor(list.people, listNamesOf(source, member)));
      return { ...list, people: list.people.filter((each) => !gone.includes(each)) };
    });
  }

  /** Makes an empty list if there is none. An existing one is not read, so that it can be mended. */
  async path(uri: string): Promise<string> {
    return findPeopleList(savedPathOf(uri)) ?? this.change(uri, (list) => list);
  }

  private async change(uri: string, change: (list: PeopleList) => PeopleList): Promise<string> {
    const path =
      findPeopleList(savedPathOf(uri)) ??
      join((await this.workspace.folderOf(uri)) ?? '', PEOPLE_LIST);
    await updatePeopleList(path, change);
    this.documents.noteFileChanges([URI.file(path).toString()]);
    return path;
  }
}

function savedPathOf(uri: string): string {
  const path = sourcePathOf(uri);
  if (!path)
    throw new InputError('Save this document first: the list of people is found by folder.');
  return path;
}
