import type { Token } from '../mention';
import { createPhrase, isName, isNoun, isPerson, type Phrase } from './phrase';
import { isVerb } from './verb-groups';

const MOST_MEMBERS = 12;

/** Joins "Maria, Ann and the doctor" into one phrase where they stand together before a verb. */
export function joinGroups(tokens: readonly Token[], phrases: readonly Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (let index = 0, first; (first = phrases[index]); index++) {
    const isFree = isPerson(first) && !isAsideTo(phrases[index - 1], first, tokens);
    const members = isFree ? membersFrom(tokens, phrases, index) : [];
    const last = members.at(-1);
    if (last && actsAsOne(tokens, first, last)) {
      joined.push(createGroup(members, first, last));
      index += members.length - 1;
    } else joined.push(first);
  }
  return joined;
}

function createGroup(members: Phrase[], first: Phrase, last: Phrase): Phrase {
  const text = members.map((member) => member.text).join(' and ');
  const group = createPhrase('group', { ...first, text, end: last.end, lastToken: last.lastToken });
  Object.assign(group, { number: 'plural', determiner: 'definite', members });
  for (const member of members) member.parent = group;
  if (first.prefix?.number === 'plural') {
    // "The doctors Maria Pop and Ann Lee"
    group.prefix = Object.assign(first.prefix, { parent: group });
    first.prefix = undefined;
  }
  return group;
}

/** In "Maria, a doctor, and John" the doctor is no member. */
function isAsideTo(earlier: Phrase | undefined, phrase: Phrase, tokens: readonly Token[]): boolean {
  if (!earlier || !isName(earlier) || isName(phrase)) return false;
  const commas = [phrase.firstToken - 1, phrase.lastToken + 1].every(
    (at) => tokens[at]?.normal === ',',
  );
  return commas && earlier.lastToken + 2 === phrase.firstToken;
}

function membersFrom(tokens: readonly Token[], phrases: readonly Phrase[], from: number): Phrase[] {
  const run = phrases.slice(from, from + MOST_MEMBERS);
  for (const [index, phrase] of run.entries()) {
    const next = run[index + 1];
    if (!isPerson(phrase) || !next || next.firstToken - phrase.lastToken > 3) break;
    const between = tokens.slice(phrase.lastToken + 1, next.firstToken).map((each) => each.normal);
    if (/^,?(?:and|&)$/.test(between.join('')))
      return isPerson(next) ? run.slice(0, index + 2) : [];
    // A name beside a noun is an apposition: "Maria, a doctor and writer".
    if (between.join('') !== ',' || isName(phrase) !== isName(next)) break;
  }
  return [];
}

function actsAsOne(tokens: readonly Token[], first: Phrase, last: Phrase): boolean {
  if (first.prefix?.number === 'plural') return true;
  const after = tokens[last.lastToken + 1];
  if (/^(?:are|were|both)$/.test(after?.normal ?? '')) return true;
  // "The singer and writer" is one person.
  if (isNoun(last) && last.determiner === 'none' && last.number === 'singular') return false;
  if (last.prefix && last.determiner === 'none' && isNoun(first)) return false;
  const before = tokens[first.firstToken - 1];
  const opens =
    before?.sentence !== first.sentence || /^(?:PUNCT|SCONJ|CCONJ|ADV|DET)$/.test(before.pos);
  return (
    opens &&
    after !== undefined &&
    !/^(?:is|was|has)$/.test(after.normal) &&
    (isVerb(after) || after.normal === ',' || after.pos === 'ADV')
  );
}
