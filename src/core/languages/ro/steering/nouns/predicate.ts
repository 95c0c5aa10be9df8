import { ADVERB_PHRASES, DEGREE_WORDS } from '../../grammar/words';

const BE = `este|e|era|erau|sunt|ești|eram|erai|suntem|sunteți|fi|fiu|fii|fie|fiind|fost|par|pare|părea
  |părut|devin[eăi]?|deveni|devenit|rămâne?|rămas`;
const AS = 'ca|drept|numită?|ale(?:s|asă)|(?:calitate|funcția|postul|post|meseria|rolul) de';
const ADVERB = [...DEGREE_WORDS, ...ADVERB_PHRASES, 'și', 'nu', 'recent', 'imediat']
  .join('|')
  .replaceAll('_', ' ');
const ADJECTIVE = 'bună?|fostă?|mare|tânără?|excelentă?';

const INTRODUCES_ROLE = new RegExp(
  `(?<!\\p{L})(?:${BE.replace(/\n\s*/, '')}|${AS})(?: (?:${ADVERB}))*(?: un| o)?(?: (?:${ADJECTIVE}))? $`,
  'iu',
);

/** Whether a noun at this offset says what somebody is: "ea este medic", "lucrează ca medic". */
export function isPredicate(text: string, offset: number): boolean {
  return INTRODUCES_ROLE.test(text.slice(0, offset));
}
