import type { Party } from '../../../voices/voices';
import type { Parse } from '../grammar/parse';
import { partyOf, type PartyPredicate } from '../grammar/parties';
import type { Phrase } from '../grammar/phrases';
import { keyAt, type Sentence } from '../grammar/sentence';
import { GREETING } from '../grammar/phrases/vocatives';

const POLITE = /^(?:domnule|doamnă|domnilor|doamnelor)$/;
/** They say who the listener is to the speaker, which no voice changes. */
const KIN = /^(?:tat|tăt|mam|măm|fra[tț]|sor|sur|bunic|unch|mătuș|fi[iu]|băi|f[ae]t|copil)/;

/** The nouns that name "I" or "you": "sunt profesor", "lucrez ca vânzător", "stimate client". */
export function namesOfParties(
  sentence: Sentence,
  { phrases, roles }: Parse,
  predicates: readonly PartyPredicate[],
): { party: Party; phrase: Phrase }[] {
  return phrases.flatMap((phrase) => {
    const { head, place } = phrase;
    if (head.kind !== 'noun' || head.isOblique) return [];
    const role = roles.get(phrase);
    const party =
      predicates.find(({ nounAt, number }) => nounAt === place.first && number === head.number)
        ?.party ??
      (role && partyOf(role.person, head.number)) ??
      (isAddressed(sentence, phrase) ? partyOf('you all', head.number) : undefined) ??
      (/^subsemnat/.test(keyAt(sentence, head.first)) ? 'speaker' : undefined);
    return party ? [{ party, phrase }] : [];
  });
}

function isAddressed(sentence: Sentence, { head, place, next }: Phrase): boolean {
  const [key, opening] = [keyAt(sentence, head.first), keyAt(sentence, place.first)];
  const isSetOff = !sentence.tokens[place.first - 1]?.isWord;
  // "Doamnelor și domnilor" has a word for each gender already.
  const isOneOfTwo = /^(?:și|sau|\/)$/.test(keyAt(sentence, next));
  if (!isSetOff || isOneOfTwo || KIN.test(key)) return false;
  const isOnlyVocative = sentence
    .readingsOf(key)
    .every(({ features }) => features.case === 'vocative');
  const isComplete = !sentence.tokens[next]?.isWord;
  return (
    ((GREETING.test(opening) || /^drag(?:ul|a)$/.test(opening)) &&
      opening !== key &&
      (isComplete || POLITE.test(key))) ||
    (POLITE.test(key) && (isComplete || head.number === 'singular')) ||
    (isOnlyVocative && isComplete)
  );
}
