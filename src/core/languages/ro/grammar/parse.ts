import { overlaps } from '../../../text/span';
import { pointers } from '../inflection/agreeing-words';
import { readFar, type FarLink, type FarReading } from './clauses';
import type { ExpectedPerson } from './expectations';
import { mayAgreeWithName, readPhrases, type Phrase } from './phrases';
import { mayBeThing } from './phrases/doubts';
import { findMentions } from './phrases/heads';
import { linkAmong, wordOf, type Link, type Sentence } from './sentence';

/** Whom each word of a sentence agrees with. */
export interface Parse extends FarReading {
  /** Each with its near and its far words. */
  phrases: Phrase[];
}

export function parseSentence(sentence: Sentence, people: readonly ExpectedPerson[] = []): Parse {
  return withFarWords(sentence, readPhrases(sentence, findMentions(sentence, people)));
}

/** The phrases alone. Reading the clauses is most of the work, and needless where nobody is named. */
export function parsePeople(sentence: Sentence, people: readonly ExpectedPerson[] = []): Phrase[] {
  const phrases = readPhrases(sentence, findMentions(sentence, people));
  return phrases.length > 0 ? withFarWords(sentence, phrases).phrases : [];
}

function withFarWords(sentence: Sentence, phrases: Phrase[]): Parse {
  const { far, roles } = readFar(sentence, phrases);
  for (const link of far) if (link.phrase) adopt(sentence, link.phrase, link, phrases);
  for (const [role, { nominal }] of roles) {
    // "Ăla e vecinul."
    if (!nominal || nominal.next > nominal.first + 1) continue;
    const pointer = linkAmong(sentence.tokens[nominal.first], pointers(role.head), true);
    if (pointer) role.links.push(pointer);
  }
  for (const noun of phrases) carryArticle(sentence, noun, phrases);
  return { phrases, far, roles };
}

/** "Șef" in "a fost numit șef al secției" describes somebody, and takes its "al" along. */
function carryArticle(sentence: Sentence, { head, links }: Phrase, phrases: readonly Phrase[]) {
  const article = links.find(({ text }) => /^(?:al?|ai|ale)$/i.test(text));
  if (!article) return;
  const noun = wordOf(sentence, head);
  for (const phrase of phrases) {
    phrase.links = phrase.links.map((link) =>
      overlaps(link, noun) && link.shows === article.shows
        ? { ...link, flip: [...link.flip, ...article.flip] }
        : link,
    );
  }
}

/** The rules for near words know more, so what they are sure of stays as it is. */
function adopt(sentence: Sentence, phrase: Phrase, link: FarLink, phrases: readonly Phrase[]) {
  const isSame = (other: Link) => overlaps(other, link);
  if (phrases.some(({ links }) => links.some((each) => isSame(each) && !each.doubtful))) return;
  if (phrase.links.some(isSame) || overlaps(wordOf(sentence, phrase.head), link)) return;
  for (const other of phrases) other.links = other.links.filter((each) => !isSame(each));
  const { head, next, person } = phrase;
  const doubtful =
    link.doubtful ||
    mayAgreeWithName(sentence, head, next) ||
    // At a distance, what is said of "victima" may follow the person's sex.
    head.reading?.pair.status === 'fixed' ||
    // One of a mixed group may be a woman.
    link.number !== head.number ||
    (person === undefined && mayBeThing(sentence, head));
  phrase.links.push({ ...link, doubtful });
}
