import type { Gender, GrammaticalNumber } from '../../../gender';
import type { Replacement } from '../../../text/span';
import type { Party } from '../../../voices/voices';
import { endsPhrase } from '../checker/describers';
import { predicateOf, type LinkingVerb } from '../checker/predicates';
import { keyAt, keysOf, linkAmong, pairsOf, type Link, type Sentence } from '../checker/sentence';

/** Verbs that take a word about the party without linking as "a fi" does: "m-am trezit obosit". */
function describing(object: string, joined: string, auxiliary: string, own: string): RegExp {
  const done = 'făcut|lăsat|găsit|considerat|ținut';
  return new RegExp(
    `(?:^| )(?:${object} (?:face|fac|faci|lasă|consideră|ține|găsește)|${joined}-(?:a|au|ai|ați) (?:${done})` +
      `|${joined}-${auxiliary} (?:trezit|considerat|născut|declarat|arătat|dovedit)|${own})$`,
  );
}

const FORMS: Record<Party, { verbs: RegExp; subject: RegExp; self: string }> = {
  speaker: {
    verbs: describing(
      'mă',
      'm',
      'am',
      'mă (?:consider|trezesc|declar|simți)|mă (?:pot|voi) simți|m-aș simți',
    ),
    subject:
      /^(?:eu|mă|(?:m|mi|l|le|i|n)-am|am|sunt|pot|voi|aș|fiu|prefer|vreau|îmi|\p{L}{2,}(?:ez|esc|[^r]am))$/u,
    self: 'însumi/însămi',
  },
  we: {
    verbs: describing('ne', 'ne', 'am', 'ne (?:considerăm|trezim)'),
    subject: /^(?:noi|ne-am|am|suntem|vom|\p{L}{2,}(?:ăm|em|im))$/u,
    self: 'înșine/însene',
  },
  addressee: {
    verbs: describing(
      '(?:te|vă)',
      '(?:te|v)',
      '(?:ai|ați)',
      'te consideri|vă considerați|te vei simți|vă veți simți',
    ),
    subject: /^(?:tu|(?:\p{L}+-)?(?:ai|ați)|ești|vei|poți|\p{L}{2,}(?:ezi|ești|[aei]ți))$/u,
    self: 'însuți/însăți',
  },
  addressees: {
    verbs: describing('vă', 'v', 'ați', 'vă considerați|vă veți simți'),
    subject: /^(?:\p{L}+-)?\p{L}*[aei]ți$/u,
    self: 'înșivă/însevă',
  },
};

const ALONE = { singular: pairsOf('singur/singură'), plural: pairsOf('singuri/singure') };
/** Words that stand for the subject after a linking verb: "am fost primul care…". */
const STANDING_FOR = {
  singular: pairsOf('cel/cea primul/prima ultimul/ultima singurul/singura unul/una acela/aceea'),
  plural: pairsOf(
    'cei/cele primii/primele ultimii/ultimele singurii/singurele toți/toate amândoi/amândouă',
  ),
};
const OTHER_SUBJECT =
  /^(?:el|ea|ei|ele|se|este|e|era|fie|(?:\p{L}+-)?(?:a|au)|va|vor|îl|\p{L}+-[lo])$/u;
const FILLER = /^(?:eu|tu|noi|mereu|întotdeauna|niciodată|vreodată|deloc|nici|măcar|cam|și)$/;
/** Adverbs after a verb of feeling or looking. */
const MANNER =
  /^(?:minunat|ciudat|(?:ne)?plăcut|grozav|excelent|groaznic|oribil|îngrozitor|diferit|perfect|(?:in)?co(?:mod|nfortabil)|fantastic|superb|frumos|urât|prost|penibil|aiurea|bun|rapid|repede)$/;

/** Agreement with a party that no plain linking verb carries. */
export function looseAgreement(
  sentence: Sentence,
  party: Party,
  linking: readonly LinkingVerb[],
  { gender, number }: { gender: Gender; number: GrammaticalNumber },
): Replacement[] {
  const { verbs, subject, self } = FORMS[party];
  const links = sentence.tokens.flatMap((token, at): (Link | undefined)[] => {
    const words = keysOf(sentence, at - 2, at);
    const isAlone =
      token.key.startsWith('singur') && !/^(?:un|o|unui|unei|de)$/.test(keyAt(sentence, at - 1));
    const isInfinitive = /(?:pentru|de|fără) a (?:fi|deveni|părea)$/.test(words);
    return [
      linkAmong(token, pairsOf(self)),
      isAlone && isSaidOf(subject, sentence, at) ? linkAmong(token, ALONE[number]) : undefined,
      ...(verbs.test(words)
        ? describers(sentence, { next: at + 1, takes: 'no adverb' }, number)
        : []),
      // A participle here is passive, and as likely said of an object: "pentru a fi semnat".
      ...(isInfinitive && isSaidOf(subject, sentence, at - 1)
        ? describers(sentence, { next: at + 1, takes: 'no active participle' }, number).filter(
            ({ text }) => !isPassive(text),
          )
        : []),
    ];
  });
  for (const verb of linking) {
    const at = afterFillers(sentence, verb.next);
    const following = keyAt(sentence, at + 1);
    const standsAlone = endsPhrase(sentence, at + 1) && !/^(?:mai|meu|mea)$/.test(following);
    if (standsAlone) links.push(linkAmong(sentence.tokens[at], STANDING_FOR[number]));
    links.push(...describers(sentence, verb, number));
    // "Cât de obosit sunt"
    if (/^(?:cât|atât|oricât) de$/.test(keysOf(sentence, verb.next - 4, verb.next - 3))) {
      links.push(...describers(sentence, { ...verb, next: verb.next - 2 }, number));
    }
  }
  return links.flatMap((link) => (link && link.shows !== gender ? link.flip : []));
}

function isPassive(word: string): boolean {
  return /(?:t|tă|ți|te|[^o]să?)$/.test(word);
}

function afterFillers(sentence: Sentence, from: number): number {
  let at = from;
  while (FILLER.test(keyAt(sentence, at))) at++;
  return at;
}

/** A check passes a masculine that may be right; a voice that the user set asks for its own form. */
function describers(sentence: Sentence, { next, takes }: LinkingVerb, number: GrammaticalNumber) {
  const isFeeling = takes === 'no adverb';
  const verb = {
    next: afterFillers(sentence, next),
    takes: isFeeling ? 'anything' : takes,
  } as const;
  return predicateOf(sentence, verb, number).links.filter(({ text, start, doubtful }) => {
    if (isFeeling && MANNER.test(text)) return false;
    const at = sentence.tokens.findIndex((token) => token.start === start);
    const isAdjective = /^(?:responsabil|adult|expert|sigur)$/.test(text);
    return !doubtful || (isAdjective && /^(?:pentru|de|că|[.,!?]?)$/.test(keyAt(sentence, at + 1)));
  });
}

/** Whether the nearest verb before this word is the party's. */
function isSaidOf(subject: RegExp, sentence: Sentence, at: number): boolean {
  for (let before = at - 1; before >= 0; before--) {
    const key = keyAt(sentence, before);
    if (subject.test(key)) return !/^l-/.test(key);
    if (OTHER_SUBJECT.test(key)) return false;
  }
  return false;
}
