import type { ExistingTarget, Segment, SourceDocument } from '../formats/segment';
import { hashOf } from '../text/hash';
import { shiftSpan } from '../text/span';
import { planSentences } from '../translation/plan';
import type { PlannedSentence } from '../translation/sentence';
import { isCode, piecesOf, type Code, type Piece } from './codes';
import type { Basis } from './edit';
import { gendersOf } from './genders';
import { writeNotation } from './notation';

/**
 * What is translated, edited and confirmed as one: a sentence, or all of a segment that is locked
 * or has a target, since nothing says where the sentences of that target end.
 */
export interface Unit extends PlannedSentence {
  sentences: PlannedSentence[];
  source: Piece[];
  /** The markup that a target may use: the source's, and that of the file's own target. */
  codes: Code[];
  basis: Basis;
  existing?: ExistingTarget;
  locked?: boolean;
}

const HASH_LENGTH = 7;

export function planUnits(...[document, analysis]: Parameters<typeof planSentences>): Unit[] {
  const units = bySegment(document, planSentences(document, analysis)).flatMap(
    ([segment, sentences]) =>
      segment.target || segment.locked
        ? [toUnit(segment, asWhole(segment, sentences), sentences, 0)]
        : sentences.map((sentence, index) => toUnit(segment, sentence, [sentence], index)),
  );
  const hashes = units.map(({ basis }) => hashOfSource(basis.source));
  units.forEach(({ basis }, index) => {
    basis.before = hashes[index - 1] ?? '';
    basis.after = hashes[index + 1] ?? '';
  });
  return units;
}

export function hashOfSource(source: string): string {
  return hashOf(source).slice(0, HASH_LENGTH);
}

/** Each segment that some of the items belong to, with those items. */
export function bySegment<Item extends { segment: number }>(
  { segments }: SourceDocument,
  items: readonly Item[],
): [Segment, Item[]][] {
  const groups: [Segment, Item[]][] = [];
  for (const item of items) {
    const [segment, last] = [segments[item.segment], groups.at(-1)];
    if (last && last[0] === segment) last[1].push(item);
    else if (segment) groups.push([segment, [item]]);
  }
  return groups;
}

function asWhole(
  { text, atoms, wrappers }: Segment,
  sentences: readonly PlannedSentence[],
): PlannedSentence {
  const people = sentences.flatMap(({ job, span }) =>
    job.people.map((person) => ({ ...person, ...shiftSpan(person, span.start) })),
  );
  return {
    segment: sentences[0]?.segment ?? 0,
    span: { start: 0, end: text.length },
    job: { source: { text, atoms, wrappers }, people },
    mentions: sentences.flatMap(({ mentions }) => mentions),
  };
}

function toUnit(
  { id, key, target: existing, locked }: Segment,
  planned: PlannedSentence,
  sentences: PlannedSentence[],
  sentence: number,
): Unit {
  const source = piecesOf(planned.job.source);
  const own = source.filter(isCode);
  const highest = own.reduce((most, { number }) => Math.max(most, number), 0);
  const added = existing ? piecesOf(existing, own).filter(isCode) : [];
  const codes = own.concat(added.filter(({ number }) => number > highest));
  const basis: Basis = {
    source: writeNotation(source),
    segment: id,
    ...(key !== undefined && { key }),
    sentence,
    before: '',
    after: '',
    ...gendersOf(sentences.map(({ job }) => job)),
  };
  const { segment, span, job, mentions } = planned;
  return { segment, span, job, mentions, sentences, source, codes, basis, existing, locked };
}
