import type { EnglishLexicon } from '../english/lexicon';
import type { Context } from './candidate';
import { ANIMAL_WORDS, COMPUTING_WORDS } from './sense-words';
import { isFormIn } from './word-set';
import type { Sentence, Word } from './words';

/** This many computing words, or any code, colour a whole segment and not just their sentences. */
const SEGMENT_TOPIC = 3;

export function readContexts(
  sentences: readonly Sentence[],
  lexicon: EnglishLexicon,
): (Context & Sentence)[] {
  const computing = sentences.map(
    ({ words }) =>
      new Set(words.filter((word) => isFormIn(COMPUTING_WORDS, word)).map(({ key }) => key)),
  );
  const isTopic =
    sentences.some(({ words }) => words.some(({ isCode }) => isCode)) ||
    new Set(computing.flatMap((keys) => [...keys])).size >= SEGMENT_TOPIC;
  const showsAnimal = (word: Word) => {
    const noun = lexicon.noun(word.key);
    return (
      isFormIn(ANIMAL_WORDS, word) || (noun?.category === 'animal' && noun.cautions.length === 0)
    );
  };
  return sentences.map((sentence, at) => ({
    ...sentence,
    lexicon,
    isAboutComputers: isTopic || Boolean(computing[at]?.size),
    isAboutAnimals: sentence.words.some(showsAnimal),
    hasGenderedPronoun: sentence.words.some((word) => lexicon.pronoun(word.key)?.gender),
  }));
}
