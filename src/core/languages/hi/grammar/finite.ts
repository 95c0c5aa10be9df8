import type { Verb } from '../lexicon/verbs';
import { keySet } from '../spelling';
import {
  CONJUNCTIONS,
  COORDINATORS,
  ERGATIVES,
  GENITIVES,
  NEGATIONS,
  POSSESSIVES,
  POSTPOSITIONS,
  RELATIVES,
} from './closed';
import { beyond, isAdjective, isIn, verbOf, type Word } from './words';

const OPENS_CLAUSE = new Set([
  ...[...CONJUNCTIONS, ...RELATIVES, ...ERGATIVES].filter((key) => key !== 'ने'),
  ...keySet('मैं तू तुम आप हम वह वो वे'),
]);
const TAGS = new Set([...NEGATIONS, ...keySet('क्या क्यों कहाँ कब कैसे जी सर मैडम यार')]);
/** As likely a noun, an adjective or a number as a verb. */
const DOUBTFUL = keySet('खाता खाते की दो बोली जोड़ा जोड़ी सी जी');

/** The verb that this word is, if a clause ends with it. A participle needs a boundary after it. */
export function finiteVerbOf(word: Word): Verb | undefined {
  if (word.isJoined) return undefined;
  const isGoverned = isIn(POSTPOSITIONS, word.after) && word.after?.key !== 'पर';
  const sure = word.verbs.find(
    ({ form, person }) =>
      /^(?:copula|past|future|imperative)$/.test(form) ||
      (form === 'subjunctive' && person !== 'one'),
  );
  if (sure && !isIn(DOUBTFUL, word)) {
    const isStem = word.key === 'हो' && /^(?:कर|के|[जसपचग]\S+(?:न|े))$/u.test(word.after?.key ?? '');
    const isNoun = sure.form !== 'copula' && sure.form !== 'past' && isGoverned;
    return isNoun || isStem || word.kind === 'thing' ? undefined : sure;
  }
  const emphasised =
    word.after?.key === 'ही' && isIn(NEGATIONS, word.after.after) ? word.after : word;
  const next = beyond(emphasised, 'after', TAGS);
  const isStop = !next || (next.isMark && !/[(/]/.test(next.key));
  const isBut = next?.key === 'पर' && word.ending !== 'े' && word.kind === undefined;
  if (!isStop && !isBut && !isIn(OPENS_CLAUSE, next)) return undefined;
  const isListed = next?.key === ',' || isIn(COORDINATORS, next);
  if (isListed && isInNounPhrase(word)) return undefined;
  // "मैं नहीं बताने वाला" needs no copula.
  const aim =
    /^वाल[ाेी]$/u.test(word.key) && isStop && !isListed && verbOf(word.before, 'infinitive');
  if (aim) return { ...aim, form: 'imperfective' };
  const order = isStop ? verbOf(word, 'stem', 'infinitive') : undefined;
  return sure ?? verbOf(word, 'imperfective', 'perfective') ?? order;
}

function isInNounPhrase(word: Word): boolean {
  const { before } = word;
  if (!before || before.verbs.length > 0) return isIn(GENITIVES, before);
  if (word.key === 'की') return false;
  const isDoubtful = isIn(DOUBTFUL, word) && (isAdjective(before) || word.key.startsWith('खात'));
  return isIn(POSSESSIVES, before) || isIn(GENITIVES, before) || isDoubtful;
}
