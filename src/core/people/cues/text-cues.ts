import type { Gender } from '../../gender';
import type { Span } from '../../text/span';
import { only } from '../collections';
import { CONFIDENCE } from '../confidence';
import type { Token } from '../mention';
import type { Discourse, Reference } from '../references';
import { isName, isNoun, isReflexive, type Phrase, type Syntax } from '../syntax/phrase';
import { BE } from '../syntax/words';
import type { TextCue } from './cue';

const GENDER_WORDS = new Map<string, Gender>([
  ...['female', 'woman', 'women', 'lady', 'girl'].map((word) => [word, 'feminine'] as const),
  ...['male', 'man', 'men', 'gentleman', 'boy'].map((word) => [word, 'masculine'] as const),
]);

/** What each reference's own words show. A role's usual gender is never among them. */
export function findTextCues({ passages }: Discourse, surnames: ReadonlySet<Reference>): TextCue[] {
  const cues: TextCue[] = [];
  for (const { syntax, references } of passages) {
    for (const reference of references.values()) {
      for (const [kind, gender, { start, end, text }, what, confidence] of signsOf(
        reference.phrase,
        syntax,
      )) {
        if (kind === 'name' && surnames.has(reference)) continue;
        const place = { segment: reference.segment, start, end };
        cues.push({ reference, kind, gender, place, confidence, statement: `“${text}” ${what}` });
      }
    }
  }
  return cues;
}

type Sign = [
  kind: TextCue['kind'],
  gender: Gender,
  words: Span & { text: string },
  what: string,
  confidence: number,
];

function* signsOf(phrase: Phrase, syntax: Syntax): Generator<Sign> {
  const { mention, pronoun } = phrase;
  if (pronoun?.gender) {
    const kind = isReflexive(phrase) ? 'reflexive' : 'pronoun';
    yield [kind, pronoun.gender, phrase, `is a ${pronoun.gender} pronoun`, CONFIDENCE.stated];
  }
  const stated = statedGender(phrase, syntax);
  const gender = stated && GENDER_WORDS.get(stated.normal);
  if (stated && gender) yield ['noun', gender, stated, 'states the gender', CONFIDENCE.stated];
  if (!mention || pronoun) return;
  const { title, ownGender } = mention;
  if (title?.gender) {
    const text = syntax.tokens
      .slice(phrase.firstToken, mention.firstToken)
      .filter(({ start }) => start >= title.start && start < title.end)
      .map((token) => token.text)
      .join(' ')
      .replaceAll(' .', '.');
    yield [
      'title',
      title.gender,
      { ...title, text },
      `is a ${title.gender} title`,
      CONFIDENCE.stated,
    ];
  }
  if (!ownGender) return;
  if (!isName(phrase)) {
    yield ['noun', ownGender, phrase, `is a ${ownGender} noun`, CONFIDENCE.stated];
    return;
  }
  const [text = ''] = mention.text.split(/\s/);
  // After a title, one word is a surname, or else the title says it all.
  if (title?.gender && text === mention.text) return;
  const firstName = { start: mention.start, end: mention.start + text.length, text };
  yield ['name', ownGender, firstName, `is a ${ownGender} first name`, CONFIDENCE.unrivalled];
}

/** "A female doctor", "a woman doctor", "the doctor is male"; but not "male and female doctors". */
function statedGender(phrase: Phrase, { tokens, startingAt }: Syntax): Token | undefined {
  const { clause, mention, owner, prefix, role } = phrase;
  if (role === 'subject' && clause && BE.has(clause.verb) && !clause.negated) {
    const [word, after] = tokens.slice(clause.lastToken + 1, clause.lastToken + 3);
    const alone = (startingAt.get(clause.lastToken + 1)?.lastToken ?? 0) <= clause.lastToken + 1;
    if (
      word &&
      /^(?:fe)?male$/.test(word.normal) &&
      alone &&
      !/^(?:or|and|-)$/.test(after?.normal ?? '')
    )
      return word;
  }
  if (!mention || !isNoun(phrase) || mention.ownGender) return undefined;
  // In "female student adviser" the word may describe the student.
  if (prefix && !GENDER_WORDS.has(prefix.text.toLowerCase())) return undefined;
  const from = owner ? owner.lastToken + 1 : phrase.firstToken;
  const words = tokens.slice(Math.max(0, from - 2), mention.firstToken);
  const found = words.filter(({ normal }, at) => {
    if (!GENDER_WORDS.has(normal) || /^(?:-|'s|')$/.test(words[at + 1]?.normal ?? '')) return false;
    const inside = at >= Math.min(2, from);
    if (!inside) return /^(?:and|or|\/)$/.test(words[at + 1]?.normal ?? '') && /male$/.test(normal);
    return words[at - 2]?.normal !== 'non' && (/male$/.test(normal) || at === words.length - 1);
  });
  return only(found.map(({ normal }) => GENDER_WORDS.get(normal))) && found.at(-1);
}
