import type { Gender, GrammaticalNumber } from '../../../gender';
import { wordSet } from '../../../text/word-set';
import type { Paradigm } from './adjectives';
import { decline } from './decline';

type Pairs = Record<Gender, string>[];

/** What a word must agree with. */
export interface Controller {
  number: GrammaticalNumber;
  isOblique: boolean;
}

/** Reads "un/o acest/această" as pairs of forms. */
export function pairsOf(table: string): Record<Gender, string>[] {
  return table
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [masculine = '', feminine = ''] = pair.split('/');
      return { masculine, feminine };
    });
}

export function formsOf(key: string, pairs: readonly Record<Gender, string>[]) {
  return pairs.find(({ masculine, feminine }) => key === masculine || key === feminine);
}

/** Words that agree, in the direct singular and plural and then in the oblique. */
function declension(singular: string, plural: string, oblique = '', obliquePlural = '') {
  const direct = { singular: pairsOf(singular), plural: pairsOf(plural) };
  const others = { singular: pairsOf(oblique), plural: pairsOf(obliquePlural) };
  return ({ number, isOblique }: Controller): Pairs => (isOblique ? others : direct)[number];
}

/** Words after which the noun has no article. Some have one form, and only mark the phrase. */
export const determiners = declension(
  `un/o acest/această acel/acea alt/altă niciun/nicio vreun/vreo același/aceeași celălalt/cealaltă
  cel/cea fiecare/fiecare orice/orice primul/prima ultimul/ultima propriul/propria marele/marea
  fostul/fosta noul/noua actualul/actuala singurul/singura celebrul/celebra dragul/draga
  următorul/următoarea stimate/stimată`,
  `doi/două acești/aceste acei/acele alți/alte mulți/multe câțiva/câteva unii/unele cei/cele
  ambii/ambele ceilalți/celelalte aceiași/aceleași câți/câte puțini/puține atâția/atâtea niște/niște
  doisprezece/douăsprezece primii/primele ultimii/ultimele propriii/propriile marii/marile
  foștii/fostele noii/noile actualii/actualele singurii/singurele stimați/stimate următorii/următoarele`,
  `unui/unei acestui/acestei acelui/acelei altui/altei niciunui/niciunei vreunui/vreunei celui/celei
  fiecărui/fiecărei oricărui/oricărei aceluiași/aceleiași celuilalt/celeilalte primului/primei
  ultimului/ultimei propriului/propriei marelui/marii fostului/fostei alt/alte
  noului/noii actualului/actualei singurului/singurei`,
  `unor/unor acestor/acestor acelor/acelor altor/altor celor/celor multor/multor câtorva/câtorva
  celorlalți/celorlalte ambilor/ambelor primilor/primelor foștilor/fostelor doi/două alți/alte`,
);

/** Words before a noun that keeps its article. */
export const quantifiers = declension('însuși/însăși', 'toți/toate amândoi/amândouă înșiși/înseși');

export const SELF = { singular: pairsOf('însuși/însăși'), plural: pairsOf('înșiși/înseși') };

export const possessives = declension(
  'meu/mea tău/ta său/sa nostru/noastră vostru/voastră',
  'mei/mele tăi/tale săi/sale noștri/noastre voștri/voastre',
  'meu/mele tău/tale său/sale nostru/noastre vostru/voastre',
  'mei/mele tăi/tale săi/sale noștri/noastre voștri/voastre',
);

/** Demonstratives and "însuși", which follow a noun with its article. */
export const pointers = declension(
  'acesta/aceasta acela/aceea ăsta/asta ăla/aia însuși/însăși',
  'aceștia/acestea aceia/acelea ăștia/astea ăia/alea înșiși/înseși',
  'acestuia/acesteia aceluia/aceleia ăstuia/ăsteia ăluia/ăleia',
  '',
);

export const adjectivalArticles = declension('cel/cea', 'cei/cele', 'celui/celei', 'celor/celor');

export const possessiveArticles = declension(
  'al/a de-al/de-a',
  'ai/ale de-ai/de-ale',
  'al/a',
  'ai/ale',
);

/** They follow "al" or "a". */
export const ORDINALS = pairsOf(`doilea/doua treilea/treia patrulea/patra cincilea/cincea
  șaselea/șasea șaptelea/șaptea optulea/opta nouălea/noua zecelea/zecea`);

export const CONTROLLERS: Controller[] = [false, true].flatMap((isOblique) =>
  (['singular', 'plural'] as const).map((number) => ({ number, isOblique })),
);

/** Every article, pronoun and title that has a form for each gender. */
export const CLOSED_WORDS = [
  ...[determiners, quantifiers, possessives, pointers]
    .concat(adjectivalArticles, possessiveArticles)
    .flatMap((declension) => CONTROLLERS.flatMap(declension)),
  ...ORDINALS,
  ...pairsOf(`el/ea ei/ele lui/ei unul/una niciunul/niciuna altul/alta căruia/căreia cărui/cărei
    însumi/însămi însuți/însăți toții/toatele domnul/doamna domnului/doamnei domnule/doamnă`),
];

const POSSESSIVES = new Set([
  ...CONTROLLERS.flatMap(possessives).flatMap(({ masculine, feminine }) => [masculine, feminine]),
  ...wordSet('lui ei lor'),
]);

export function isPossessive(key: string): boolean {
  return POSSESSIVES.has(key);
}

/** A feminine's oblique singular is its plural: "unei profesoare bune". */
export function adjectiveForms(paradigm: Paradigm, { number, isOblique }: Controller) {
  const { masculine } = paradigm[number];
  return { masculine, feminine: paradigm[isOblique ? 'plural' : number].feminine };
}

export function articledForms({ singular, plural }: Paradigm, { number, isOblique }: Controller) {
  const form = (gender: Gender) =>
    decline({ singular: singular[gender], plural: plural[gender] }, gender, {
      number,
      definite: true,
      case: isOblique ? 'oblique' : 'direct',
    });
  return { masculine: form('masculine'), feminine: form('feminine') };
}
