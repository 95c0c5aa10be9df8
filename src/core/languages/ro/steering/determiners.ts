import type { Gender } from '../../../gender';
import type { NounFeatures } from '../inflection/noun';

interface Determiner extends Record<Gender, string> {
  number: NounFeatures['number'];
  oblique: boolean;
}

function determiners(number: Determiner['number'], oblique: boolean, pairs: string): Determiner[] {
  return pairs.split(/\s+/).map((pair) => {
    const [masculine = '', feminine = ''] = pair.split('/');
    return { masculine, feminine, number, oblique };
  });
}

/** Words that stand before a noun and agree with it, adjectives with their article among them. */
const BEFORE = [
  ...determiners(
    'singular',
    false,
    `un/o acest/această acel/acea alt/altă niciun/nicio vreun/vreo același/aceeași
    celălalt/cealaltă primul/prima ultimul/ultima noul/noua nou/nouă fostul/fosta fost/fostă
    tânărul/tânăra tânăr/tânără bătrânul/bătrâna singurul/singura viitorul/viitoarea bun/bună
    actualul/actuala propriul/propria celebrul/celebra micul/mica marele/marea stimate/stimată`,
  ),
  ...determiners(
    'singular',
    true,
    `unui/unei acestui/acestei acelui/acelei altui/altei niciunui/niciunei fiecărui/fiecărei
    oricărui/oricărei aceluiași/aceleiași celuilalt/celeilalte primului/primei noului/noii
    fostului/fostei tânărului/tinerei`,
  ),
  ...determiners(
    'plural',
    false,
    `doi/două acești/aceste acei/acele alți/alte toți/toate mulți/multe câțiva/câteva unii/unele
    cei/cele ambii/ambele amândoi/amândouă ceilalți/celelalte aceiași/aceleași câți/câte
    puțini/puține primii/primele noii/noile foștii/fostele tinerii/tinerele stimați/stimate
    doisprezece/douăsprezece noștri/noastre`,
  ),
];

const POSSESSIVES = [
  ...determiners('singular', false, 'meu/mea tău/ta său/sa nostru/noastră vostru/voastră'),
  ...determiners('singular', true, 'meu/mele tău/tale său/sale nostru/noastre vostru/voastre'),
  ...determiners('plural', false, 'mei/mele tăi/tale săi/sale noștri/noastre voștri/voastre'),
];

/** The determiner's form for a noun of this gender, or nothing if the word is no determiner. */
export function agreeDeterminer(
  word: string,
  gender: Gender,
  features: NounFeatures,
): string | undefined {
  const fits = (each: Determiner) => each.number === features.number && names(each, word);
  return (BEFORE.find(fits) ?? POSSESSIVES.find(fits))?.[gender];
}

export function agreePossessive(
  word: string,
  gender: Gender,
  { number, case: nounCase }: NounFeatures,
): string | undefined {
  const oblique = number === 'singular' && nounCase === 'oblique';
  const row = POSSESSIVES.findIndex((each) => each.number === number && names(each, word));
  const { masculine } = POSSESSIVES[row] ?? {};
  return POSSESSIVES.find((each) => each.masculine === masculine && each.oblique === oblique)?.[
    gender
  ];
}

/** The case that a word before a singular noun gives it, if it gives any. */
export function caseAfter(word: string): 'direct' | 'oblique' | undefined {
  const found = BEFORE.find((each) => each.number === 'singular' && names(each, word));
  return found && (found.oblique ? 'oblique' : 'direct');
}

export function areDeterminerTwins(a: string, b: string): boolean {
  return [...BEFORE, ...POSSESSIVES].some((each) => names(each, a) && names(each, b));
}

function names({ masculine, feminine }: Determiner, word: string): boolean {
  return word === masculine || word === feminine;
}
