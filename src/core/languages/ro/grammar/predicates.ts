import type { GrammaticalNumber } from '../../../gender';
import { afterConjunction, describerAt, endsPhrase, skipGrading } from './describers';
import { adjectivalArticles } from '../inflection/agreeing-words';
import {
  isTitleForEither,
  keyAt,
  keysOf,
  linkAmong,
  linkOf,
  type Link,
  type Sentence,
} from './sentence';

/** Who a verb's form can speak of. "They" covers every plural third person. */
export type VerbPerson = 'I' | 'you' | 'one' | 'we' | 'you all' | 'they';

export interface LinkingVerb {
  /** The first token after it. */
  next: number;
  /** After "ar fi" a participle may be active, and after "se simte" an adjective an adverb. */
  takes: 'anything' | 'no active participle' | 'no adverb';
}

/** What a linking verb says of its subject. */
export interface Predicate {
  links: Link[];
  /** Where a noun that names the subject would start: "ea este [sora mea]". */
  nounAt: number;
}

const LONGEST_VERB = 6;
const MOST_ADJECTIVES = 4;

function pattern(
  simple: string,
  perfect: string,
  modal: string,
  subjunctive: string,
  feels: string,
) {
  const forms = [
    simple,
    `(?:${perfect})(?: mai)? (?:fost|devenit|rămas|părut|putut fi)`,
    `(?:${modal})(?: mai| putea)? (?:fi fost|fi|deveni|rămâne|părea)`,
    subjunctive,
    feels,
  ];
  return new RegExp(`^(?:nu )?(?:mai )?(?:n-)?(?:${forms.join('|')})(?= |$)`);
}

/** A third person's "să fie" has the same subject only after these. */
const MUST_BE = `(?:o|trebuie|trebuia|(?:ar|va|vor) trebui|a trebuit|poate|pot|pare|par|urmează) să (?:nu )?(?:fie|devină|rămână)`;

const VERBS: Record<VerbPerson, RegExp> = {
  I: pattern(
    'sunt|eram|devin|rămân|par|păream',
    'am',
    'voi|aș|pot',
    'să (?:nu )?fiu',
    'mă simt|mă simțeam|m-am simțit',
  ),
  you: pattern(
    'ești|erai|devii|rămâi|pari|păreai',
    'ai',
    'vei|ai|poți',
    '(?:să (?:nu )?|^)fii',
    'te simți|te simțeai|te-ai simțit|arăți',
  ),
  one: pattern(
    'este|e|era|pare|părea|devine|devenea|rămâne|fusese|fu',
    'a',
    'va|ar|poate|putea',
    MUST_BE,
    'se simte|se simțea|s-a simțit',
  ),
  we: pattern(
    'suntem|eram|devenim|rămânem|părem',
    'am',
    'vom|am|putem',
    'să (?:nu )?fim',
    'ne simțim|ne simțeam|ne-am simțit',
  ),
  'you all': pattern(
    'sunteți|erați|deveniți|rămâneți|păreți',
    'ați',
    'veți|ați|puteți',
    'fiți',
    'vă simțiți|v-ați simțit|arătați',
  ),
  they: pattern(
    'sunt|erau|par|păreau|devin|deveneau|rămân|fuseseră',
    'au',
    'vor|ar|pot|puteau',
    MUST_BE,
    'se simt|se simțeau|s-au simțit',
  ),
};

export function linkingVerbAt(
  sentence: Sentence,
  at: number,
  person: VerbPerson,
): LinkingVerb | undefined {
  const verb = VERBS[person].exec(keysOf(sentence, at, at + LONGEST_VERB))?.[0];
  if (!verb) return undefined;
  const next = at + verb.split(' ').length;
  if (/sim[tț]|ar[ăa][tț]/.test(verb)) return { next, takes: 'no adverb' };
  const isConditional = /(?:^|[ -])(?:aș|ai|ar|am|ați)(?: mai)? fi$/.test(verb);
  return { next, takes: isConditional ? 'no active participle' : 'anything' };
}

/** Adjectives of feeling that are adverbs after "se simte" and "arată". */
const MANNER = /^(?:minunat|ciudat|neplăcut|plăcut|grozav|excelent)$/;

export function predicateOf(
  sentence: Sentence,
  verb: LinkingVerb,
  number: GrammaticalNumber,
): Predicate {
  const links: Link[] = [];
  const article = linkAmong(
    sentence.tokens[verb.next],
    adjectivalArticles({ number, isOblique: false }),
  );
  if (article)
    return { links: superlative(sentence, article, verb.next + 1, number), nounAt: verb.next };
  let at: number | undefined = verb.next;
  while (at !== undefined && links.length < MOST_ADJECTIVES) {
    const describer = describerAt(sentence, at);
    if (!describer) break;
    const key = keyAt(sentence, describer.at);
    const forms = describer.paradigm[number];
    const isMasculine = key === describer.paradigm.singular.masculine;
    const following = keyAt(sentence, describer.at + 1);
    const isComplete = endsPhrase(sentence, describer.at + 1);
    if (links.length > 0 && !isComplete && !describer.isParticiple) break;
    const isGraded = /^(?:mai|foarte|prea|de)$/.test(keyAt(sentence, describer.at - 1));
    const mayBeActive =
      verb.takes === 'no active participle' && describer.isParticiple && !isGraded;
    if (isMasculine && mayBeActive) break;
    if (verb.takes === 'no adverb' && (describer.mayBeAdverb || MANNER.test(key))) break;
    // Before another word it may be an adverb, or describe that word: "este sigur acolo".
    const mayLean = describer.mayBeAdverb && /^(?:acasă|aici|acolo|un|o|cel|cea)$/.test(following);
    const isOffice = following === 'al' || isTitleForEither(sentence, key);
    const doubtful =
      mayLean ||
      isOffice ||
      (!isComplete &&
        !describer.isParticiple &&
        (number === 'singular' || sentence.readingsOf(following).length > 0));
    const link = linkOf(sentence.tokens[describer.at], forms, doubtful);
    if (!link) break;
    links.push(link);
    at = afterConjunction(sentence, describer.at + 1);
  }
  return { links, nounAt: skipGrading(sentence, verb.next) };
}

/** "Ea este cea mai înaltă". Before a noun the words are the noun's: "este cel mai bun medic". */
function superlative(
  sentence: Sentence,
  article: Link,
  at: number,
  number: GrammaticalNumber,
): Link[] {
  if (keyAt(sentence, at) === 'care') return [{ ...article, doubtful: true }];
  const describer = describerAt(sentence, at);
  if (!describer || keyAt(sentence, at) === 'puțin' || !endsPhrase(sentence, describer.at + 1))
    return [];
  const link = linkOf(sentence.tokens[describer.at], describer.paradigm[number]);
  return link ? [article, link] : [];
}
