import { CONFIDENCE } from '../confidence';
import { agreeInNumber, chainOf, endOfComplements, isName, isNoun } from '../syntax/phrase';
import { isParticipant, isPerson, type Phrase, type Syntax } from '../syntax/phrase';
import { isVerb } from '../syntax/verb-groups';
import { TWO_OBJECT_VERBS } from '../syntax/words';
import type { LocalLink } from './link';
import { phraseAfter, roleList } from './role-lists';

const SEPARATOR = /^(?:[,(—–]|--?)(?:now|then|also|later|once|still|formerly)?$/;
const NAMING = /^,?(?:named|called)$/;
const CLOSER = /^(?:[,.;:!?()—–"”]|--?|who|whose|that)$/;

/** "Teacher Maria Pop", "my sister, a doctor,", "a doctor named Maria". */
export function linkAppositions(syntax: Syntax): LocalLink[] {
  const close = syntax.people.flatMap((phrase) => linkPrefix(phrase, syntax));
  return [...close, ...syntax.phrases.flatMap((phrase) => linkAside(phrase, syntax))];
}

function link(from: Phrase, to: Phrase, confidence: number): LocalLink {
  return { from, to, kind: 'apposition', confidence };
}

function linkPrefix(phrase: Phrase, syntax: Syntax): LocalLink[] {
  const { prefix, mention } = phrase;
  const { tokens } = syntax;
  if (!prefix || !agreeInNumber(prefix, phrase)) return [];
  if (isNoun(phrase)) {
    const joined = /^[-‐‑–/]$/.test(tokens[prefix.lastToken + 1]?.normal ?? '');
    // "Singer-songwriter" is one person, and "parent-teacher" or "doctor-patient" are two.
    const occupations = [prefix, phrase].every((each) => each.mention?.category === 'occupation');
    return joined && occupations ? [link(prefix, phrase, CONFIDENCE.customary)] : [];
  }
  const after = tokens[phrase.lastToken + 1];
  // "I told the teacher Maria was late"
  const twoObjects = TWO_OBJECT_VERBS.has(tokens[phrase.firstToken - 1]?.normal ?? '');
  if (
    twoObjects &&
    prefix.determiner !== 'none' &&
    (mention?.possessive || (after && isVerb(after)))
  )
    return [];
  const roles = [prefix, ...rolesBefore(prefix, syntax)];
  return roles.map((role) => link(role, phrase, CONFIDENCE.grammatical));
}

/** "Singer" in "singer and writer Maria Pop". */
function rolesBefore(prefix: Phrase, { tokens, endingAt }: Syntax): Phrase[] {
  if (prefix.determiner !== 'none' || tokens[prefix.firstToken - 1]?.normal !== 'and') return [];
  const role = endingAt.get(prefix.firstToken - 2);
  const fits =
    role && isNoun(role) && role.number === 'singular' && role.mention?.category !== 'family';
  // "Smith and teammate Ann Lee"
  const mayBeName =
    fits &&
    /^\p{Lu}/u.test(role.text) &&
    /^\p{Ll}/u.test(prefix.text) &&
    role.determiner === 'none';
  return fits && !mayBeName && role.determiner !== 'indefinite' ? [role] : [];
}

function linkAside(before: Phrase, syntax: Syntax): LocalLink[] {
  const next = phraseAfter(syntax, before.lastToken);
  if (!next || !(next.phrase.mention || next.phrase.members) || next.phrase.pronoun) return [];
  const { phrase: aside, between } = next;
  const people = chainOf(before)
    .filter(isPerson)
    .filter((each) => each.kind !== 'somebody');
  if (NAMING.test(between)) {
    const namesNoun = isName(aside) && isNoun(before) && before.determiner === 'indefinite';
    // "A doctor called Maria" may be a whole sentence.
    const inner = between !== 'called' || before.role !== 'subject';
    return namesNoun && inner ? [link(before, aside, CONFIDENCE.grammatical)] : [];
  }
  if (!SEPARATOR.test(between) || aside.role === 'subject') return [];
  const anchors = people.filter((each) => describes(aside, each));
  const [anchor] = anchors;
  if (!anchor) return [];
  const roles = isName(aside)
    ? [aside]
    : roleList(
        syntax,
        aside,
        ({ determiner, prefix, mention }) =>
          determiner === 'none' && !prefix && mention?.kind !== 'name',
      );
  const last = roles.at(-1) ?? aside;
  if (!isClosed(last, syntax) || isInList(anchor, aside, last, syntax)) return [];
  // A name at the end of a spoken sentence may be that of the listener.
  const mayAddress = isName(aside) && aside.quote !== undefined && anchor.role !== 'subject';
  const doubtful = anchors.length > 1 || mayAddress;
  const confidence = doubtful ? CONFIDENCE.probable : CONFIDENCE.unrivalled;
  return roles
    .filter((role) => isPerson(role) && agreeInNumber(role, anchor))
    .map((role) => link(role, anchor, confidence));
}

/** Two names, or two nouns of one kind, are a list and no apposition. */
function describes(aside: Phrase, anchor: Phrase): boolean {
  if (!agreeInNumber(aside, anchor)) return false;
  if (anchor.determiner === 'quantifier' || aside.determiner === 'quantifier') return false;
  if (isName(aside) || aside.members) return isNoun(anchor) && !aside.prefix;
  if (isParticipant(anchor)) return aside.determiner !== 'none';
  if (!isNoun(anchor)) return true;
  const known = anchor.determiner === 'definite' || anchor.determiner === 'owner';
  return known && aside.determiner === 'indefinite' && !aside.modifiers.includes('another');
}

function isClosed(phrase: Phrase, { tokens }: Syntax): boolean {
  const after = tokens[phrase.lastToken + 1];
  if (after?.sentence !== phrase.sentence || CLOSER.test(after.normal)) return true;
  return after.pos === 'ADP' || after.normal === 'to' || (after.pos === 'VERB' && isNoun(phrase));
}

/** "Maria, a doctor, and a nurse" may be three people; "Maria, a doctor, and Ann, a nurse" are two. */
function isInList(anchor: Phrase, aside: Phrase, last: Phrase, syntax: Syntax): boolean {
  const next = phraseAfter(syntax, endOfComplements(last));
  if (!next || !isPerson(next.phrase) || next.phrase.role === 'subject' || next.phrase.pronoun)
    return false;
  if (!/^(?:,|,?(?:and|or))$/.test(next.between)) return false;
  if (isName(anchor) === isName(aside) || isName(next.phrase) !== isName(anchor)) return true;
  const fourth = phraseAfter(syntax, endOfComplements(next.phrase));
  return fourth?.between !== ',' || isName(fourth.phrase) !== isName(aside);
}
