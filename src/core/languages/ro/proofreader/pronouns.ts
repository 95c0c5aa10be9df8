import type { SentencePair, Sighting } from '../../../check/proofreader';
import type { Gender } from '../../../gender';
import { overlaps } from '../../../text/span';
import { compoundsOf } from '../../../translation/words';
import type { FarLink } from '../grammar/clauses';
import type { Parse } from '../grammar/parse';
import { keyAt, linkAmong, type Link, type Sentence } from '../grammar/sentence';
import { PREPOSITIONS } from '../grammar/words';
import { pairsOf } from '../inflection/agreeing-words';
import { agreeingWith } from '../inflection/noun';

const STRESSED = pairsOf('el/ea dânsul/dânsa dumnealui/dumneaei');

const OWNERS = pairsOf('lui/ei');

type Kind = 'subject' | 'object' | 'owner';

/** The English pronouns that each kind of Romanian word may stand for, and those that hide them. */
const KINDS: Record<Kind, { stands: RegExp; rival: RegExp }> = {
  subject: { stands: /^s?he$/, rival: /\b(?:it|(?:this|that)(?: is| was|['’]s))\b/i },
  object: { stands: /^(?:him|her)(?:self)?$/, rival: /\b(?:it|this|that(?! s?he))\b/i },
  owner: { stands: /^(?:his|hers?|him)$/, rival: /\b(?:its|they|them|of it)\b/i },
};

/**
 * "El", "ei", "l-a" and a predicate with no subject answer the English pronouns. They count only
 * where those are all of one gender, and where no other word of either text could explain them.
 */
export function pronounSightings(
  sentence: Sentence,
  pair: SentencePair,
  parse: Parse,
): Sighting<number>[] {
  const pronouns = pair.people.flatMap((person, of) =>
    person.kind === 'pronoun' ? [{ ...person, of }] : [],
  );
  if (pronouns.length === 0) return [];
  const borrowed = fixedGenders(sentence, `${pair.before ?? ''} ${sentence.text}`);
  return Object.entries(wordsByKind(sentence, parse)).flatMap(([kind, groups]) => {
    const { stands, rival } = KINDS[kind as Kind];
    const own = pronouns.filter(({ text }) => stands.test(text));
    const [first] = own;
    if (!first || own.some(({ gender }) => gender !== first.gender)) return [];
    const hasRival = pronouns.some(({ gender }) => gender !== first.gender);
    const isAnswered = groups.filter(([link]) => link?.shows === first.gender).length >= own.length;
    if (isAnswered || (hasRival && groups.length !== own.length)) return [];
    if (rival.test(pair.source)) return [];
    return groups.flatMap((links) => {
      const [link] = links;
      if (!link || borrowed.has(link.shows)) return [];
      const flip = links.filter(({ shows }) => shows === link.shows).flatMap((each) => each.flip);
      return [{ start: link.start, end: link.end, of: first.of, shows: link.shows, flip }];
    });
  });
}

/** A word that answers an English pronoun is right as it is, whichever noun it seemed to follow. */
export function releaseUnnamed({ phrases, far }: Parse, { people, source }: SentencePair): void {
  const answers = ({ unnamed, shows, number }: FarLink) => {
    const own = people.filter(
      ({ kind, text }) => kind === 'pronoun' && unnamed && KINDS[unnamed].stands.test(text),
    );
    if (unnamed === 'object' && own.length === 0) return /\bit\b/i.test(source);
    return number === 'singular' && own.length > 0 && own.every(({ gender }) => gender === shows);
  };
  const released = far.filter(answers);
  for (const phrase of phrases) {
    phrase.links = phrase.links.filter(
      (link) => !link.doubtful || !released.some((each) => overlaps(each, link)),
    );
  }
}

/** Each word that stands for somebody, with those that agree with it. */
function wordsByKind(sentence: Sentence, { phrases, far }: Parse): Record<Kind, Link[][]> {
  const words: Record<Kind, Link[][]> = { subject: [], object: [], owner: [] };
  for (const phrase of phrases) {
    const link =
      phrase.head.kind === 'pronoun' && linkAmong(sentence.tokens[phrase.head.first], STRESSED);
    if (!link) continue;
    const before = keyAt(sentence, phrase.head.first - 1);
    const group = [link, ...phrase.links];
    words[PREPOSITIONS.has(before) && before !== 'ca' ? 'object' : 'subject'].push(group);
  }
  const singular = far.filter(
    ({ person, phrase }) => person === 'one' && phrase?.head.kind !== 'pronoun',
  );
  const said = singular.filter(({ unnamed }) => unnamed === 'subject');
  const lead = said.find(({ tellsSubject }) => tellsSubject);
  if (lead) words.subject.push([lead, ...said.filter((each) => each !== lead)]);
  const objects = singular.filter(({ unnamed }) => unnamed === 'object');
  if (objects.length > 0) words.object.push(objects);
  sentence.tokens.forEach((token, at) => {
    const link = linkAmong(token, OWNERS);
    if (link && isOwner(sentence, at)) words.owner.push([link]);
  });
  return words;
}

/** "Lui" is also the article of a name, and "ei" also "they". */
function isOwner(sentence: Sentence, at: number): boolean {
  const [before, next] = [keyAt(sentence, at - 1), sentence.tokens[at + 1]];
  const isArticle =
    keyAt(sentence, at) === 'lui' && (next?.isName || /^[\d\uFFFC„"]/.test(next?.key ?? ''));
  const followsNoun =
    /(?:a|ul|le|ii|lui|ei|lor|tatăl|^al|^ai)$/.test(before) && !PREPOSITIONS.has(before);
  return followsNoun && !isArticle;
}

/** The genders of nouns such as "victima", which a pronoun may follow whoever is meant. */
function fixedGenders({ readingsOf }: Sentence, text: string): Set<Gender> {
  const fixed = compoundsOf(text).flatMap(({ text: word }) =>
    readingsOf(word).filter(
      ({ pair, features }) =>
        features.number === 'singular' &&
        (pair.status === 'fixed' || pair.masculine.lemma === 'copil'),
    ),
  );
  return new Set(fixed.map(({ noun, features }) => agreeingWith(noun, features)));
}
