import type { Draft } from '../../../translation/draft';
import { pairWords, type Token } from '../../../translation/word-diff';
import { readAdjective } from './adjectives';
import { areGenderTwins } from './twins';

/** How a translation made with stand-ins differs from the plain wording with the right nouns. */
export interface Comparison {
  /** Words that differ for some reason other than gender. */
  drift: number;
  /** No difference can be one of gender, so the plain wording already agrees throughout. */
  confirmsPlain: boolean;
  /** Each person's noun has the same form in both. */
  sameNouns: boolean;
}

const GENDERED_PRONOUN = /^(?:îl|el|ea|ele|lui|ei|cel|cea|al|acesta|aceasta|însuși|l-.*|.*-[lo])$/;
const AUXILIARY = /(?:^|[\s-])(?:a|am|ai|ați|au)(?: mai| și)? $/i;

export function compareWithPlain(plain: Draft, steered: Draft): Comparison {
  const changes = pairWords(plain, steered, areGenderTwins).filter(({ kind }) => kind !== 'same');
  const isWord = (token?: Token): token is Token => !!token && token.person === undefined;
  const mayAgree = ({ text, start }: Token) => {
    const word = text.toLowerCase();
    // After "a" or "au" a participle is a tense, and agrees with nothing.
    const isTense = AUXILIARY.test(plain.text.slice(0, start));
    return GENDERED_PRONOUN.test(word) || (!isTense && readAdjective(word) !== undefined);
  };
  const showsGender = ({ text, start }: Token) =>
    readAdjective(text)?.gender === 'feminine' &&
    /(?:fost|fi|fie|este|e|era|sunt|erau)(?: \p{L}+)? $/u.test(steered.text.slice(0, start));
  const reworded = changes.filter(({ kind }) => kind !== 'twins');
  return {
    // Short words are pronouns and articles, which come and go with gender.
    drift: reworded.filter(({ a, b }) =>
      [a, b].some((each) => isWord(each) && each.text.length > 3),
    ).length,
    confirmsPlain:
      !changes.some(({ kind, a }) => kind === 'twins' && isWord(a)) &&
      !reworded.some(({ a, b }) => (isWord(a) && mayAgree(a)) || (isWord(b) && showsGender(b))),
    sameNouns: changes.every(({ a, b }) => a?.person === undefined && b?.person === undefined),
  };
}
