import { agree, decline, type Word } from './decline';
import type { GrammaticalGender, Noun } from './noun';

/** Words at even indexes, and what joins them at odd ones. "DJ-i" is one word. */
export function splitPhrase(phrase: string): string[] {
  return phrase.split(/( |-(?!(?:i|uri)$))/);
}

/**
 * A noun from its indefinite singular and plural, which must have as many words as each other.
 * The head takes the article, later words that change in the plural agree with it, and the rest
 * stay: "asistentei medicale", "agentului de vânzări", "prim-ministrului".
 */
export function createNoun(singular: string, plural: string, gender: GrammaticalGender): Noun {
  let phrase: { words: Word[]; head: number } | undefined;
  return {
    lemma: singular,
    gender,
    form(features) {
      const { words, head } = (phrase ??= parsePhrase(singular, plural, gender));
      return words
        .map((word, index) => (index === head ? decline : agree)(word, gender, features))
        .join('');
    },
  };
}

function parsePhrase(singular: string, plural: string, gender: GrammaticalGender) {
  const plurals = splitPhrase(plural);
  const words = splitPhrase(singular).map((word, index) => ({
    singular: word,
    plural: plurals[index] ?? word,
  }));
  // Some heads look the same in the plural: "directoare", "unchi".
  const unchangingHead = gender === 'feminine' ? /oare$/ : /i$/;
  const head = words.findIndex(
    (word) => word.singular !== word.plural || unchangingHead.test(word.singular),
  );
  return { words, head: Math.max(head, 0) };
}

const TITLES = {
  doamnă: createNoun('doamnă', 'doamne', 'feminine'),
  femeie: createNoun('femeie', 'femei', 'feminine'),
};

export type Title = keyof typeof TITLES;

export function isTitle(word: string): word is Title {
  return Object.hasOwn(TITLES, word);
}

/**
 * A woman named by a masculine noun. "Doamna" suits one known woman and anyone addressed; the
 * other forms describe: "doamnei ministru", but "o femeie ministru" and "femeile ministru".
 */
export function createTitledNoun(title: Title, masculine: Noun): Noun {
  return {
    lemma: `femeie ${masculine.lemma}`,
    gender: 'feminine',
    withoutTitle: masculine,
    form(features) {
      const known = features.definite && features.number === 'singular';
      const word = features.case === 'vocative' ? 'doamnă' : known ? title : 'femeie';
      return `${TITLES[word].form(features)} ${masculine.lemma}`;
    },
  };
}
