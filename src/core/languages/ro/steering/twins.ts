import { withoutAccents } from '../../../translation/words';
import { readAdjective } from '../inflection/common-adjectives';
import { areDeterminerTwins } from './determiners';

const PRONOUNS =
  `îl/o îi/le el/ea ei/ele lui/ei al/a ai/ale cel/cea celui/celei unul/una acesta/aceasta
  acestuia/acesteia aceștia/acestea acela/aceea căruia/căreia cărui/cărei însuși/însăși doilea/doua
  domnul/doamna domnului/doamnei domnule/doamnă dl/dna dlui/dnei dle/dnă`.split(/\s+/);

/** Whether two different lower-case words can be one word's masculine and feminine. */
export function areGenderTwins(a: string, b: string): boolean {
  if (PRONOUNS.includes(`${a}/${b}`) || PRONOUNS.includes(`${b}/${a}`)) return true;
  if (areDeterminerTwins(a, b)) return true;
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
