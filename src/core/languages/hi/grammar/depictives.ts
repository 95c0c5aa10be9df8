import type { Lexicon } from '../lexicon';
import { PARTICLES, POSTPOSITIONS } from './closed';
import { nounEndingAt } from './nominals';
import type { Predicates } from './predicates';
import { beyond, isIn, verbOf, type Word } from './words';

/** They describe the subject beside any verb: "भूखा सो गया". */
const DEPICTIVE = /^(?:अकेल|भूख|प्यास|नंग|खड|बैठ|लेट|थक|हार|मांद)[ाेी]$/u;
/** Beside these, such a word describes the object or the feeling. */
const RESULTATIVE = /^(?:कर|किय|छोड|रख|पा[तयए]|महसूस|समझ|देख)/u;

export function addDepictive(word: Word, found: Predicates, lexicon: Lexicon): void {
  const { before, after } = word;
  const participle = verbOf(before, 'imperfective', 'perfective');
  const isState =
    /^हु[आएई]$/u.test(word.key) &&
    (participle?.form === 'imperfective' || participle?.kind === 'personal');
  const isRepeated = before?.isJoined && before.key === word.key && verbOf(word, 'imperfective');
  if (!DEPICTIVE.test(word.key) && !isState && !isRepeated) return;
  const next = beyond(word, 'after', PARTICLES);
  const isAttribute = after && (nounEndingAt(after, lexicon) || isIn(POSTPOSITIONS, after));
  const isAlone = word.key.startsWith('अकेल');
  if (
    isAttribute ||
    /^हु[आएई]$/u.test(after?.key ?? '') ||
    (before?.kind === 'thing' && (!isAlone || next?.key.startsWith('छोड')))
  )
    return;
  const own = (isState || isRepeated) && before ? [before, word] : [word];
  const isAdverb = word.ending === 'े' && !isAlone;
  if (next?.key === 'महसूस' || isAdverb) found.adverbial.push(...own);
  else if (!RESULTATIVE.test(next?.key ?? '') || isAlone) found.words.push(...own);
}
