import { withoutAccents } from '../../../translation/words';
import { CLOSED_WORDS, pairsOf } from '../inflection/agreeing-words';
import { readAdjective } from '../inflection/common-adjectives';

const TWINS = new Set(
  [
    ...CLOSED_WORDS,
    ...pairsOf(`îl/o îi/le dl/dna dlui/dnei dle/dnă micul/mica tânărului/tinerei tinerii/tinerele`),
  ].flatMap(({ masculine, feminine }) => [`${masculine}/${feminine}`, `${feminine}/${masculine}`]),
);

/** Whether two different lower-case words can be one word's masculine and feminine. */
export function areGenderTwins(a: string, b: string): boolean {
  if (TWINS.has(`${a}/${b}`)) return true;
  const [one, other] = [withoutObjectPronoun(a), withoutObjectPronoun(b)];
  if (one === other) return true;
  const [first, second] = [readAdjective(one), readAdjective(other)];
  if (first && second) return first.gender !== second.gender && first.number === second.number;
  const isFeminine = (word: string) => /(ă|e|a|ei)$/.test(word) && !/(ele|le)$/.test(word);
  const isMasculine = (word: string) => /([^aăei]|ului)$/.test(word);
  const differ = (isMasculine(one) && isFeminine(other)) || (isFeminine(one) && isMasculine(other));
  return differ && stemOf(one).length > 3 && stemOf(one) === stemOf(other);
}

function withoutObjectPronoun(word: string): string {
  return word.replace(/^(l|i|le)-|-(o|l|i|le)$/, '');
}

function stemOf(word: string): string {
  return withoutAccents(word)
    .replace(/(ului|ul|ei|ea|[aeu])$/, '')
    .replace(/oa/g, 'o')
    .replace(/ea/g, 'e');
}
