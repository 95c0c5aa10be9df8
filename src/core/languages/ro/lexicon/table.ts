import type { ReadResource } from '../../../resources';
import { readLexiconTable } from '../../lexicon-table';

export function readTable(read: ReadResource, name: string): string[][] {
  return readLexiconTable(read, `ro/${name}`);
}
