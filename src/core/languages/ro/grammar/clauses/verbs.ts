import { wordSet } from '../../../../text/word-set';
import { isAlsoVerb, isParticiple, paradigmOf, type Paradigm } from '../../inflection/adjectives';
import type { VerbPerson } from '../predicates';
import { keyAt, keysOf, type Sentence } from '../sentence';
import { FUNCTION_WORDS } from '../words';
import { BECOMES, LINKS, STATES } from './word-classes';

/** A verb with its particles, pronouns and auxiliaries: "să nu-l fi văzut". */
export interface VerbGroup {
  kind: 'verb';
  first: number;
  next: number;
  /** Empty for an infinitive or a gerund, which takes its subject from another verb. */
  persons: readonly VerbPerson[];
  isSubjunctive: boolean;
  /** The last word, without its pronouns: "văzut". */
  main: string;
  /** All its other words and parts of words: "să nu l fi". */
  particles: readonly string[];
}

const PARTICLE =
  /^(?:să|nu|mai|se|mă|te|ne|vă|îl|o|îi|le|îmi|îți|își|mi|ți|i|ni|vi|li|(?:să|s|n|nu|a|mi|ți|i|și|ni|vi|li|ne|v|le)-(?:mi|ți|i|l|o|și))$/;
const FILLER = /^(?:mai|și|tot|cam|prea|fi)$/;
const MODAL = /^(?:pot|poți|poate|put(?:em|eți|ea[mui]?|eați|ut)|poată)$/;

const personsOf = (table: Record<string, VerbPerson[]>) =>
  new Map(Object.entries(table).flatMap(([words, each]) => words.split(' ').map((w) => [w, each])));

const AUXILIARIES = personsOf({
  am: ['I', 'we'],
  'aș voi': ['I'],
  'ai vei': ['you'],
  'a va': ['one'],
  ar: ['one', 'they'],
  vom: ['we'],
  'ați veți': ['you all'],
  'au vor': ['they'],
});

const IRREGULAR = personsOf({
  'fiu vreau': ['I'],
  'sunt pot par fac vin dau stau iau beau știu zic': ['I', 'they'],
  'am eram': ['I', 'we'],
  'ai ești fii poți vrei știi vii simți arăți erai': ['you'],
  'este e era are vrea poate pare știe vine face vede spune zice dă ia bea stă fu avea voia fusese':
    ['one'],
  'fie aibă trebuie trebuia dea stea': ['one', 'they'],
  'suntem fim avem vrem': ['we'],
  'sunteți fiți aveți vreți erați': ['you all'],
  'au vor erau': ['they'],
});

const ENDINGS: [RegExp, VerbPerson[]][] = [
  [/[âi]ndu?$/, []],
  [/(?:ez|sem)$/, ['I']],
  [/(?:ezi|ești|ai|seși)$/, ['you']],
  [/[aeiâă]ți$/, ['you all']],
  [/am$/, ['I', 'we']],
  [/[ăeiâ]m$/, ['we']],
  [/(?:au|seră)$/, ['they']],
  [/i$/, ['you', 'one']],
  [/(?:a|ește|î)$/, ['one']],
  [/[ăe]$/, ['one', 'they']],
  [/./, ['I', 'they']],
];

const OBJECTS: [RegExp, VerbPerson][] = [
  [/^mă?$/, 'I'],
  [/^te$/, 'you'],
  [/^ne$/, 'we'],
  [/^vă?$/, 'you all'],
];

/** After "aș fi" these say how somebody would feel, and not what they would have done. */
const FEELING =
  /^(?:încântat|fericit|interesat|îngrijorat|surprins|mulțumit|dezamăgit|onorat|dispus|tentat|nevoit)$/;
const NEVER_VERB = wordSet('abia așa gata bine afară aseară mâine seara ziua noaptea dimineața');

/** `isDue` says that the clause has a subject and waits for its verb. */
export function verbAt(sentence: Sentence, first: number, isDue: boolean): VerbGroup | undefined {
  const isInfinitive = /^(?:de|pentru|fără|spre) a(?:-|$)/.test(keysOf(sentence, first - 1, first));
  let at = isInfinitive && keyAt(sentence, first) === 'a' ? first + 1 : first;
  while (at < first + 5 && PARTICLE.test(keyAt(sentence, at))) at++;
  const lead = keysOf(sentence, first, at - 1);
  // "O" is also an article, and "mai" grades adjectives.
  const isAnnounced = !/^(?:nu )?(?:o|mai|o mai|nu)?$/.test(lead);
  const head = compoundAt(sentence, at) ?? simpleAt(sentence, at, isAnnounced, isDue, lead);
  if (!head) return undefined;
  let { last } = head;
  if (MODAL.test(keyAt(sentence, last).replace(/-o$/, ''))) {
    const infinitive = keyAt(sentence, last + 1);
    if (
      /[aeiî]$/.test(infinitive) &&
      (!FUNCTION_WORDS.has(infinitive) || /^(?:fi|face|spune|merge)$/.test(infinitive))
    )
      last++;
  }
  const isNegatedBe = /^nu-i$/.test(keyAt(sentence, last));
  const [main = '', ...enclitics] = isNegatedBe ? ['e'] : keyAt(sentence, last).split('-');
  const particles = [...keysOf(sentence, first, last - 1).split(/[ -]/), ...enclitics];
  const isSubjunctive = /(?:^| )(?:să|s-o)(?![^ -])/.test(lead);
  const persons = isInfinitive ? [] : head.persons;
  return { kind: 'verb', first, next: last + 1, persons, isSubjunctive, main, particles };
}

