import { createIdSource } from '../text/hash';
import { countLeading } from '../text/search';
import { splitSentences } from '../text/sentences';
import { contains, overlaps, type Span } from '../text/span';
import type { Draft, Reading } from './draft';
import { readProse, type Prose } from './prose';
import type { BrokenTag, Segment, SegmentContext, TagSite } from './segment';
import { pairTags, strayTags } from './tags/pair-tags';
import type { TagToken } from './tags/tokens';
import type { Untagged } from './tags/untag';

/** Finds atoms, tags and sentences in the readings that have words, and gives ids. */
export function readSegments<R extends Reading>(
  untagged: Untagged,
  readings: readonly R[],
): { blocks: { prose: Prose<R>; segment: Segment }[]; brokenTags: BrokenTag[] } {
  const all = readings
    .flatMap((reading) => readProse(untagged.text, reading) ?? [])
    .filter(({ text }) => /\p{L}/u.test(text))
    .sort((a, b) => a.range.start - b.range.start);
  const tokens = tokensByBlock(untagged, all);
  const brokenTags = strayTags(tokens.get(undefined) ?? []);
  const idOfWords = createIdSource();
  const uniqueId = createUniqueNames();
  const blocks = all.map((prose) => {
    const id = uniqueId(
      prose.draft.id ??
        idOfWords([prose.text, ...prose.atoms.map(({ display }) => display)].join('\n')),
    );
    return { prose, segment: toSegment(id, prose, untagged, tokens.get(prose) ?? [], brokenTags) };
  });
  return { blocks, brokenTags: brokenTags.sort((a, b) => a.range.start - b.range.start) };
}

/** Files repeat keys that should be unique. */
function createUniqueNames(): (name: string) => string {
  const repeats = new Map<string, number>();
  return (name) => {
    let count = repeats.get(name) ?? 0;
    let unique = name;
    while (repeats.has(unique)) unique = `${name}~${++count}`;
    repeats.set(unique, 0).set(name, count);
    return unique;
  };
}

function contextOf(file: string, { key, locked, notes, speaker, target }: Reading): SegmentContext {
  const context: SegmentContext = {
    ...(key !== undefined && { key }),
    ...(locked && { locked }),
    ...(notes?.length && { notes }),
    ...(speaker && { speaker }),
  };
  const prose = target && readProse(file, target);
  if (!prose) return context;
  const { text, atoms, wrappers, map } = prose;
  const { state, escape } = target;
  const toFileSpan = (span: Span) => map.toSource(span);
  return { ...context, target: { text, atoms, wrappers, state, escape, toFileSpan } };
}

/** Gives each tag half to the innermost block around it. */
function tokensByBlock(
  untagged: Untagged,
  blocks: Prose<Reading>[],
): Map<Prose | undefined, TagToken[]> {
  const layers = [true, false].map((isInner) =>
    blocks.filter(({ draft }) => (draft.block === 'attribute') === isInner),
  );
  const grouped = new Map<Prose | undefined, TagToken[]>();
  for (const token of untagged.tokens) {
    const at = untagged.map.toText(token.start);
    const block = layers
      .map((layer) => layer[countLeading(layer, ({ range }) => range.start <= at) - 1])
      .find((candidate) => candidate && at <= candidate.range.end);
    const group = grouped.get(block) ?? [];
    group.push(token);
    grouped.set(block, group);
  }
  return grouped;
}

function toSegment(
  id: string,
  prose: Prose<Reading>,
  { map, text: file }: Untagged,
  tokens: TagToken[],
  brokenTags: BrokenTag[],
): Segment {
  const { text, atoms, wrappers } = prose;
  const toFileSpan = (span: Span) => map.toSource(prose.map.toSource(span));
  const toText = (offset: number) => prose.map.toText(map.toText(offset));
  const { tags, broken } = pairTags(tokens, { text, toText, toFileSpan });
  for (const each of broken) brokenTags.push(each);
  const { start, end } = map.toSource(prose.range);
  return {
    ...{ id, text, atoms, wrappers, tags, toFileSpan },
    ...contextOf(file, prose.draft),
    block: prose.draft.block,
    range: {
      start: Math.min(start, tokens[0]?.start ?? start),
      end: Math.max(end, tokens.at(-1)?.end ?? end),
    },
    sentences: splitSentences(prose, tags),
    toTextOffset: toText,
    toTagSite(span) {
      const site = tagSite(prose, span);
      const alongWith = site.alongWith.map((edit) => ({ ...edit, ...map.toSource(edit) }));
      return { ...map.toSource(site), alongWith };
    },
  };
}

/** A tag goes inside markup, unless it would then cross it or change the label of a link. */
function tagSite(prose: Prose<Reading & Pick<Draft, 'portableClose'>>, span: Span): TagSite {
  const site: TagSite = { ...prose.map.toSource(span), alongWith: [] };
  if (prose.draft.portableClose) site.alongWith.push(prose.draft.portableClose);
  for (const { wrapper, open, close } of prose.pairs) {
    if (!overlaps(wrapper, span)) continue;
    if (contains(span, wrapper) && (close.portable || !contains(wrapper, span))) {
      site.start = Math.min(site.start, open.start);
      site.end = Math.max(site.end, close.end);
    } else if (close.portable) {
      site.alongWith.push({ start: close.start, end: close.end, text: close.portable });
    }
  }
  return site;
}
