import { sample } from './corpora/seeded';
import { partOf, type Part } from './corpora/split';

/** Which texts a run measures. */
export interface Selection {
  dataFolder: string;
  part: Exclude<Part, 'train'>;
  /** At most this many texts of each set. */
  limit?: number;
}

export function textsOf<Text extends { group: string }>(
  all: readonly Text[],
  { part, limit = Infinity }: Selection,
): Text[] {
  return sample(
    all.filter(({ group }) => partOf(group) === part),
    limit,
  );
}
