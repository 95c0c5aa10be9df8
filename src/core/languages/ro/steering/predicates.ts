import { findAll, type Word } from '../../../translation/words';
import { readAdjective } from '../inflection/common-adjectives';

const ADVERBS =
  `(?:atât|destul|extrem|deosebit|la fel|așa|incredibil|suficient|cât) de|din nou|un pic
|în (?:cele din urmă|sfârșit|continuare|totalitate)|cu adevărat|de (?:asemenea|fapt|obicei)|foarte|prea
|mai|deja|încă|cam|chiar|mereu|întotdeauna|niciodată|vreodată|acum|totuși|puțin|complet|total|absolut
|profund|pe deplin|doar|și|tot|bine|grav|recent|imediat|probabil|deseori|adesea|mult|oarecum|plăcut
|extrem|pur și simplu|apoi|nu|ieri|azi|astăzi`.replaceAll('\n', '');

const NEXT_WORD = new RegExp(`^(?: (?:${ADVERBS})(?= \\p{L}))* (\\p{L}+)(?![\\p{L}-])`, 'u');
const CONJUNCTION = /^(?:,? (?:și|dar|sau|însă)|,)(?= )/;

/** The word that completes the linking verb ending at this offset, and adjectives joined to it. */
export function complementsAfter(text: string, offset: number): Word[] {
  const words: Word[] = [];
  for (let at = offset; ;) {
    const [all, word] = NEXT_WORD.exec(text.slice(at)) ?? [];
    if (!all || !word || (words.length > 0 && !readAdjective(word))) return words;
    at += all.length;
    words.push({ start: at - word.length, end: at, text: word });
    const conjunction = readAdjective(word) && CONJUNCTION.exec(text.slice(at))?.[0];
    if (!conjunction) return words;
    at += conjunction.length;
  }
}

function verbs(forms: string): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${forms.replace(/\s*\n\s*/g, '')})(?![\\p{L}-])`, 'giu');
}

const BECAME = '(?: mai)? (?:fost|devenit|rămas|părut)';

/** The verbs that link each participant to a word that describes them. */
const LINKING_VERBS = {
  I: verbs(`sunt|eram|fiu|devin|rămân|par|mă simt|mă simțeam|m-am simțit|am${BECAME}
    |(?:voi|aș|pot) (?:fi|deveni|rămâne)(?: fost)?`),
  we: verbs(`suntem|eram|fim|devenim|rămânem|ne simțim|ne simțeam|ne-am simțit|am${BECAME}
    |(?:vom|am|putem) (?:fi|deveni|rămâne)(?: fost)?`),
  you: verbs(`ești|erai|fii|devii|rămâi|pari|arăți|te simți|te-ai simțit|sunteți|erați|fiți
    |deveniți|rămâneți|păreți|arătați|vă simțiți|v-ați simțit|(?:ai|ați)${BECAME}
    |(?:vei|veți|ai|ați|poți|puteți) (?:fi|deveni|rămâne)(?: fost)?`),
};

export type Participant = keyof typeof LINKING_VERBS;

export function linkingVerbsOf(participant: Participant, text: string): Word[] {
  return findAll(text, LINKING_VERBS[participant]);
}

const THIRD_PERSON = `este|e|era|erau|sunt|pare|par|părea|fiind|fie|devine|devin|rămâne|rămân
  |(?:a|au)${BECAME}|(?:va|vor|ar|poate|pot) (?:fi|deveni|rămâne)(?: fost)?`.replace(/\n\s*/g, '');

/** The end of a linking verb that comes straight after its subject. */
export function linkingVerbAfter(text: string, offset: number): number | undefined {
  const verb = new RegExp(`^(?: nu)? (?:${THIRD_PERSON})(?= )`, 'u').exec(text.slice(offset))?.[0];
  return verb === undefined ? undefined : offset + verb.length;
}

const INTRODUCES_ROLE = new RegExp(
  `(?<!\\p{L})(?:${THIRD_PERSON}|ești|eram|erai|suntem|sunteți|fi|fiu|fii|fost|devenit|devină?|deveni
  |ca|drept|numită?|ale(?:s|asă)|(?:calitate|funcția|postul|post|meseria|rolul) de)
  (?: (?:${ADVERBS}))*(?: (?:un|o))?(?: (?:bună?|fostă?|mare|tânără?|excelentă?))? $`.replace(
    /\n\s*/g,
    '',
  ),
  'iu',
);

/** Whether a noun at this offset says what somebody is: "ea este medic", "lucrează ca medic". */
export function isPredicate(text: string, offset: number): boolean {
  return INTRODUCES_ROLE.test(text.slice(0, offset));
}
