import type { Addressing } from '../../../voices/voices';
import type { Dictionary } from '../lexicon/dictionary';
import { keyAt, keysOf, type Sentence } from '../grammar/sentence';
import { FUNCTION_WORDS, PREPOSITIONS } from '../grammar/words';
import { conjugationWith } from '../inflection/conjugation';
import {
  groupStart,
  isProclitic,
  isSubordinate,
  opensClause,
  opensSentence,
  SUBORDINATORS,
} from './words';

const FIXED = new Map(
  Object.entries({
    te: 'vă',
    îți: 'vă',
    ți: 'vi',
    vei: 'veți',
    ești: 'sunteți',
    fii: 'fiți',
    poți: 'puteți',
    vrei: 'vreți',
    știi: 'știți',
    erai: 'erați',
    însuți: 'înșivă',
  }),
);

const BEFORE_INFINITIVE =
  /^(?:a|a-\p{L}+|(?:\p{L}+-)?(?:aș|ai|ar|am|ați)|voi|vei|va|vom|veți|vor|po[tț]i?|poate|put\p{L}+)$/u;

/** The token as said to several people, or politely to one. */
export function toPlural(sentence: Sentence, at: number, addressing: Addressing): string {
  const key = keyAt(sentence, at);
  const [first = '', ...rest] = key.split('-');
  if (rest.length === 0) {
    if (key === 'ai') return isArticle(sentence, at) ? key : have(sentence, at);
    // It is also "sons".
    const start = groupStart(sentence, at);
    const isBe =
      keyAt(sentence, start - 1) === 'să' ||
      start < at ||
      (addressing.commands && opensClause(sentence, at));
    if (key === 'fii' && !isBe) return key;
    return FIXED.get(key) ?? pluralVerb(sentence, at, addressing) ?? key;
  }
  const tail = rest.map((part) => (part === 'ai' ? have(sentence, at) : part));
  if (first === 'te' || first === 'ți') {
    return [/^[aăo]/.test(tail[0] ?? '') ? 'v' : first === 'ți' ? 'vi' : 'vă', ...tail].join('-');
  }
  const isYou = tail[0] === 'te' || tail[0] === 'ți';
  const pronouns = isYou ? [tail.length > 1 ? 'vi' : 'vă', ...tail.slice(1)] : tail;
  if (/^(?:să|nu|a|că|ce|care|de|dacă|și)$/.test(first)) {
    return first + (isYou ? ' ' : '-') + pronouns.join('-');
  }
  const hasPronoun = /^(?:te|ți|mă|mi|ne|l|o|i|le)$/.test(rest[0] ?? '');
  const isVerb = hasPronoun && !/ndu$|^(?:.|[mnlv][ie]|nu|cine|asta)$/.test(first);
  // "Las-o" has lost the last letter of "lasă".
  const hosts = isVerb ? [first, `${first}ă`] : [];
  const verb = hosts
    .map((host) => conjugationWith('imperative', host, sentence.dictionary))
    .find(Boolean);
  return [verb?.plural ?? first, ...pronouns].join('-');
}

/** "Prieteni ai mei", "membri ai echipei". */
function isArticle(sentence: Sentence, at: number): boolean {
  const next = keyAt(sentence, at + 1);
  return (
    /^(?:mei|tăi|săi|noștri|voștri|lui|ei|lor|unei|unui|unor|căr\p{L}+|\p{L}+(?:ului|lor|ei))$/u.test(
      next,
    ) ||
    (next.endsWith('ii') && keyAt(sentence, at - 1).endsWith('i') && !opensClause(sentence, at))
  );
}

/** "Ai" is an auxiliary before a participle or an infinitive, and otherwise "you have". */
function have(sentence: Sentence, at: number): string {
  const { dictionary } = sentence;
  const skips = /^(?:mai|și|tot|cam|prea)$/.test(keyAt(sentence, at + 1));
  const [next = ''] = keyAt(sentence, at + (skips ? 2 : 1)).split('-');
  const isParticiple =
    /(?:[aiuâ]t|[^o]s|scos|tors|pt|rt|fost)$/.test(next) &&
    !/^(?:acces|succes|interes|suficient|atât|cât|decât|drept|permis|credit)$/.test(next);
  const isInfinitive =
    /^(?:fi|vrea|putea|avea|face|dori|spune|merge|juca|lucra)$/.test(next) ||
    (/[aeiî]$/.test(next) &&
      !isNominal(next, dictionary) &&
      conjugationWith('infinitive', next, dictionary) !== undefined);
  return isParticiple || isInfinitive ? 'ați' : 'aveți';
}

function isNominal(word: string, dictionary: Dictionary): boolean {
  return dictionary.isIn(word, 'noun') || dictionary.isIn(word, 'adjective');
}

function pluralVerb(sentence: Sentence, at: number, addressing: Addressing): string | undefined {
  const { dictionary, tokens } = sentence;
  const word = keyAt(sentence, at);
  if (
    tokens[at]?.isName ||
    !/[aăeiîou]$/.test(word) ||
    /^(?:mai|numai|tocmai|nu|și|ori)$/.test(word)
  )
    return undefined;
  const start = groupStart(sentence, at);
  const before = keyAt(sentence, start - 1);
  const group = keysOf(sentence, start, at - 1);
  const isFirst = opensSentence(sentence, start);

  if (
    addressing.commands &&
    !/\bse\b/.test(group) &&
    opensClause(sentence, start) &&
    !isSubordinate(sentence, at)
  ) {
    const form = /^nu(?:[ -]|$)/.test(group)
      ? 'infinitive'
      : start === at
        ? 'imperative'
        : undefined;
    // Later in a sentence the same word may be a third person: "…, și merge".
    const mayCommand = isFirst || !FUNCTION_WORDS.has(word) || /^(?:spune|ia|dă)$/.test(word);
    const verb = form && mayCommand && conjugationWith(form, word, dictionary);
    if (verb) return verb.plural;
  }
  const isAddressed = addressing.hasYou || addressing.commands || /te$|ți$/.test(group);
  if (!word.endsWith('i') || !isAddressed) return undefined;
  const isPlaced =
    (start < at && group !== 'mai' && group !== 'o' && before !== 'a') ||
    (group === 'o' && (before === 'să' || SUBORDINATORS.has(before))) ||
    /^(?:să|tu)$/.test(before) ||
    SUBORDINATORS.has(before) ||
    isFirst;
  const mayBeInfinitive = BEFORE_INFINITIVE.test(before) && !/^să?-/.test(group);
  if ((mayBeInfinitive && !/(?:ezi|ești)$/.test(word)) || isProclitic(word)) return undefined;
  const isPast =
    word.endsWith('ai') && ['m', 'u', 'ți'].every((end) => dictionary.has(word.slice(0, -1) + end));
  const verb = conjugationWith('singular', word, dictionary);
  if (!verb) return isPast ? word.replace(/i$/, 'ți') : undefined;
  const isOnlyVerb = /(?:ezi|ești)$/.test(word) && !dictionary.isIn(word, 'adjective');
  const mayBeNoun = isNominal(word, dictionary) || PREPOSITIONS.has(before);
  return isPlaced || isOnlyVerb || !mayBeNoun ? verb.plural : undefined;
}
