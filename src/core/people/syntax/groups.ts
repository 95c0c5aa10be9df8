import type { Token } from '../mention';
import { isName, isNoun, isPerson, type Phrase } from './phrase';
import { isVerb } from './verb-groups';

const MOST_MEMBERS = 12;

/** Joins "Maria, Ann and the doctor" into one phrase where they stand together before a verb. */
export function joinGroups(tokens: readonly Token[], phrases: readonly Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (let index = 0, phrase; (phrase = phrases[index]); index++) {
    const members = membersFrom(tokens, phrases, index);
    const last = members.at(-1);
    if (!last || !actsAsOne(tokens, members)) {
      joined.push(phrase);
      continue;
    }
    const group: Phrase = {
      ...{ start: phrase.start, end: last.end, sentence: phrase.sentence },
      ...{ firstToken: phrase.firstToken, lastToken: last.lastToken },
      kind: 'group',
      text: members.map(({ text }) => text).join(' and '),
      number: 'plural',
      determiner: 'definite',
      modifiers: [],
      role: 'loose',
      members,
    };
    if (phrase.prefix?.number === 'plural') {
      // "The doctors Maria Pop and Ann Lee"
      [group.prefix, phrase.prefix] = [Object.assign(phrase.prefix, { parent: group }), undefined];
    }
    for (const member of members) member.parent = group;
    joined.push(group);
    index += members.length - 1;
  }
  return joined;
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

function actsAsOne(tokens: readonly Token[], members: readonly Phrase[]): boolean {
  const [first, last] = [members[0], members.at(-1)];
  if (!first || !last) return false;
  if (first.prefix?.number === 'plural') return true;
  // "The singer and writer" is one person.
  if (isNoun(last) && last.determiner === 'none' && last.number === 'singular') return false;
  if (last.prefix && last.determiner === 'none' && isNoun(first)) return false;
  const before = tokens[first.firstToken - 1];
  const after = tokens[last.lastToken + 1];
  if (/^(?:are|were|both)$/.test(after?.normal ?? '')) return true;
  const opens =
    before?.sentence !== first.sentence || /^(?:PUNCT|SCONJ|CCONJ|ADV|DET)$/.test(before.pos);
  return (
    opens &&
    after !== undefined &&
    !/^(?:is|was|has)$/.test(after.normal) &&
    (isVerb(after) || after.normal === ',' || after.pos === 'ADV')
  );
}
