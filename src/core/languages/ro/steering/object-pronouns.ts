import type { Gender, GrammaticalNumber } from '../../../gender';
import type { Replacement } from '../../../text/span';
import { casedLike } from '../../../translation/words';
import type { Agreement } from '../inflection/common-adjectives';

/** For an object of each kind, the pronouns of the other gender and what they become. */
const RULES: Record<Gender, Record<GrammaticalNumber, [RegExp, string][]>> = {
  feminine: {
    singular: [
      [/(?<![\p{L}-])l-(a|ai|am|ați|au) (\p{L}+)(?:-o)?(?= pe $)/iu, '$1 $2-o'],
      [/(?<![\p{L}-])îl(?= (?:(?:v[aoe]\p{L}*|po\p{L}+) )?\p{L}+ pe $)/iu, 'o'],
      [/(?<=(?<!\p{L})(?:să|a|nu))-l(?= \p{L}+ pe $)/iu, ' o'],
      [/(?<=\p{L}{3}-)l(?= pe $)/iu, 'o'],
    ],
    plural: [
      [/(?<![\p{L}-])i(?=-(?:a|ai|am|ați|au) \p{L}+ pe $)/iu, 'le'],
      [/(?<![\p{L}-])îi(?= \p{L}+ pe $)/iu, 'le'],
    ],
  },
  masculine: {
    singular: [
      [/(?<![\p{L}-])(?:l-)?(a|ai|am|ați|au) (\p{L}+)-o(?= pe $)/iu, 'l-$1 $2'],
      [/(?<=(?<!\p{L})să )o(?= \p{L}+ pe $)/iu, 'îl'],
    ],
    plural: [],
  },
};

/** Mends the pronoun that announces an object with "pe". `before` ends where the object starts. */
export function mendObjectPronoun(before: string, { gender, number }: Agreement): Replacement[] {
  return RULES[gender][number].flatMap(([pattern, replacement]) => {
    const match = pattern.exec(before);
    if (!match) return [];
    const form = replacement.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? '');
    const end = match.index + match[0].length;
    return [{ start: match.index, end, text: casedLike(match[0], form.toLowerCase()) }];
  });
}
