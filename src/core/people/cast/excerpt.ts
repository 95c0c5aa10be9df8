import type { SourceDocument } from '../../formats/segment';
import { ATOM, plainRichText, type RichText } from '../../text/rich-text';
import { countLeading } from '../../text/search';
import type { Place } from '../analysis';
import { memoise } from '../collections';
import { indexSentences } from '../sentence-index';

export interface Excerpt {
  before: string;
  words: string;
  after: string;
}

const atomOffsets = memoise(({ text }: RichText) =>
  Array.from(text.matchAll(new RegExp(ATOM, 'g')), ({ index }) => index),
);

/** Some words as a reader sees them in their sentence, cut to `reach` characters on either side. */
export function excerptOf(document: SourceDocument, place: Place, reach: number): Excerpt {
  const sentence = indexSentences(document).around(place);
  const segment = document.segments[place.segment] ?? plainRichText('');
  const { text, atoms } = segment;
  const sentenceEnd = Math.max(place.end, sentence.start + sentence.text.length);
  const start = Math.max(sentence.start, place.start - reach);
  const end = Math.min(sentenceEnd, place.end + reach);
  let atom = countLeading(atomOffsets(segment), (offset) => offset < start);
  const shown = (from: number, to: number) =>
    text
      .slice(from, to)
      .replaceAll(ATOM, () => atoms[atom++]?.display || ' ')
      .replace(/\s+/g, ' ');
  const [before, words, after] = [
    shown(start, place.start),
    shown(place.start, place.end),
    shown(place.end, end),
  ];
  return {
    before: start > sentence.start ? before.replace(/^\S* ?/, '…') : before,
    words,
    after: end < sentenceEnd ? after.replace(/ ?\S*$/, '…') : after,
  };
}
