import type { Phrase } from '.';
import { oppositeGender } from '../../../../gender';
import type { Replacement } from '../../../../text/span';
import type { NounReading } from '../../lexicon/readings';
import { keyAt, wordOf, type Sentence } from '../sentence';
import { respell } from '../tokens';

/** The edits that give the other gender to a noun, which comes first, and to all that agrees. */
export function nounFlip(
  sentence: Sentence,
  { head, links }: Phrase,
  { pair, gender, features }: NounReading,
): Replacement[] {
  const other = pair[oppositeGender(gender)];
  // "Pe" takes a noun's article away, but not a title's: "pe doamna ministru".
  const isKnown = keyAt(sentence, head.first - 1) === 'pe' && features.number === 'singular';
  const definite = features.definite || (isKnown && other.withoutTitle !== undefined);
  const noun = respell(wordOf(sentence, head), other.form({ ...features, definite }));
  return [noun, ...links.flatMap(({ shows, flip }) => (shows === gender ? flip : []))];
}
