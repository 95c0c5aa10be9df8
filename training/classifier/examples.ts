import type { LabelledText } from '../../evaluation/corpora/labelled-text';
import { formatNamed } from '../../src/core/formats';
import { toModelInput, type Piece } from '../../src/core/people/classifier/blind';
import type { ModelInput } from '../../src/core/people/classifier/model';
import { cutWindows } from '../../src/core/people/classifier/windows';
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
      const pieces = window.stretches.flatMap(({ segment, pieces }) => {
        const inFile = (span: Span): Span => segments[segment]?.toFileSpan(span) ?? span;
        return pieces.map((piece) => ({
          ...piece,
          ...inFile(piece),
          stands: piece.stands && inFile(piece.stands),
        }));
      });
      if ((pieces.at(-1)?.end ?? 0) > reached) return [];
      const example = labelPieces(pieces, labelled);
      const isUseful = labelled.unjudged ?? example.chains.filter((each) => each >= 0).length > 1;
      if (!isUseful && !labelled.notPeople && !example.person.includes(1)) return [];
      reached = pieces[0]?.start ?? 0;
      return [example];
    });
}

/** All spans count in the labelled text. A labelled word that the selector missed is scored too. */
function labelPieces(
  pieces: readonly (Piece & { stands?: Span })[],
  { words, notPeople = [], unjudged }: LabelledText,
): Example {
  const isScored = (word: Span) => pieces.some(({ stands }) => stands && overlaps(word, stands));
  const labels = pieces.flatMap(({ stands, isPronoun = false, ...piece }, head) => {
    const span = stands ?? piece;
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
  const input = toModelInput(
    pieces,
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
