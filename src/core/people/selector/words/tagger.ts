import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { lazy } from '../../../lazy';

/** Gives each word of a sentence a Universal Dependencies tag. */
type Tagger = (words: readonly string[]) => string[];

interface CoreModel {
  features: { lexeme: { list: string[]; hash: Record<string, number> } };
}

/** The endings by which the tagger guesses a word that it does not know. */
const TELLING_ENDING = /(?:ing|ed|ly|able|like|ous|ful|less|est|s)$/;

/** The model is built once, on first use: each further build would double one of its strings. */
const tagger = lazy(createTagger);

export const tagWords: Tagger = (words) => tagger()(words);

function createTagger(): Tagger {
  const core = (model.core as () => CoreModel)();
  const { list, hash } = core.features.lexeme;
  const { length } = list;
  const isKnown = (word: string) => (hash[word] ?? length) < length;
  const nlp = winkNLP({ ...model, core: () => core }, ['pos']);

  // wink-nlp keeps every new word that it sees for good, so it is shown one of a few stand-ins.
  const disguise = (word: string): string => {
    if (isKnown(word) && /^(?:[A-Za-z]+|'[a-z]+|n't|[,.;:!?()"'])$/.test(word)) return word;
    if (/^\p{N}/u.test(word)) return '2';
    if (!/^\p{L}/u.test(word)) return ',';
    if (/^\p{Lu}/u.test(word)) return 'Zorp';
    const head = word.slice(word.lastIndexOf('-') + 1);
    return head !== word && isKnown(head)
      ? disguise(head)
      : `zorp${TELLING_ENDING.exec(word)?.[0] ?? ''}`;
  };

  return (words) => {
    const shown = words.map(disguise);
    const tokens = nlp.readDoc(shown.join(' ')).tokens();
    const [texts, tags] = [tokens.out(), tokens.out(nlp.its.pos)];
    let next = 0;
    // It cuts some words in two ("cannot"); the first part speaks for the word.
    return shown.map((word) => {
      const tag = tags[next] ?? 'X';
      for (let read = 0; read < word.length; next++) read += (texts[next] ?? word).length;
      return tag;
    });
  };
}
