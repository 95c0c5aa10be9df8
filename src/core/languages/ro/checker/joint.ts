import type { Gender } from '../../../gender';
import type { Phrase } from '../grammar/phrases';
import { linkingVerbAt, predicateOf } from '../grammar/predicates';
import { keyAt, type Link, type Sentence } from '../grammar/sentence';

/** The predicates of two people joined by "și", which are feminine only if both are. */
export function jointPredicates(
  sentence: Sentence,
  genders: ReadonlyMap<Phrase, Gender>,
): { links: Link[]; gender: Gender }[] {
  const phrases = [...genders.keys()];
  return phrases.flatMap((first, index) => {
    const second = phrases[index + 1];
    if (!second || keyAt(sentence, first.next) !== 'și' || second.place.first !== first.next + 1)
      return [];
    const pair = [first, second];
    // After a comma the list may have begun earlier, and "victima" may be a man.
    const isWhole =
      first.place.opensClause && !/^(?:,|și)$/.test(keyAt(sentence, first.place.first - 1));
    const isPlain = pair.every(
      ({ head }) => !head.isOblique && head.reading?.pair.status !== 'fixed',
    );
    const verb = isWhole && isPlain ? linkingVerbAt(sentence, second.next, 'they') : undefined;
    if (!verb) return [];
    const gender = pair.every((each) => genders.get(each) === 'feminine')
      ? 'feminine'
      : 'masculine';
    return [{ links: predicateOf(sentence, verb, 'plural').links, gender }];
  });
}
