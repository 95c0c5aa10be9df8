import type { Party } from '../../../voices/voices';
import { isPluralVerb } from '../grammar/agreement';
import type { Clause } from '../grammar/clauses';
import { COORDINATORS, NEGATIONS, PARTICLES } from '../grammar/closed';
import { bareNominals, withPluralMarker } from '../grammar/nominals';
import { isLinking } from '../grammar/predicates';
import type { VerbGroup } from '../grammar/verb-group';
import { beyond, isIn, postpositionOf, type Word } from '../grammar/words';
import { keySet } from '../spelling';

export type Pronoun = 'मैं' | 'हम' | 'तू' | 'तुम' | 'आप';

export interface Subject {
  pronoun: Pronoun;
  party: Party;
  /** Absent where it is left out. */
  word?: Word;
}

const PARTIES: Record<Pronoun, Party> = {
  मैं: 'speaker',
  हम: 'we',
  तू: 'addressee',
  तुम: 'addressee',
  आप: 'addressee',
};

function formsOf(table: Record<Pronoun, string>): Map<string, Pronoun> {
  const pronouns = Object.keys(table) as Pronoun[];
  return new Map(pronouns.flatMap((each) => [...keySet(table[each])].map((key) => [key, each])));
}

const NOMINATIVES = formsOf({ मैं: 'मैं मै', हम: 'हम', तू: 'तू', तुम: 'तुम', आप: 'आप' });
const OBLIQUES = formsOf({
  मैं: 'मैंने मैने मुझे मुझको',
  हम: 'हमने हमें हमे हमको',
  तू: 'तूने तुझे तुझको',
  तुम: 'तुमने तुम्हें तुम्हे तुमको',
  आप: 'आपने आपको',
});
const DOING = keySet('बदल खो पलट दे ले पा सक');
const EMBEDDING = keySet('जो जितना जितने जितनी अगर यदि जब');
/** After these, और means "more" or "else". */
const AFTER_MORE = keySet(
  'क्या कुछ नहीं भी कहाँ कितना कितनी कितने ज़्यादा अधिक किस किसी कब पास तेज़ बेहतर आगे',
);

export function pronounOf({ key, before }: Word): Pronoun | undefined {
  // The postposition में cannot open a sentence, so there it is a slip for मैं.
  if (key === 'में' && (!before || /^[।?!]$/u.test(before.key))) return 'मैं';
  return key === 'आप' && before?.key === 'अपने' ? undefined : NOMINATIVES.get(key);
}

/** "I", "we" or "you" in the form of a subject. */
export function nominativeOf(word: Word): Subject | undefined {
  const pronoun = pronounOf(word);
  if (!pronoun) return undefined;
  const last = pronoun === 'मैं' || pronoun === 'तू' ? word : withPluralMarker(word);
  const { after } = last;
  const isCompared =
    pronoun !== 'मैं' &&
    /^जैस[ाेी]$/u.test(after?.key ?? '') &&
    !/^(?:ही|भी|चाह|कह)/u.test(after?.after?.key ?? '');
  const isDenied = isIn(NEGATIONS, after) && /^(?:,|बल्कि)$/u.test(after?.after?.key ?? '');
  if (postpositionOf(last) || isCompared || isDenied) return undefined;
  const isSeveral = last !== word && pronoun !== 'हम' && !/^(?:कुछ|काम)$/u.test(after?.key ?? '');
  return { pronoun, party: isSeveral ? 'addressees' : PARTIES[pronoun], word };
}

/** The same with ने or को. */
export function obliqueOf(word: Word): Subject | undefined {
  const isMarked = /^(?:ने|को)$/u.test(postpositionOf(word)?.key ?? '');
  const pronoun = isMarked ? pronounOf(word) : OBLIQUES.get(word.key);
  return pronoun && { pronoun, party: PARTIES[pronoun] };
}

/** Whether a verb can have this subject. Writers often leave the dot off हैं and थीं. */
export function fits(pronoun: Pronoun, verb: VerbGroup): boolean {
  const { person, finite, agreeing } = verb;
  if (finite.stem === 'चाहिए') return false;
  if (finite.form === 'stem' || finite.form === 'infinitive')
    return pronoun === 'तू' || pronoun === 'तुम';
  if (pronoun === 'मैं') return person === 'मैं' || (!person && !isPluralVerb(verb));
  if (pronoun === 'तू') return person !== 'मैं' && (!isPluralVerb(verb) || verb.last.key === 'हो');
  if (person === 'मैं' || agreeing.some(({ ending }) => ending === 'ा')) return false;
  if (person === 'one')
    return finite.form === 'copula' ? pronoun !== 'तुम' : verb.last.key === 'होगी';
  return pronoun === 'आप' || !person || (person === 'तुम') === (pronoun === 'तुम');
}

/** In "तुम और राम" the verb is not the pronoun's alone. */
export function isJoint({ word, pronoun }: Subject, { words, verb }: Clause): boolean {
  if (!word || ((pronoun === 'मैं' || pronoun === 'तू') && !isPluralVerb(verb))) return false;
  const { before, after } = word;
  const leads = isIn(COORDINATORS, after) && !isIn(AFTER_MORE, after?.after);
  return leads || (!!before && isIn(COORDINATORS, before) && words.includes(before));
}

/** In "मैं अगर पार्सल आया तो…" a noun is the subject, and the pronoun's own verb comes later. */
export function isOutranked({ word }: Subject, clause: Clause): boolean {
  const { main, person, isPassive, first } = clause.verb;
  const isIntransitive = isPassive || main.kind === 'motion' || main.kind === 'impersonal';
  if (!word || person === 'मैं' || person === 'तुम' || !isIntransitive || isLinking(main))
    return false;
  if (mayTakeObject(clause.verb)) return false;
  const nouns = bareNominals(clause).filter(
    ({ start, kind }) => start > word.start && kind !== 'place',
  );
  const isEmbedded = isIn(EMBEDDING, word.after);
  const last = beyond(first, 'before', PARTICLES);
  const isThing = (noun: Word) =>
    noun.kind === 'thing' && (isEmbedded || (noun === last && main.stem !== 'चढ'));
  return nouns.some(isThing);
}

/** बदलना takes an object or none, and in "छूट दे सकते हैं" the first word is no verb. */
function mayTakeObject({ main, first, last }: VerbGroup): boolean {
  for (let word = first.after; word && word.start <= last.start; word = word.after) {
    if (word.verbs.some(({ stem }) => DOING.has(stem))) return true;
  }
  return DOING.has(main.stem);
}
