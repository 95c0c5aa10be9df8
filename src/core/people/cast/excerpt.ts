import type { SourceDocument } from '../../formats/segment';
import { ATOM, countAtoms } from '../../text/rich-text';
import type { Place } from '../analysis';
import { indexSentences } from '../sentence-index';

export interface Excerpt {
  before: string;
  words: string;
  after: string;
}

/** Some words as a reader sees them in their sentence, cut to `reach` characters on either side. */
export function excerptOf(document: SourceDocument, place: Place, reach: number): Excerpt {
  const sentence = indexSentences(document).around(place);
  const { text = '', atoms = [] } = document.segments[place.segment] ?? {};
  const sentenceEnd = Math.max(place.end, sentence.start + sentence.text.length);
  const start = Math.max(sentence.start, place.start - reach);
  const end = Math.min(sentenceEnd, place.end + reach);
  let atom = atoms.length > 0 ? countAtoms(text.slice(0, start)) : 0;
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
