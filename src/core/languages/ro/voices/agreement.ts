import type { Sighting } from '../../../check/proofreader';
import type { Gender, GrammaticalNumber } from '../../../gender';
import { overlaps, type Replacement } from '../../../text/span';
import type { Rewording } from '../../../translation/voiced';
import type { Party } from '../../../voices/voices';
import { isYou, numberOfParty } from '../../parties';
import { skipGrading } from '../grammar/describers';
import {
  linkingVerbAt,
  predicateOf,
  type LinkingVerb,
  type VerbPerson,
} from '../grammar/predicates';
import { keyAt, type Sentence } from '../grammar/sentence';
import { respell } from '../grammar/tokens';
import { ADVERBS, FUNCTION_WORDS } from '../grammar/words';
import { paradigmOf } from '../inflection/adjectives';

const VERBS: Record<Party, VerbPerson[]> = {
  speaker: ['I'],
  we: ['we'],
  addressee: ['you', 'you all'],
  addressees: ['you all'],
};

/** Gives the party's gender and number to the words that describe it, and to no others. */
export function agreeWithParty(
  sentence: Sentence,
  sightings: readonly Sighting<Party>[],
  party: Party,
  gender?: Gender,
): Rewording {
  const number = numberOfParty(party);
  const verbs = sentence.tokens.flatMap((_, at) =>
    VERBS[party].flatMap((person) => linkingVerbAt(sentence, at, person) ?? []),
  );
  const found = [
    ...(isYou(party) ? verbs.flatMap((verb) => renumber(sentence, verb, number, gender)) : []),
    ...sightings.flatMap(({ of, shows, flip }) => (of === party && shows !== gender ? flip : [])),
  ];
  const edits: Replacement[] = [];
  for (const edit of found) if (!edits.some((each) => overlaps(each, edit))) edits.push(edit);
  const doubts = gender === 'feminine' ? verbs.flatMap((verb) => unknownAfter(sentence, verb)) : [];
  return { edits, doubts };
}

/** The model writes "sunteți obosiți" to one person as readily as to several. */
function renumber(
  sentence: Sentence,
  verb: LinkingVerb,
  number: GrammaticalNumber,
  gender?: Gender,
) {
  const { links } = predicateOf(sentence, verb, number === 'plural' ? 'singular' : 'plural');
  return links.flatMap((link) => {
    const forms = paradigmOf(link.text.toLowerCase(), sentence.dictionary)?.[number];
    return forms && !link.doubtful ? [respell(link, forms[gender ?? link.shows])] : [];
  });
}

/** A predicate that looks masculine, and that the dictionary cannot inflect. */
function unknownAfter(sentence: Sentence, verb: LinkingVerb): string[] {
  const at = skipGrading(sentence, verb.next);
  const key = keyAt(sentence, at);
  const looksMasculine = /^\p{L}{3,}(?:[aiuâ]t|os|ent|ant|[ai]bil|iv|ic|tor|ist)$/u.test(key);
  const isKnown =
    FUNCTION_WORDS.has(key) ||
    ADVERBS.has(key) ||
    sentence.readingsOf(key).length > 0 ||
    paradigmOf(key, sentence.dictionary) !== undefined;
  return looksMasculine && !isKnown && !sentence.tokens[at]?.isName ? [key] : [];
}
