import { wordsOf } from '../translation/words';

/** Words that are frequent in each target language, and hardly occur in its neighbours. */
const TELLING_WORDS = {
  ro: /[ășțşţ]|^(?:în|sunt|este|pentru|fost|foarte|acest|sau|cu|nu|din|dar|că|si|lui|fi)$/i,
  hi: /\p{Script=Devanagari}/u,
};
const LEAST_SHARE = 0.1;

/** The target language that a text is written in, if it is one. */
export function languageOfText(text: string): keyof typeof TELLING_WORDS | undefined {
  const words = wordsOf(text);
  return (['hi', 'ro'] as const).find((code) => {
    const telling = words.filter((word) => TELLING_WORDS[code].test(word.text));
    return telling.length > LEAST_SHARE * words.length;
  });
}
