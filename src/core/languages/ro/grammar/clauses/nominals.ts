import type { Gender, GrammaticalNumber } from '../../../../gender';
import { ATOM } from '../../../../text/rich-text';
import { paradigmOf, type Paradigm } from '../../inflection/adjectives';
import { isPossessive } from '../../inflection/agreeing-words';
import { describerAt } from '../describers';
import type { Phrase } from '../phrases';
import { isBare } from '../phrases/place';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { ADVERBS, FUNCTION_WORDS, PREPOSITIONS, WHEN } from '../words';
import { STATES } from './word-classes';

export type Cell = `${Gender} ${GrammaticalNumber}`;

/** A noun with its own words, or what stands for one. */
export interface Nominal {
  kind: 'nominal';
  first: number;
  next: number;
  /** The genders and numbers that it may have. */
  cells: readonly Cell[];
  /** Only a `plain` one can be a subject. */
  role: 'plain' | 'bare' | 'oblique' | 'governed';
  /** A person has one. */
  phrase?: Phrase;
}

const [MS, FS, MP, FP] = [
  'masculine singular',
  'feminine singular',
  'masculine plural',
  'feminine plural',
] as const;
const ANY = [MS, FS, MP, FP];

type Table = [pattern: RegExp, cells: Cell[], isOblique?: true][];

const DETERMINERS: Table = [
  [/^(?:un|acest|acel|alt|niciun|vreun|același|celălalt)$/, [MS]],
  [/^(?:o|această|acea|altă|nicio|vreo|aceeași|cealaltă)$/, [FS]],
  [/^(?:doi|acești|acei|alți|mulți|câțiva|unii|ambii|ceilalți)$/, [MP]],
  [/^(?:două|aceste|acele|alte|multe|câteva|unele|ambele|celelalte)$/, [FP]],
  [/^(?:fiecare|orice)$/, [MS, FS]],
  [/^(?:niște|trei|patru|cinci|șase|șapte|opt|zece|\d+)$/, [MP, FP]],
  [/^(?:unui|acestui|acelui|altui|fiecărui|oricărui)$/, [MS], true],
  [/^(?:unei|acestei|acelei|altei|fiecărei|oricărei)$/, [FS, FP], true],
  [/^(?:unor|acestor|acelor|altor)$/, [MP, FP], true],
];

const PRONOUNS: Table = [
  [/^(?:acesta|acela|ăsta|ăla|totul|ceva|nimic|cineva|nimeni|oricine|cine|unul|altul)$/, [MS]],
  [/^(?:aceasta|asta|aceea|aia)$/, [FS, MS]],
  [/^(?:una|alta)$/, [FS]],
  [/^(?:aceștia|aceia|toți|alții|unii|mulți)$/, [MP]],
  [/^(?:acestea|acelea|toate|altele|unele|multe)$/, [FP]],
];

const ARTICLED: Table = [
  [/..lui$/, [MS], true],
  [/..lor$/, [MP, FP], true],
  [/..(?:[^aeiou]|i)ei$/, [FS, FP], true],
  [/.ul$/, [MS]],
  [/..le$/, [FP, MS]],
  [/..a$/, [FS]],
];

const BARE: Table = [
  [/ă$/, [FS]],
  [/uri$/, [FP]],
  [/e$/, [FS, FP, MS]],
  [/i$/, [MP, FP, MS]],
  [/./, [MS]],
];

const POINTER =
  /^(?:acesta|acela|ăsta|ăla|aceasta|aceea|asta|aia|aceștia|aceia|acestea|acelea|dumneavoastră)$/;
/** They end like a noun with its article. */
const LOOK_ARTICLED =
  /^(?:lunea|duminica|abia|așa|deja|gata|prea|(?:când|unde|cum|cât|altunde)va|oricând|întotdeauna|totdeauna|adesea|asemenea|destul|dumneavoastră|acuma)$/;

const find = (table: Table, key: string) => table.find(([pattern]) => pattern.test(key));

export function isGoverned(sentence: Sentence, first: number): boolean {
  const before = keyAt(sentence, first - 1);
  return PREPOSITIONS.has(before) || /^(?:al|a|ai|ale|lui)$/.test(before);
}

/** "Unul dintre vecini" has the gender of the group, and stands for it. */
export function isOneOfGroup(sentence: Sentence, { head, place }: Phrase): boolean {
  const part = keysOf(sentence, place.first - 2, place.first - 1);
  return head.number === 'plural' && /^(?:(?:nici)?un(?:ul|a)|fiecare) dintre$/.test(part);
}

