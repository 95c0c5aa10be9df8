import type { RichText } from '../text/rich-text';
import { splice, type Replacement } from '../text/span';
import type { Draft, Reading } from './draft';
import type { Prose } from './prose';
import { readSegments } from './read-segments';
import type { FormatRemark, Segment, SourceDocument, WriteOptions } from './segment';
import { untag, type Untagged } from './tags/untag';
import { writeTargets } from './write';

/** Changes outside the prose that follow from its translation: links to headings, the locale. */
export type FollowUp = (
  changed: ReadonlyMap<Draft, RichText>,
  options: WriteOptions,
) => Replacement[];

/** A document whose translation takes the place of its source. A string is a file without tags. */
export function buildDocument(
  file: Untagged | string,
  drafts: readonly Draft[],
  followUp: FollowUp = () => [],
): SourceDocument {
  const untagged = typeof file === 'string' ? untag(file, []) : file;
  const { blocks, brokenTags } = readSegments(untagged, drafts);
  return {
    content: untagged.content,
    segments: blocks.map(({ segment }) => segment),
    brokenTags,
    write(targets, options = {}) {
      const changed = new Map<Prose<Draft>, RichText>();
      for (const { prose, segment } of blocks) {
        const target = targets.get(segment.id);
        if (target && !segment.locked && !isSameText(target, prose)) changed.set(prose, target);
      }
      const byDraft = new Map([...changed].map(([prose, target]) => [prose.draft, target]));
      return writeTargets(untagged.text, changed, followUp(byDraft, options), options);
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
  const { blocks } = readSegments(untag(content, []), readings);
  const worded = new Set(blocks.map(({ prose }) => prose.draft));
  const translationsOf = (targets: ReadonlyMap<string, RichText>, options: WriteOptions) => {
    const translations = new Map<R, Translation>();
    for (const { prose, segment } of blocks) {
      const target = targets.get(segment.id);
      const confirmed = options.confirmed?.has(segment.id) ?? false;
      if (target && !segment.locked) translations.set(prose.draft, { segment, target, confirmed });
    }
    return translations;
  };
  return {
    content,
    segments: blocks.map(({ segment }) => segment),
    brokenTags: [],
    write: (targets, options = {}) =>
      splice(content, writer.edits(translationsOf(targets, options), options, worded)),
    review: (targets, options = {}) =>
      writer.review?.(translationsOf(targets, options), options) ?? [],
  };
}

/** The same words in the same markup. */
export function isSameText(a: RichText, b: RichText): boolean {
  return a.text === b.text && signatureOf(a) === signatureOf(b);
}

function signatureOf({ atoms, wrappers }: RichText): string {
  const markup = wrappers.map(({ start, end, open, close }) => [start, end, open, close]);
  return JSON.stringify([atoms.map(({ source }) => source), markup]);
}
