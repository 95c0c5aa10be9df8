import { GENDERS, type Gender } from '../../src/core/gender';
import { withoutCedillas } from '../corpora/words';

export type Words = readonly string[];

/** Lower-case words with comma-below letters. A word after a hyphen keeps it: "văzut", "-o". */
export function wordsOf(text: string): Words {
  const plain = withoutCedillas(text.normalize('NFC').toLowerCase());
  return plain.match(/(?:(?<=\p{L})-)?\p{L}+/gu) ?? [];
}

/** Words given as "feminine/masculine", looked up by either form. */
function byGender(pairs: string): ReadonlyMap<string, Gender> {
  return new Map(
    pairs.split(/\s+/).flatMap((pair) => {
      const forms = pair.split('/');
      return GENDERS.map((gender) => [forms[gender === 'feminine' ? 0 : 1] ?? '', gender] as const);
    }),
  );
}

export const BEFORE_NOUN = byGender(`o/un unei/unui nicio/niciun această/acest acestei/acestui
  aceste/acești acea/acel acelei/acelui acele/acei cele/cei două/doi doua/doilea ambele/ambii
  amândouă/amândoi toate/toți multe/mulți altă/alt altei/altui alte/alți prima/primul`);

export const AFTER_NOUN = byGender(`mea/meu mele/mei ta/tău tale/tăi sa/său sale/săi noastră/nostru
  noastre/noștri voastră/vostru voastre/voștri asta/ăsta aceea/acela`);

const OTHER_FUNCTION_WORDS = new Set('îl l -l al cel celui cărui căruia unul unuia'.split(' '));

/** True of articles, clitics and the like, which a good translation may well leave out. */
export function hasFunctionWord(masculine: Words): boolean {
  return masculine.some(
    (word) => BEFORE_NOUN.has(word) || AFTER_NOUN.has(word) || OTHER_FUNCTION_WORDS.has(word),
  );
}

const BEFORE_CLITIC = new Set(['să', 'nu', 'care', 'a']);

/** Singular direct-object clitics. An "o" counts only where it cannot be the article. */
export function countClitics(words: Words, gender: Gender): number {
  return words.filter((word, index) => {
    const before = words[index - 1] ?? '';
    if (gender === 'masculine') return ['îl', 'l', '-l'].includes(word);
    return word === '-o' ? !before.endsWith('ntr') : word === 'o' && BEFORE_CLITIC.has(before);
  }).length;
}

const COPULAS = new Set(
  `e este ești sunt suntem sunteți era erai eram erați erau fost fi fie fiu fiți fusese fusesem
  pare părea`.split(/\s+/),
);
const ADVERBS = new Set(
  `foarte prea atât de destul mai deja încă acum doar bine complet deloc mereu întotdeauna
  vreodată niciodată`.split(/\s+/),
);

/** Where the word after each "to be" stands, adverbs aside. */
export function predicatePlaces(words: Words): number[] {
  return words.flatMap((word, index) => {
    if (!COPULAS.has(word)) return [];
    let place = index + 1;
    while (ADVERBS.has(words[place] ?? '')) place++;
    return [place];
  });
}

const NOT_ADJECTIVES = new Set(['poate', 'toate', 'înainte', 'decât', 'cât', 'jos']);

/** For the regular endings of participles and adjectives only. */
export function genderByEnding(word: string): Gender | undefined {
  if (NOT_ADJECTIVES.has(word)) return undefined;
  if (/([aiuâ]t|[in]s|oas|nt|iv)[ăe]$|toare$/.test(word)) return 'feminine';
  if (/([aiuâ]t|[ino]s|nt|iv|tor)$|([aiuân]ț|[ino]ș|iv|tor)i$/.test(word)) return 'masculine';
  return undefined;
}
