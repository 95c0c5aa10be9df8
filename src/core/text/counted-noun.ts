import { wordSet } from './word-set';

const IRREGULAR = wordSet('people children men women feet teeth mice criteria media staff persons');
const ENDS_PHRASE = wordSet(`a about after all an and are as at before by can could for from had has
  have if in into is it its not of on or out per than that the these this those to was were will with
  you your`);

/** The English plural that a number counts, from the words after it: "new files" gives "files". */
export function countedNoun(after: string): string | undefined {
  const phrase = /^(?: +[\p{L}-]+){1,4}/u.exec(after.slice(0, 120))?.[0] ?? '';
  for (const word of phrase.trim().toLowerCase().split(/ +/)) {
    if (ENDS_PHRASE.has(word)) return undefined;
    if (IRREGULAR.has(word) || /^.{2,}[^sui]s$|^(?:menus|cpus|emojis|wikis|apis)$/.test(word)) {
      return word;
    }
  }
  return undefined;
}
