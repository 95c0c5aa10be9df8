import { overlaps, sliceSpan } from '../../../../text/span';
import { editDraft, editLinked, type Draft } from '../../../../translation/draft';
import { rewrite } from '../../../../translation/rewrite';
import { checkSentence } from '../../checker';
import type { ExpectedPerson } from '../../grammar/expectations';
import { parsePeople } from '../../grammar/parse';
import type { Phrase } from '../../grammar/phrases';
import { keyAt, sentenceOf, wordOf, type Sentence } from '../../grammar/sentence';
import type { Romanian } from '../../lexicon';
import type { Rendering } from './render';

/** Writes each person's word into the draft, and makes the words that are surely theirs agree. */
export function writeRenderings(
  draft: Draft,
  renderings: readonly Rendering[],
  language: Romanian,
  isForced: boolean,
): Draft {
  const ascending = renderings.toSorted((a, b) => a.start - b.start);
  const { forward } = rewrite(draft.text, ascending);
  const people = ascending.map((each) => ({
    ...forward(each),
    person: each.subject.person.index,
    gender: each.subject.gender,
  }));
  const edits = ascending.map((each) => ({ ...each, source: each.subject.person }));
  const written: Draft = { ...editLinked(draft, edits), people };
  // The check of the finished translation does the same for words that the model chose.
  if (!isForced && written.text === draft.text) return written;
  const named = ascending.filter(
    ({ subject: { person } }) => person.kind !== 'name' || person.gender !== 'ambiguous',
  );
  const expected = named.map((each): ExpectedPerson => {
    const { subject, reading, features, text } = each;
    const listed = language
      .readingsOf(text)
      .filter((one) => one.features.number === features.number);
    const readings = reading && (listed.length > 0 ? listed : [reading]);
    return { ...forward(each), gender: subject.gender, readings };
  });
  const sentence = sentenceOf(written.text, language);
  const phrases = parsePeople(sentence, expected);
  for (const phrase of phrases) {
    const rendering = named[phrase.person ?? -1];
    if (rendering && rendering.text !== sliceSpan(draft.text, rendering))
      trustNear(sentence, phrase);
  }
  const fixes = checkSentence(sentence, { people: expected }, phrases)
    .flatMap(({ certain, fix }) => (certain ? fix : []))
    .filter((edit) => !people.some((each) => overlaps(each, edit)));
  return editDraft(written, fixes);
}

/** Beside a noun that was just replaced, a word that disagrees was written for the old one. */
function trustNear(sentence: Sentence, phrase: Phrase): void {
  const { place, next, predicateAt } = phrase;
  // "Una dintre scriitoare".
  const isPart = /^din(?:tre)?$/.test(keyAt(sentence, place.first - 1));
  const own = wordOf(sentence, { first: place.first - (isPart ? 2 : 0), last: next - 1 });
  const predicate = sentence.tokens[predicateAt ?? -1];
  phrase.links = phrase.links.map((link) =>
    overlaps(own, link) || link.start === predicate?.start ? { ...link, doubtful: false } : link,
  );
}
