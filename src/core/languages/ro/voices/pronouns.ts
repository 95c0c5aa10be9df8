import { wordSet } from '../../../text/word-set';
import { keyAt, type Sentence } from '../grammar/sentence';
import { PREPOSITIONS } from '../grammar/words';
import { opensClause, SUBORDINATORS } from './words';

/** The three ways to say "you". */
export type Register = 'tu' | 'voi' | 'dumneavoastră';

const POLITE = /^(?:(?:dumnea|d-)voastr[ăa]|dvs|dv|dumneata|dumitale)$/;
/** Subject, after a preposition, dative, and the four possessives. */
const FORMS = {
  tu: ['tu', 'tine', 'ție', 'tău', 'ta', 'tăi', 'tale'],
  voi: ['voi', 'voi', 'vouă', 'vostru', 'voastră', 'voștri', 'voastre'],
};
const [SUBJECT, OBJECT, DATIVE, HIS, HER, THEIR_MEN, THEIR_WOMEN] = [0, 1, 2, 3, 4, 5, 6];
const AFTER_ARTICLE = new Map(Object.entries({ al: HIS, a: HER, ai: THEIR_MEN, ale: THEIR_WOMEN }));

/** Singulars whose article looks like a feminine plural's. */
const MASCULINE_IN_LE = wordSet(`numele prenumele renumele fratele părintele câinele peștele dintele
  spatele regele președintele laptele sângele oaspetele iepurele muntele peretele ginerele tata`);

/** The stressed pronoun or possessive in the register; null if its role is unclear. */
export function pronounIn(register: Register, sentence: Sentence, at: number) {
  const key = keyAt(sentence, at);
  const isPolite = POLITE.test(key);
  const role = isPolite ? roleOfPolite(sentence, at) : roleOf(sentence, at);
  if (!isPolite && role === undefined) return undefined;
  if (register === 'dumneavoastră')
    return /^(?:dumneavoastră|dvs?)$/.test(key) ? undefined : register;
  return role === undefined ? null : FORMS[register][role];
}

function roleOf(sentence: Sentence, at: number): number | undefined {
  const key = keyAt(sentence, at);
  if (key !== 'voi') {
    return [FORMS.tu.indexOf(key), FORMS.voi.indexOf(key)].find((index) => index >= 0);
  }
  if (PREPOSITIONS.has(keyAt(sentence, at - 1))) return OBJECT;
  // It is also the "will" of "I will", which has a bare verb after it.
  const next = keyAt(sentence, at + 1);
  const isSubject = /^(?:nu|vă|v-.*|.*[aeiâ]ți)$/.test(next) && next !== 'simți';
  return isSubject || !sentence.tokens[at + 1]?.isWord ? SUBJECT : undefined;
}

function roleOfPolite(sentence: Sentence, at: number): number | undefined {
  const { dictionary } = sentence;
  const before = keyAt(sentence, at - 1);
  if (/^(?:datorită|mulțumită|grație)$/.test(before)) return DATIVE;
  if (/^(?:asupra|contra|împotriva)$/.test(before)) return HER;
  if (before === 'ca' && keyAt(sentence, at + 1) === 'să') return SUBJECT;
  if (PREPOSITIONS.has(before)) return OBJECT;
  if (AFTER_ARTICLE.has(before)) return AFTER_ARTICLE.get(before);
  if (opensClause(sentence, at) || SUBORDINATORS.has(before) || /[aeiâ]ți$/.test(before))
    return SUBJECT;
  if (MASCULINE_IN_LE.has(before) || /(?:ul|lui|tatăl)$/.test(before)) return HIS;
  if (before.endsWith('a')) return HER;
  if (/(?:le|ei)$/.test(before)) return THEIR_WOMEN;
  if (!/(?:ii|lor)$/.test(before)) return undefined;
  const isMen =
    /^(?:copiii|copiilor|ochii|banii|banilor|oamenii|părinții|frații)$/.test(before) ||
    sentence.readingsOf(before).some(({ gender }) => gender === 'masculine') ||
    (dictionary.isIn(before, 'masculine') && !dictionary.isIn(before, 'feminine'));
  return isMen ? THEIR_MEN : THEIR_WOMEN;
}
