import { holdsOtherFields } from '../core/stored-json';
import {
  parseDecisions,
  serialiseDecisions,
  type DecisionFile,
} from '../core/people/decision-json';
import { readStoredFile, updateStoredFile, type StoredKind } from './stored-file';

const DECISIONS: StoredKind<DecisionFile> = {
  parse: parseDecisions,
  serialise: serialiseDecisions,
  isEmpty: (file) => file.decisions.length === 0 && !holdsOtherFields(file, ['decisions']),
};

/** The extension stays in the name, so that guide.md and guide.txt keep their own decisions. */
export function decisionPathOf(sourcePath: string): string {
  return `${sourcePath}.genus.json`;
}

/** Empty if there is no file. Throws `InputError` for a damaged or newer one. */
export function readDecisionFile(sourcePath: string): Promise<DecisionFile> {
  return readStoredFile(decisionPathOf(sourcePath), DECISIONS);
}

/** Applies a change to the file as it is on disk now. */
export async function updateDecisionFile(
  sourcePath: string,
  change: (file: DecisionFile) => DecisionFile,
): Promise<void> {
  await updateStoredFile(decisionPathOf(sourcePath), DECISIONS, change);
}
