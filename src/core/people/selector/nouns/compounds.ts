import { wordSet } from '../../../text/word-set';
import type { EnglishLexicon } from '../../english/lexicon';
import { isPlainPerson, type PersonNoun } from '../../english/nouns';
import { THING_MODIFIERS } from '../lists/sense-words';
import type { Word } from '../words/word';

/** With these a compound describes something else: "multi-user", "anti-immigrant". */
const DESCRIBING_PREFIX = /^(?:multi|single|per|anti|pro|all|cross|inter|one|two|\d+|.* to)$/;
const PERSON_PREFIX = /^(?:ex|co|vice|then|non|step)$/;
const CLOSED_PREFIXES = wordSet('ex co vice non step sub super mega cyber grand arch neuro eco');
/** These make a word for a person even of one that the dictionary has. */
const PLAIN_HEAD = /^(?:persons?|people|wom[ae]n)$/;
/** They name what somebody does or is, with whatever stands before them. */
const PERSON_SUFFIX =
  /^(.{3,}(?:(?:olog|iatr|therap)ist|ician|goer|monger)|.+ years? old)(s?)$|^.{3,}folk$/;
const SHORTEST_PART = 3;
const LONGEST_COMPOUND = 30;

/** "Ex-president", "actor-director", "hair-dresser". */
export function hyphenatedNoun(
  { entry: { key } }: Word,
  lexicon: EnglishLexicon,
): PersonNoun | undefined {
  const hyphen = key.lastIndexOf(' ');
  const front = key.slice(0, hyphen);
  if (hyphen < 0 || DESCRIBING_PREFIX.test(front) || /[._]/.test(key)) return undefined;
  const closed = lexicon.noun(key.replaceAll(' ', ''));
  const head = lexicon.noun(key.slice(hyphen + 1));
  if (closed || !head || head.category === 'animal') return closed;
  const isSurelyPerson = head.cautions.length === 0 || head.category === 'nationality';
  if (isSurelyPerson || PERSON_PREFIX.test(front) || isPlainPerson(lexicon.noun(front)))
    return head;
  return /^(?:keeper|maker|worker|driver)$/.test(head.lemma) ? head : undefined;
}

/** A word that no list has, but whose parts say that it is a person: "repairperson". */
export function coinedNoun(word: Word, lexicon: EnglishLexicon): PersonNoun | undefined {
  const { key, firstName, isSurname, isThingName } = word.entry;
  if (word.capital === 'chosen' || firstName || isSurname || isThingName) return undefined;
  if (key.length > LONGEST_COMPOUND) return undefined;
  return bySuffix(word) ?? byHead(word, lexicon);
}

function bySuffix({ entry: { key }, normal }: Word): PersonNoun | undefined {
  const match = PERSON_SUFFIX.exec(key);
  if (!match) return undefined;
  return {
    word: key,
    lemma: normal.replace(/s$/, ''),
    number: match[2] === '' ? 'singular' : 'plural',
    category: 'role',
    cautions: key.includes(' ') ? ['adjective'] : [],
  };
}

function byHead({ entry }: Word, lexicon: EnglishLexicon): PersonNoun | undefined {
  const { key, isOrdinary } = entry;
  for (let cut = 2; cut <= key.length - SHORTEST_PART; cut++) {
    const [front, rest] = [key.slice(0, cut), key.slice(cut)];
    const head = lexicon.noun(rest);
    if (!head || !mayHeadCompound(head) || DESCRIBING_PREFIX.test(front)) continue;
    if (isOrdinary && !PLAIN_HEAD.test(rest) && !/^(?:non|step)$/.test(front)) continue;
    // "Filewatcher" and "taskrunner" are programs.
    if (THING_MODIFIERS.has(front) && !PLAIN_HEAD.test(rest) && head.lemma !== 'man') continue;
    const isWord = cut >= SHORTEST_PART && lexicon.vocabulary().isOrdinary(front);
    if (!isWord && !CLOSED_PREFIXES.has(front)) continue;
    // A "-man" may be a woman, as a chairman may.
    const gender = head.lemma === 'man' ? undefined : head.gender;
    return { ...head, word: key, lemma: front + head.lemma, gender };
  }
  return undefined;
}

/** Short words turn up by chance at the end of others: "-son", "-vet", "-king". */
function mayHeadCompound({ category, cautions, lemma }: PersonNoun): boolean {
  if (category === 'animal' || category === 'nationality') return false;
  if (cautions.includes('mostly-thing') || cautions.includes('adjective')) return false;
  return lemma.length > 4 || /^(?:man|boy|girl|wife|lady|maid|fan)$/.test(lemma);
}