function compoundAt(sentence: Sentence, at: number) {
  const key = keyAt(sentence, at);
  const persons = /^(?:\p{L}{1,2}-){0,2}\p{L}+$/u.test(key) && AUXILIARIES.get(lastPart(key));
  if (!persons || key.startsWith('de-')) return undefined;
  let last = at + 1;
  while (FILLER.test(keyAt(sentence, last))) last++;
  const [word = ''] = keyAt(sentence, last).split('-');
  const isPerfect = /^(?:a[miu]?|ați)$/.test(lastPart(key));
  if (keyAt(sentence, last - 1) === 'fi') {
    // "Ar fi plecat" is active, and "va fi plecat" hardly ever.
    const isActive = !key.includes('v') || key.startsWith('v-');
    const isFeeling = at === last - 2 && !key.includes('-') && FEELING.test(word);
    const isWhole =
      word === 'fost' || (isActive && !isFeeling && isPastParticiple(sentence, word, true));
    return { persons, last: isWhole ? last : last - 1 };
  }
  const isInfinitive = lastPart(key) !== 'a' && /[aeiî]$/.test(word) && isVerb(sentence, word);
  const isWhole = isInfinitive || (isPerfect && isPastParticiple(sentence, word, false));
  return isWhole ? { persons, last } : undefined;
}

function isPastParticiple({ dictionary }: Sentence, word: string, mustBeKnown: boolean): boolean {
  if (!/(?:[aiuâ]t|[^o]s|[ao]rt|pt|scos|fost|fiert)$/.test(word)) return false;
  return !mustBeKnown || dictionary.isIn(word, 'verb');
}

function simpleAt(sentence: Sentence, at: number, isSure: boolean, isDue: boolean, lead: string) {
  const { dictionary } = sentence;
  const token = sentence.tokens[at];
  if (!token?.isWord || token.isName) return undefined;
  const [word = '', enclitic] = token.key.split('-');
  const irregular = IRREGULAR.get(word) ?? IRREGULAR.get(lastPart(token.key));
  if (irregular && (word !== 'fiu' || isSure)) return { persons: irregular, last: at };
  const persons = ENDINGS.find(([ending]) => ending.test(word))?.[1] ?? [];
  if (word === 'fi' && lead === 'nu') return { persons: ['you' as const], last: at };
  if (/^(?:fi|fiind|nefiind)$/.test(word)) return { persons: [], last: at };
  if (isSure) return { persons, last: at };
  if (FUNCTION_WORDS.has(word) || NEVER_VERB.has(word)) return undefined;
  if (/^(?:l|o|i|le|mă|mi|ne|te|vă|ți)$/.test(enclitic ?? '') && word.length > 1) {
    const isPlural = word.endsWith('ți');
    return { persons: persons.length === 0 || isPlural ? persons : ['you' as const], last: at };
  }
  if (enclitic || !isVerb(sentence, word)) return undefined;
  const paradigm = paradigmOf(word, dictionary);
  // "Meritați să…" and "călătoriți singur" are verbs, though they are spelt like participles.
  const following = keyAt(sentence, at + 1);
  const isState = (each?: Paradigm) => STATES.has(each?.singular.masculine ?? '');
  const opens = /^(?:[.,!?]?|și|dar)$/.test(keyAt(sentence, at - 1)) && !isDue;
  const governs = /^(?:să|un|o)$/.test(following) || isState(paradigmOf(following, dictionary));
  if (opens && governs && word.endsWith('ți') && !isState(paradigm)) return { persons, last: at };
  if (paradigm && isParticiple(paradigm, dictionary) && !isPresent(sentence, word))
    return undefined;
  const isNominal = paradigm !== undefined || dictionary.isIn(word, 'noun');
  const isPlaced = lead === 'nu' || (isDue && (lead !== 'o' || !isNominal || !/[ăe]$/.test(word)));
  const takesObject = lead === 'o' && keyAt(sentence, at + 1) === 'pe';
  return !isNominal || isPlaced || takesObject ? { persons, last: at } : undefined;
}

/** "Ascultă" and "solicit" look like participles. */
function isPresent({ dictionary }: Sentence, word: string): boolean {
  return /[ăe]$/.test(word) ? isAlsoVerb(word, dictionary) : dictionary.has(`${word}ând`);
}

function isVerb(sentence: Sentence, word: string): boolean {
  if (IRREGULAR.has(word) || sentence.dictionary.isIn(word, 'verb')) return true;
  return /^(?:ști|da|sta|lua|putea|vedea|veni)$/.test(word) || isPresent(sentence, word);
}

function lastPart(key: string): string {
  return key.slice(key.lastIndexOf('-') + 1);
}

export function isLinking({ main }: VerbGroup): boolean {
  return LINKS.has(main) || BECOMES.test(main);
}

/** The person of a verb's "mă", "te", "ne" or "vă". */
export function personalObjectOf({ particles }: VerbGroup): VerbPerson | undefined {
  return OBJECTS.find(([form]) => particles.some((each) => form.test(each)))?.[1];
}

/** Whether it holds "îl" or "o". */
export function hasObjectPronoun({ particles }: VerbGroup): boolean {
  return particles.some((each) => /^(?:l|îl|o)$/.test(each));
}