export function nominalOf(sentence: Sentence, phrase: Phrase): Nominal {
  const { head, place } = phrase;
  let { next } = phrase;
  while (sentence.tokens[next]?.isName) next++;
  const standsBare = isBare(phrase) && next === phrase.next;
  const isCalled = head.reading?.features.case === 'vocative';
  const own = head.isOblique ? 'oblique' : standsBare || isCalled ? 'bare' : 'plain';
  if (isOneOfGroup(sentence, phrase)) {
    const first = place.first - 2;
    const role = isGoverned(sentence, first) ? 'governed' : 'plain';
    return { kind: 'nominal', first, next, cells: [`${head.gender} singular`], role, phrase };
  }
  const role = isGoverned(sentence, place.first) ? 'governed' : own;
  const cells = head.kind === 'name' ? [MS, FS] : [`${head.gender} ${head.number}` as const];
  return { kind: 'nominal', first: place.first, next, cells, role, phrase };
}

/** A noun that is no person of the lexicon. `until` is where the next person starts. */
export function thingAt(sentence: Sentence, first: number, until: number): Nominal | undefined {
  const core = coreAt(sentence, first, until);
  if (!core) return undefined;
  const { cells, role } = core;
  let { next } = core;
  const following = keyAt(sentence, next);
  if (role !== 'bare' && (isPossessive(following) || POINTER.test(following))) next++;
  while (next < until && sentence.tokens[next]?.isName) next++;
  for (let describer; (describer = describerAt(sentence, next)) && describer.at < until;) {
    const { at, paradigm } = describer;
    // A noun with an adjective has an article, so "de la muncă obosită" is about somebody else.
    const lemma = paradigm.singular.masculine;
    if ((role === 'bare' && STATES.has(lemma)) || lemma === 'singur') break;
    if (!cellsOf(paradigm, keyAt(sentence, at)).some((cell) => cells.includes(cell))) break;
    next = at + 1;
  }
  const governed = isGoverned(sentence, first);
  return { kind: 'nominal', first, next, cells, role: governed ? 'governed' : role };
}

function coreAt(
  sentence: Sentence,
  at: number,
  until: number,
): Pick<Nominal, 'next' | 'cells' | 'role'> | undefined {
  const { tokens, dictionary } = sentence;
  const token = tokens[at];
  if (!token || (!token.isWord && token.key !== ATOM)) return undefined;
  const { key } = token;
  const read = (next: number, [, cells, isOblique]: Table[number]) =>
    ({ next, cells, role: isOblique ? 'oblique' : 'plain' }) as const;
  const determiner = find(DETERMINERS, key);
  const following = tokens[at + 1];
  if (determiner && following?.isWord && at + 1 < until && !PREPOSITIONS.has(following.key)) {
    const isStacked = find(DETERMINERS, following.key) && at + 2 < until;
    return read(at + (isStacked ? 3 : 2), determiner);
  }
  const pronoun = find(PRONOUNS, key);
  if (pronoun) return read(at + 1, pronoun);
  const isForeign = /^\p{Lu}/u.test(token.text) && !dictionary.has(key);
  if (token.isName || isForeign || key === ATOM) return { next: at + 1, cells: ANY, role: 'plain' };
  if (FUNCTION_WORDS.has(key) || LOOK_ARTICLED.test(key) || ADVERBS.has(key)) return undefined;
  if (/^(?:eu|tu|noi|voi|mine|tine|cel|cea|cei|cele|căr(?:ui|ei|or)a?)$/.test(key))
    return undefined;
  const isAdjective = paradigmOf(key, dictionary) !== undefined;
  if (isAdjective && !isGoverned(sentence, at)) return undefined;
  if (key.endsWith('ii')) return { next: at + 1, cells: [MP, FS, FP], role: 'plain' };
  const articled = find(ARTICLED, key);
  if (articled) return { ...read(at + 1, articled), ...(WHEN.has(key) && { role: 'oblique' }) };
  return { next: at + 1, cells: find(BARE, key)?.[1] ?? ANY, role: 'bare' };
}

function cellsOf(paradigm: Paradigm, key: string): Cell[] {
  return (['singular', 'plural'] as const).flatMap((number) =>
    (['masculine', 'feminine'] as const).flatMap((gender) =>
      paradigm[number][gender] === key ? [`${gender} ${number}` as const] : [],
    ),
  );
}
