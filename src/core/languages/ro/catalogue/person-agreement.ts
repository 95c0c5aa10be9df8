import { wordSet } from '../../../text/word-set';
import {
  ADVERBS,
  CLAUSE_OPENERS,
  COORDINATORS,
  DEGREE_WORDS,
  FUNCTION_WORDS,
} from '../grammar/words';

// A catalogue is reviewed with no dictionary at hand, so these rules go by endings.

const COPULAS =
  wordSet(`este e era fost fi fie fusese pare părea devine devenit devină deveni rămâne
  rămas rămână`);
const BEFORE_COPULA = wordSet(`nu a n-a va ar o să trebuie poate putea putut tocmai vrea dorește
  urmează momentan`);
const BEFORE_PREDICATE = new Set([
  ...DEGREE_WORDS,
  ...wordSet('momentan și un temporar definitiv'),
]);
const INVARIABLE = wordSet('admin gata ok persoana persoană');
const GENDERED = /(?:[^aeiou]|ă|u|oare|ul|[^e]a)$/u;

const TITLE = /(?<![\p{L}-])(stimat[eă]|domnul[e]?|doamn[aăo]|dragul|draga|bine ?venit[ăe]?),? $/iu;
const OBJECT_CLITIC =
  /(?<![\p{L}-])(îl|l-\p{L}+|\p{L}+-[lo]|o(?= \p{L}+ pe $))(?: \p{L}+){0,3} pe $/iu;

/** A word that agrees with the name between `before` and `after`. */
export function agreeingWord(before: string, after: string): string | undefined {
  const earlier = TITLE.exec(before) ?? OBJECT_CLITIC.exec(before);
  if (earlier) return earlier[1];
  return startsClause(before) ? predicateIn(after) : invertedPredicate(before);
}

/** After a noun or a preposition, the name is not what the verb agrees with. */
function startsClause(before: string): boolean {
  const word = /([\p{L}-]+) $/u.exec(before)?.[1]?.toLowerCase();
  if (word === undefined) return !/[„"«'\uFFFC] ?$/.test(before);
  return (
    CLAUSE_OPENERS.has(word) || word === 'ca' || (COORDINATORS.has(word) && /, \S+ $/.test(before))
  );
}

function predicateIn(after: string): string | undefined {
  const words = (/^(?: \([^()]*\))?((?: [\p{L}-]+)+)/u.exec(after)?.[1] ?? '').trim().split(' ');
  const keys = words.map((word) => word.toLowerCase());
  let at = 0;
  const skip = (...sets: ReadonlySet<string>[]) => {
    while (sets.some((set) => set.has(keys[at] ?? ''))) at++;
  };
  skip(BEFORE_COPULA, DEGREE_WORDS);
  if (!COPULAS.has(keys[at] ?? '')) return undefined;
  skip(COPULAS, BEFORE_PREDICATE);
  if (keys[at] === 'în' && keys[at + 1] === 'prezent') at += 2;
  return showsGender(keys[at] ?? '') ? words[at] : undefined;
}

/** "A fost invitat {name}". */
function invertedPredicate(before: string): string | undefined {
  return /(?:^|[.!?:,] )(?:nu )?(?:a fost|este|va fi) (\p{L}+(?:[aiuâ]t|s)ă?) $/iu.exec(
    before,
  )?.[1];
}

function showsGender(word: string): boolean {
  if (FUNCTION_WORDS.has(word) || INVARIABLE.has(word) || /(?:ând|ind)$/.test(word)) return false;
  return word.length > 2 && GENDERED.test(word) && !ADVERBS.has(word);
}
