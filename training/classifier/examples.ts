import type { LabelledText, LabelledWord } from '../../evaluation/corpora/labelled-text';
import { formatNamed } from '../../src/core/formats';
import { toModelInput } from '../../src/core/people/classifier/blind';
import type { ModelInput } from '../../src/core/people/classifier/model';
import { cutWindows, type Window } from '../../src/core/people/classifier/windows';
import { loadEnglishLexicon } from '../../src/core/people/english/lexicon';
import { createSelector } from '../../src/core/people/selector';
import { overlaps, type Span } from '../../src/core/text/span';
import { readResource } from '../../src/host/resources';

const UNLABELLED = -1;
/** Chains from here up stand for words that are nobody. */
const FIRST_THING_CHAIN = 100_000;

/** One line of the file that examples.py reads. The labels are indexed like the heads. */
export interface Example extends ModelInput {
  person: number[];
  chains: number[];
  pronouns: boolean[];
}

const lexicon = loadEnglishLexicon(readResource);
const select = createSelector(lexicon);

/** The product's own windows of a text, less those that overlap, with the text's labels. */
export function toExamples(labelled: LabelledText): Example[] {
  const { segments } = formatNamed('text').parse(labelled.text);
  let reached = Infinity;
  return cutWindows(segments, segments.map(select), lexicon)
    .reverse()
    .flatMap((window) => {
      const inFile = (index: number, span: Span): Span =>
        segments[window.pieces[index]?.segment ?? 0]?.toFileSpan(span) ?? span;
      const spans = window.pieces.map((piece, index) => inFile(index, piece));
      if ((spans.at(-1)?.end ?? 0) > reached) return [];
      const example = labelWindow(window, spans, inFile, labelled);
      const isUseful = labelled.unjudged ?? example.chains.filter((each) => each >= 0).length > 1;
      if (!isUseful && !labelled.notPeople && !example.person.includes(1)) return [];
      reached = spans[0]?.start ?? 0;
      return [example];
    });
}

function labelWindow(
  window: Window,
  spans: readonly Span[],
  inFile: (index: number, span: Span) => Span,
  { words, notPeople = [], unjudged }: LabelledText,
): Example {
  const labels = window.pieces.flatMap(({ stands, isPronoun = false }, head) => {
    const piece = spans[head] ?? { start: 0, end: 0 };
    const span = stands ? inFile(head, stands) : piece;
    const word = stands
      ? words.findLast((each) => overlaps(each, span))
      : words.find((each) => each.end === piece.end && !isScored(each));
    if (!stands && !word) return [];
    const isThing = unjudged
      ? !unjudged.some((each) => overlaps(each, span))
      : notPeople.some((each) => overlaps(each, span));
    const person = isPronoun ? UNLABELLED : word ? 1 : isThing ? 0 : UNLABELLED;
    const chain = word?.chain ?? (person === 0 ? FIRST_THING_CHAIN + head : UNLABELLED);
    return [{ head, person, chain, isPronoun }];
  });
  function isScored(word: LabelledWord): boolean {
    return window.pieces.some(({ stands }, at) => stands && overlaps(word, inFile(at, stands)));
  }
  const input = toModelInput(
    window.pieces,
    labels.map(({ head }) => head),
  );
  const sideOf = ({ head }: { head: number }): number => input.sides[head] ?? 0;
  const contradicts = labels.some((a) =>
    labels.some((b) => a.chain >= 0 && a.chain === b.chain && sideOf(a) * sideOf(b) === 2),
  );
  return {
    ...input,
    // WinoGrande's gap has no gender, and a name can mislead: then everybody is on one side.
    sides: contradicts ? input.sides.map((side) => Math.min(side, 1)) : input.sides,
    person: labels.map(({ person }) => person),
    chains: labels.map(({ chain }) => chain),
    pronouns: labels.map(({ isPronoun }) => isPronoun),
  };
}
