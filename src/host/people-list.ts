import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  parsePeopleList,
  serialisePeopleList,
  type ListedPerson,
  type PeopleList,
} from '../core/people/people-list';
import { readStoredFile, updateStoredFile, type StoredKind } from './stored-file';

export const PEOPLE_LIST = 'genus-people.json';

const PEOPLE: StoredKind<PeopleList> = {
  parse: parsePeopleList,
  serialise: serialisePeopleList,
  // An empty list still says where new people go, and hides a list further up.
  isEmpty: () => false,
};

/** The list in the source's folder, or in the nearest one above it. */
export function findPeopleList(sourcePath: string): string | undefined {
  for (let folder = dirname(resolve(sourcePath)); ; folder = dirname(folder)) {
    const path = join(folder, PEOPLE_LIST);
    if (existsSync(path)) return path;
    if (folder === dirname(folder)) return undefined;
  }
}

/** Empty if there is no list. Throws `InputError` for a damaged or newer one. */
export async function readPeopleList(sourcePath: string): Promise<ListedPerson[]> {
  const path = findPeopleList(sourcePath);
  return path ? (await readStoredFile(path, PEOPLE)).people : [];
}

export async function updatePeopleList(
  path: string,
  change: (list: PeopleList) => PeopleList,
): Promise<void> {
  await updateStoredFile(path, PEOPLE, change);
}
