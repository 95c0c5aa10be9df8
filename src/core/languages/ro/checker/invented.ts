import { withoutAccents, wordsOf, type Word } from '../../../translation/words';
import { tokensOf } from '../grammar/tokens';
import type { Lexicon } from '../lexicon';

const SHORTEST = 4;
const PREFIX =
  /^(?:ne|re|anti|auto|bio|co|contra|cvasi|eco|ex|extra|hiper|inter|macro|mega|micro|mini|multi|nano|neo|non|post|pre|pro|pseudo|semi|sub|super|supra|tele|ultra|vice)(?=.{3})/;
/** What Romanian adds to a borrowed word: "routerul", "serverele". */
const ARTICLE = /(?:ul(?:ui)?|uri(?:le|lor)?|e(?:le|lor)?|i(?:i|lor)?)$/;

/** Words that are neither Romanian nor taken from the source. Names and codes are left alone. */
export function inventedWords(text: string, source: string, lexicon: Lexicon): Word[] {
  const { dictionary } = lexicon;
  const bare = (word: string) => withoutAccents(word.toLowerCase());
  const copied = new Set(
    wordsOf(source).flatMap(({ text }) => [
      bare(text),
      bare(text).replace(/e?s$/, ''),
      bare(text).replace(/s$/, ''),
    ]),
  );
  const isListed = (word: string) => dictionary.has(word) || lexicon.readingsOf(word).length > 0;
  const isSound = (word: string) =>
    word.length < SHORTEST ||
    isListed(word) ||
    isListed(word.replace(PREFIX, '')) ||
    copied.has(bare(word)) ||
    copied.has(bare(word).replace(ARTICLE, ''));
  return tokensOf(text)
    .filter(({ text: word, key, isName }) => {
      if (isName || !/^\p{L}[\p{Ll}\p{M}-]+$/u.test(word) || !/^[a-zăâîșț-]+$/.test(key))
        return false;
      return !isListed(key) && !dictionary.has(word) && !key.split('-').every(isSound);
    })
    .map(({ start, end, text: word }) => ({ start, end, text: word }));
}
