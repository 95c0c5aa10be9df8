import { applyChanges, type Edit, type EditChange } from '../core/edits/edit';
import { parseEdits, serialiseEdits, type EditFile } from '../core/edits/edit-json';
import { holdsOtherFields } from '../core/stored-json';
import { readStoredFile, updateStoredFile, type StoredKind } from './stored-file';

const EDITS: StoredKind<EditFile> = {
  parse: parseEdits,
  serialise: serialiseEdits,
  isEmpty: (file) => file.edits.length === 0 && !holdsOtherFields(file, ['edits']),
};

export function editPathOf(sourcePath: string, language: string): string {
  return `${sourcePath}.${language}.genus.json`;
}

/** None if there is no file. Throws `InputError` for a damaged or newer one. */
export async function readEdits(sourcePath: string, language: string): Promise<Edit[]> {
  return (await readStoredFile(editPathOf(sourcePath, language), EDITS)).edits;
}

/** Applies changes to the file as it is on disk now, and gives the edits that it then holds. */
export async function saveEdits(
  sourcePath: string,
  language: string,
  changes: readonly EditChange[],
): Promise<Edit[]> {
  const change = (file: EditFile) => ({ ...file, edits: applyChanges(file.edits, changes) });
  return (await updateStoredFile(editPathOf(sourcePath, language), EDITS, change)).edits;
}
