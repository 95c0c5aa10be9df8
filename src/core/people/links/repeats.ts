import { wordSet } from '../../text/word-set';
import { CONFIDENCE } from '../confidence';
import type { Reference } from '../references';
import { isNoun, type Phrase } from '../syntax/phrase';
import type { Link } from './link';

/** These pick out somebody else than the person named before. */
const CONTRASTS = wordSet(
  `another other second third fourth fifth next new former previous different last latter future
   late ex`,
);
const NO_DESCRIPTION = wordSet('same said very aforementioned first');
/** After so many sentences without a mention, a namesake no longer competes. */
const FORGOTTEN_AFTER = 6;
const MOST_REMEMBERED = 8;

/** Somebody who was called by a noun. */
interface Bearer {
  latest: Reference;
  traits: Set<string>;
  owner?: string;
  /** First met as one of several whom the words could mean. */
  uncertain: boolean;
}

/** "A teacher … the teacher". A new "a teacher" and "the other teacher" are somebody else. */
export function linkRepeats(references: readonly Reference[], grammar: readonly Link[]): Link[] {
  const descriptions = new Set(grammar.filter(describesSomebody).map(({ from }) => from));
  const bearers = new Map<string, Bearer[]>();
  const links: Link[] = [];
  for (const reference of references) {
    const { phrase } = reference;
    if (!phrase.mention || !isNoun(phrase) || phrase.determiner === 'quantifier') continue;
    const described = descriptions.has(reference);
    if (!described && (phrase.role === 'modifier' || isComparison(phrase))) continue;
    const key = `${reference.topic} ${phrase.mention.lemma.toLowerCase()} ${phrase.number}`;
    const known = bearers.get(key) ?? [];
    const own: Bearer = {
      latest: reference,
      traits: traitsOf(phrase),
      owner: ownerOf(phrase),
      uncertain: false,
    };
    const [match, rival] = described || !pointsBack(phrase) ? [] : matching(own, known);
    const contested =
      match && rival && match.latest.sentence - rival.latest.sentence < FORGOTTEN_AFTER;
    if (match && (!contested || match.uncertain)) {
      const confidence = contested ? CONFIDENCE.probable : trust(own, match, rival);
      links.push({ from: reference, to: match.latest, kind: 'repeat', confidence });
      for (const trait of match.traits) own.traits.add(trait);
      Object.assign(own, { owner: own.owner ?? match.owner, uncertain: match.uncertain });
      known.splice(known.indexOf(match), 1);
    } else own.uncertain = !!contested;
    bearers.set(key, [own, ...known.slice(0, MOST_REMEMBERED)]);
  }
  return links;
}

function describesSomebody({ kind }: Link): boolean {
  return kind === 'predicate' || kind === 'apposition';
}

function isComparison({ preposition, clause, role }: Phrase): boolean {
  const denied = role === 'object' && clause?.negated === true;
  return (
    preposition === 'like' ||
    preposition === 'as' ||
    (denied && /^(?:is|was|am|are|be)$/.test(clause.verb))
  );
}

function pointsBack({ determiner, number, modifiers }: Phrase): boolean {
  const usedAsName = determiner === 'none' && number === 'singular' && modifiers.length === 0;
  return determiner === 'definite' || determiner === 'owner' || usedAsName;
}

/** The people whom these words could mean, the latest first. */
function matching(own: Bearer, known: readonly Bearer[]): Bearer[] {
  const { phrase } = own.latest;
  const possible = known.filter(({ latest, owner }) => {
    const sharesVerb =
      latest.segment === own.latest.segment &&
      phrase.clause !== undefined &&
      latest.phrase.clause === phrase.clause;
    const bare = (each: Phrase) => each.determiner === 'none' && each.number === 'singular';
    if (sharesVerb || (bare(phrase) && !bare(latest.phrase))) return false;
    return own.owner === undefined || own.owner === owner;
  });
  const traits = [...own.traits];
  const fitting = possible.filter((other) => traits.every((trait) => other.traits.has(trait)));
  // "The first teacher" is not the other one.
  const plain = fitting.filter((other) => !other.traits.has('other'));
  if (fitting.length > 0)
    return plain.length > 0 && phrase.modifiers.includes('first') ? plain : fitting;
  if (traits.some((trait) => CONTRASTS.has(trait) || trait.includes(' '))) return [];
  return possible.filter(
    (other) => other.traits.size === 0 && own.latest.sentence - other.latest.sentence <= 1,
  );
}

function trust(own: Bearer, match: Bearer, rival: Bearer | undefined): number {
  const addsTraits = [...own.traits].some((trait) => !match.traits.has(trait));
  const distance = own.latest.sentence - match.latest.sentence;
  // "Her friend" need not be the same person's friend as before.
  const shifts = /^(?:he|she|they)$/.test(own.owner ?? '') && distance > 2;
  const loose = own.latest.phrase.number === 'plural' && distance > 2;
  if (addsTraits || shifts || loose) return CONFIDENCE.probable;
  return rival ? CONFIDENCE.customary : CONFIDENCE.unrivalled;
}

function traitsOf({ modifiers, complement }: Phrase): Set<string> {
  const traits = modifiers.filter((word) => !NO_DESCRIPTION.has(word));
  if (complement && /^(?:of|from)$/.test(complement.preposition ?? '')) {
    traits.push(`of ${complement.text.toLowerCase()}`);
  }
  return new Set(traits.map((word) => (word === 'another' || word === 'second' ? 'other' : word)));
}

function ownerOf({ owner }: Phrase): string | undefined {
  if (!owner) return undefined;
  const { pronoun, quote, text } = owner;
  if (!pronoun) return text.toLowerCase();
  if (pronoun.person !== 3)
    return `${pronoun.person} ${pronoun.number} ${quote?.speaker?.text ?? !!quote}`;
  return pronoun.gender ? { feminine: 'she', masculine: 'he' }[pronoun.gender] : 'they';
}
