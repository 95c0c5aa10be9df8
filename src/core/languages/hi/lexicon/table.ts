import type { ReadResource } from '../../../resources';
import { readLexiconTable } from '../../lexicon-table';
import { keyOf } from '../spelling';

/** The class of each word of a table whose rows are a class and some words. The first row wins. */
export function readClasses<Class extends string>(
  read: ReadResource,
  name: string,
  classes: readonly Class[],
): Map<string, Class> {
  const words = new Map<string, Class>();
  for (const [given, list = ''] of readLexiconTable(read, `hi/${name}`)) {
    const known = classes.find((each) => each === given);
    if (!known) throw new Error(`hi/${name}.tsv: "${given}" is no class.`);
    for (const key of list.split(' ').map(keyOf)) if (!words.has(key)) words.set(key, known);
  }
  return words;
}
