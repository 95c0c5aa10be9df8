import type { Span } from '../text/span';
import { findAll } from '../translation/words';

const WORD = /[\p{L}\p{M}\p{N}]+[+#]*/gu;

/** Each run of words that are forms of a term's, in order. `mayPart` words may stand between. */
export function findPhrase(
  term: string,
  text: string,
  isFormOf: (word: string, lemma: string) => boolean,
  mayPart: (word: string) => boolean = () => false,
): Span[] {
  const lemmas = (term.match(WORD) ?? []).filter((each, at) => at === 0 || !mayPart(each));
  const words = findAll(text, WORD);
  return words.flatMap((first, index) => {
    let at = index;
    for (const [position, lemma] of lemmas.entries()) {
      const fits = () => isFormOf(words[at]?.text ?? '', lemma);
      while (position > 0 && !fits() && mayPart(words[at]?.text ?? '')) at++;
      if (!fits()) return [];
      at++;
    }
    return at > index ? [{ start: first.start, end: words[at - 1]?.end ?? first.end }] : [];
  });
}
