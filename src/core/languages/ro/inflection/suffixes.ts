import type { Gender } from '../../../gender';
import type { Word } from './decline';

/** How the nouns with one ending form their plural and their other gender. */
export interface Suffix extends Record<Gender, Word> {
  /** From 0 to 1: how safely the ending tells the other gender's form. */
  confidence: number;
}

function suffix(endings: string, confidence: number): Suffix {
  const [singular = '', plural = '', feminine = '', femininePlural = ''] = endings.split(' ');
  return {
    masculine: { singular, plural },
    feminine: { singular: feminine, plural: femininePlural },
    confidence,
  };
}

/** Of two suffixes that share an ending, the more usual comes first. */
export const SUFFIXES: readonly Suffix[] = [
  suffix('tor tori toare toare', 0.95),
  suffix('sor sori soare soare', 0.7),
  suffix('zor zori zoare zoare', 0.7),
  suffix('ist iști istă iste', 0.95),
  suffix('ant anți antă ante', 0.95),
  suffix('ent enți entă ente', 0.95),
  suffix('log logi logă loge', 0.8),
  suffix('graf grafi grafă grafe', 0.8),
  suffix('ian ieni iană iene', 0.85),
  suffix('ean eni eancă ence', 0.8),
  suffix('ean eni eană ene', 0.5),
  suffix('ez ezi eză eze', 0.8),
  suffix('ez ezi ezoaică ezoaice', 0.7),
  suffix('ier ieri ieră iere', 0.85),
  suffix('er eri eră ere', 0.7),
  suffix('ar ari ară are', 0.65),
  suffix('ar ari ăreasă ărese', 0.6),
  suffix('ar ari ăriță ărițe', 0.6),
  suffix('at ați ată ate', 0.85),
  suffix('it iți ită ite', 0.85),
  suffix('ut uți ută ute', 0.85),
  suffix('iv ivi ivă ive', 0.85),
  suffix('aș ași așă așe', 0.7),
  suffix('nic nici nică nice', 0.7),
  suffix('ios ioși ioasă ioase', 0.7),
  suffix('os oși oasă oase', 0.7),
  suffix('giu gii gioaică gioaice', 0.7),
  suffix('tru tri tră tre', 0.6),
  suffix('an ani ană ane', 0.6),
  suffix('an ani ancă ance', 0.55),
  suffix('st ști stă ste', 0.6),
  suffix('t ți tă te', 0.45),
  suffix('d zi dă de', 0.45),
  suffix('s și să se', 0.4),
  ...[...'bcfghjklmnprșțvz'].map((end) => suffix(`${end} ${end}i ${end}ă ${end}e`, 0.4)),
];

export function withStem(stem: string, ending: Word): Word {
  return { singular: stem + ending.singular, plural: stem + ending.plural };
}

/** Endings that the suffixes leave out or get wrong, tried first. */
const PLURALS: Record<Gender, [RegExp, string][]> = {
  masculine: [
    [/^om$/, 'oameni'],
    [/(?<=\p{Lu})$/u, '-i'],
    [/stru$/, 'ștri'],
    [/iat$/, 'iați'],
    [/te$/, 'ți'],
    [/x$/, 'cși'],
    [/[ueăi]$/, 'i'],
  ],
  feminine: [
    [/oare$/, 'oare'],
    [/(?<=[aeou])ie$/, 'i'],
    [/tate$/, 'tăți'],
    [/e$/, 'i'],
    [/eață$/, 'ețe'],
    [/easă$/, 'ese'],
    [/ea$/, 'ele'],
  ],
};

/** The likeliest plural of one word. */
export function guessPlural(singular: string, gender: Gender): string {
  const rule = PLURALS[gender].find(([ending]) => ending.test(singular));
  if (rule) return singular.replace(...rule);
  const ending = SUFFIXES.find((each) => singular.endsWith(each[gender].singular))?.[gender];
  if (ending) return singular.slice(0, -ending.singular.length) + ending.plural;
  return gender === 'feminine' ? singular.replace(/[ăa]$/, 'e') : `${singular}i`;
}
