import type { Vocabulary } from '../english/vocabulary';
import type { Candidate } from './candidate';
import { ARTICLES } from './grammar-words';
import { isIn } from './word-set';

/**
 * Once a segment has shown "Nkem Okoro" to be a person, "Okoro" and "Nkem" are that too. A surname
 * on its own then says nothing of gender, even where it is also a first name.
 */
export function resolveEchoes(names: readonly Candidate[], vocabulary: Vocabulary): Candidate[] {
  const accepted = names.filter(({ isAccepted }) => isAccepted);
  const known = new Set(accepted.flatMap(({ first, last }) => [first.key, last.key]));
  const surnames = new Set(
    accepted
      .filter(
        ({ first, last, features }) => first !== last || (features.title && !features.ownGender),
      )
      .map(({ last }) => last.key),
  );
  return names.map((name) => {
    const { first, last } = name;
    const isEcho =
      known.has(first.key) &&
      known.has(last.key) &&
      first.capital !== undefined &&
      !isIn(ARTICLES, first.previous) &&
      !(first.previous?.pos === 'ADP' && vocabulary.isThingName(first.key)) &&
      (first.capital === 'chosen' || first.pos === 'PROPN');
    const features = { ...name.features };
    if (first === last && surnames.has(first.key)) delete features.ownGender;
    return { first, last, features, isAccepted: name.isAccepted || isEcho };
  });
}
