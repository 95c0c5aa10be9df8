import { findPhrase } from '../../glossary/find-phrase';
import type { Term, Terminology } from '../../glossary/term';
import { endingOf, withEnding } from './endings';
import type { Lexicon } from './lexicon';
import { parseNoun } from './lexicon/nouns';
import { readingsOfNoun } from './lexicon/roles';
import { keyOf } from './spelling';
import { areGenderTwins } from './steering';

/** A glossary gives no noun's gender, so terms are found and reported, but never put in. */
export function createHindiTerminology(lexicon: () => Lexicon): Terminology {
  const stemOf = (word: string) =>
    lexicon()
      .entryOf(keyOf(word))
      .verbs.find(({ form }) => form === 'infinitive')?.stem;
  const isFormOf = (word: string, lemma: string): boolean => {
    const [key, cited] = [keyOf(word), keyOf(lemma)];
    if (key === cited) return true;
    if (
      !/\p{Script=Devanagari}/u.test(key) ||
      (key.charAt(0) !== cited.charAt(0) && !stemOf(lemma))
    )
      return false;
    const ending = endingOf(key);
    if (ending && cited.endsWith('ा') && keyOf(withEnding(cited, ending)) === key) return true;
    if (key === cited.replace(/ा$/u, 'ों')) return true;
    const stem = stemOf(lemma);
    if (
      stem &&
      lexicon()
        .entryOf(key)
        .verbs.some((verb) => verb.stem === stem)
    )
      return true;
    return [lemma, `${lemma}=f`].some((entry) =>
      readingsOfNoun(parseNoun(entry, false, () => false)).some(([form]) => form === key),
    );
  };
  return {
    find: (term, text) => findPhrase(term, text, isFormOf),
    formsOf: (term) => formsOf(term, lexicon()),
    isVerb: (term) => stemOf(term.split(' ').at(-1) ?? '') !== undefined,
    standInsFor: () => [],
    agreeAlike: (a, b) => areGenderTwins(a, b, lexicon()),
  };
}

/** The lexicon's pair, where the English is a role and the glossary names one of its nouns. */
function formsOf({ source, targets: [target = ''] }: Term, lexicon: Lexicon) {
  const key = target.split(' ').map(keyOf).join(' ');
  const noun = lexicon
    .nounsFor(source)
    .find((each) => lexicon.readingsOf(key).some(({ noun }) => noun === each));
  return noun && { masculine: noun.masculine, feminine: noun.feminine };
}
