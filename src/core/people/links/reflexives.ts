import { CONFIDENCE } from '../confidence';
import { agreeInNumber, isPerson, isReflexive, type Phrase, type Syntax } from '../syntax/phrase';
import type { LocalLink } from './link';

/** "The doctor hurt herself", "the doctor herself". */
export function linkReflexives({ people, endingAt }: Syntax): LocalLink[] {
  return people.filter(isReflexive).flatMap((reflexive): LocalLink[] => {
    if (reflexive.pronoun?.person !== 3) return [];
    const { clause } = reflexive;
    const fits = (phrase: Phrase | undefined): phrase is Phrase =>
      isPerson(phrase) && (phrase.pronoun?.person ?? 3) === 3 && agreeInNumber(phrase, reflexive);
    const adjacent = endingAt.get(reflexive.firstToken - 1);
    // "She told the doctor about herself" and "she saw the doctor herself" have two readings.
    const object = clause?.complements.find((each) => each.role === 'object' && fits(each));
    const earlier = object && object.start < reflexive.start ? object : undefined;
    const emphasised = fits(adjacent) && (adjacent.role === 'subject' || !clause);
    const candidates = emphasised ? [adjacent] : [clause?.subject, earlier].filter(fits);
    const open = candidates.filter((each) => !contradicts(each, reflexive));
    const [to, rival] = open.length > 0 ? open : candidates;
    if (!to || rival) return [];
    const guessed = to === clause?.subject && clause.guessed;
    const confidence = guessed ? CONFIDENCE.probable : CONFIDENCE.grammatical;
    return [{ from: reflexive, to, kind: 'reflexive', confidence }];
  });
}

function contradicts({ mention, pronoun }: Phrase, reflexive: Phrase): boolean {
  const gender = pronoun?.gender ?? mention?.title?.gender ?? mention?.ownGender;
  return gender !== undefined && gender !== reflexive.pronoun?.gender;
}
