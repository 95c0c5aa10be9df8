import type { RichText } from '../text/rich-text';
import { splice, type Replacement } from '../text/span';
import { placeBlocks, readBlocks, type PlacedBlock } from './block';
import type { Draft, Reading } from './draft';
import { readSegments } from './read-segments';
import type { FormatRemark, Segment, SourceDocument, WriteOptions } from './segment';
import { untag, type Untagged } from './tags/untag';
import { writeTargets } from './write';

/** Changes outside the prose that follow from its translation: links to headings, the locale. */
export type FollowUp = (
  changed: ReadonlyMap<PlacedBlock<Draft>, RichText>,
  options: WriteOptions,
) => Replacement[];

/** A document without tags, whose translation takes the place of its source. */
export function buildDocument(
  content: string,
  drafts: readonly Draft[],
  followUp?: FollowUp,
): SourceDocument {
  return buildFromBlocks(untag(content, []), placeBlocks(readBlocks(content, drafts), 0), followUp);
}

/** The same for a file that may have tags, from ascending blocks that were read part by part. */
export function buildFromBlocks(
  untagged: Untagged,
  blocks: readonly PlacedBlock<Draft>[],
  followUp: FollowUp = () => [],
): SourceDocument {
  const { segments, brokenTags } = readSegments(untagged, blocks);
  return {
    content: untagged.content,
    segments,
    brokenTags,
    write(targets, options = {}) {
      const changed = new Map<PlacedBlock<Draft>, RichText>();
      segments.forEach((segment, index) => {
        const [block, target] = [blocks[index], targets.get(segment.id)];
        if (block && target && !segment.locked && !isSameText(target, segment)) {
          changed.set(block, target);
        }
      });
      return writeTargets(untagged.text, changed, followUp(changed, options), options);
    },
  };
}

/** A target to write. `segment.range` is the source's words, without the space around them. */
export interface Translation {
  segment: Segment;
  target: RichText;
  confirmed: boolean;
}

/** Both get the translations in the file's order, and none of a locked segment. */
export interface Writer<R> {
  /** `worded` are the readings that became segments. */
  edits(
    translations: ReadonlyMap<R, Translation>,
    options: WriteOptions,
    worded: ReadonlySet<R>,
  ): Replacement[];
  review?(translations: ReadonlyMap<R, Translation>, options: WriteOptions): FormatRemark[];
}

/** A document without tags that places its own targets: beside the source, or over several cues. */
export function buildEditedDocument<R extends Reading>(
  content: string,
  readings: readonly R[],
  writer: Writer<R>,
): SourceDocument {
  const blocks = placeBlocks(readBlocks(content, readings), 0);
  const { segments } = readSegments(untag(content, []), blocks);
  const worded = blocks.map(({ prose }) => prose.draft);
  const translationsOf = (targets: ReadonlyMap<string, RichText>, options: WriteOptions) => {
    const translations = new Map<R, Translation>();
    segments.forEach((segment, index) => {
      const [reading, target] = [worded[index], targets.get(segment.id)];
      if (!reading || !target || segment.locked) return;
      const confirmed = options.confirmed?.has(segment.id) ?? false;
      translations.set(reading, { segment, target, confirmed });
    });
    return translations;
  };
  return {
    content,
    segments,
    brokenTags: [],
    write: (targets, options = {}) =>
      splice(content, writer.edits(translationsOf(targets, options), options, new Set(worded))),
    review: (targets, options = {}) =>
      writer.review?.(translationsOf(targets, options), options) ?? [],
  };
}

/** The same words in the same markup. */
export function isSameText(a: RichText, b: RichText): boolean {
  return (
    a.text === b.text && ((hasNoMarkup(a) && hasNoMarkup(b)) || signatureOf(a) === signatureOf(b))
  );
}

function hasNoMarkup({ atoms, wrappers }: RichText): boolean {
  return atoms.length + wrappers.length === 0;
}

function signatureOf({ atoms, wrappers }: RichText): string {
  const markup = wrappers.map(({ start, end, open, close }) => [start, end, open, close]);
  return JSON.stringify([atoms.map(({ source }) => source), markup]);
}
