import { createIdSource } from '../text/hash';
import { countLeading } from '../text/search';
import { splitSentences } from '../text/sentences';
import { contains, overlaps, shiftSpan, type Span } from '../text/span';
import type { Block, PlacedBlock } from './block';
import type { Draft, Reading } from './draft';
import type { OffsetMap } from './offset-map';
import { readProse, type Pair, type Prose } from './prose';
import type { BrokenTag, ExistingTarget, Segment, TagSite } from './segment';
import { pairTags, strayTags } from './tags/pair-tags';
import type { TagToken } from './tags/tokens';
import type { Untagged } from './tags/untag';

/** One segment for each block, with its id and its tags. The blocks must ascend. */
export function readSegments(
  untagged: Untagged,
  blocks: readonly PlacedBlock[],
): { segments: Segment[]; brokenTags: BrokenTag[] } {
  const tokens = tokensByBlock(untagged, blocks);
  const brokenTags = strayTags(tokens.get(undefined) ?? []);
  const idOfWords = createIdSource();
  const uniqueId = createUniqueNames();
  const segments = blocks.map((block) => {
    const { draft, text, atoms } = block.prose;
    const id = draft.id ?? idOfWords([text, ...atoms.map(({ display }) => display)].join('\n'));
    const segment = toSegment(uniqueId(id), block, untagged.map);
    addContext(segment, draft, untagged.text);
    for (const broken of addTags(segment, block, tokens.get(block))) brokenTags.push(broken);
    return segment;
  });
  return { segments, brokenTags: brokenTags.sort((a, b) => a.range.start - b.range.start) };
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

/** Gives each tag half to the innermost block around it. */
function tokensByBlock(
  untagged: Untagged,
  blocks: readonly PlacedBlock[],
): Map<PlacedBlock | undefined, TagToken[]> {
  const layers = [true, false].map((isInner) =>
    blocks.filter(({ prose }) => (prose.draft.block === 'attribute') === isInner),
  );
  const grouped = new Map<PlacedBlock | undefined, TagToken[]>();
  for (const token of untagged.tokens) {
    const at = untagged.map.toText(token.start);
    const startsBefore = ({ prose, origin }: PlacedBlock) => origin + prose.range.start <= at;
    const block = layers
      .map((layer) => layer[countLeading(layer, startsBefore) - 1])
      .find((candidate) => candidate && at <= candidate.origin + candidate.prose.range.end);
    const group = grouped.get(block) ?? [];
    group.push(token);
    grouped.set(block, group);
  }
  return grouped;
}

function toSegment(id: string, { prose, sentences, origin }: PlacedBlock, map: OffsetMap): Segment {
  const toFile = (span: Span) => map.toSource(shiftSpan(span, origin));
  return {
    id,
    text: prose.text,
    atoms: prose.atoms,
    wrappers: prose.wrappers,
    block: prose.draft.block,
    range: toFile(prose.range),
    sentences,
    tags: [],
    toFileSpan: (span) => toFile(prose.map.toSource(span)),
    toTextOffset: (offset) => prose.map.toText(map.toText(offset) - origin),
    toTagSite(span) {
      const site = tagSite(prose, span);
      const alongWith = site.alongWith.map((edit) => ({ ...edit, ...toFile(edit) }));
      return { alongWith, ...toFile(site) };
    },
  };
}

function addContext(segment: Segment, reading: Reading, file: string): void {
  const { key, locked, notes, speaker } = reading;
  const target = reading.target && readTarget(file, reading.target);
  if (key !== undefined) segment.key = key;
  if (locked) segment.locked = locked;
  if (notes?.length) segment.notes = notes;
  if (speaker) segment.speaker = speaker;
  if (target) segment.target = target;
}

function readTarget(file: string, target: Required<Reading>['target']): ExistingTarget | undefined {
  const prose = readProse(file, target);
  if (!prose) return undefined;
  const { text, atoms, wrappers, map } = prose;
  const { state, escape } = target;
  return { text, atoms, wrappers, state, escape, toFileSpan: (span) => map.toSource(span) };
}

/** Gives those that are broken. */
function addTags(segment: Segment, block: Block, tokens: readonly TagToken[] = []): BrokenTag[] {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return [];
  const { text, range, sentences } = segment;
  const { tags, broken } = pairTags(tokens, {
    text,
    toText: (offset) => segment.toTextOffset(offset),
    toFileSpan: (span) => segment.toFileSpan(span),
  });
  const crossesSentences = (tag: Span) => {
    const sentence = sentences[countLeading(sentences, ({ end }) => end <= tag.start)];
    return !sentence || !contains(sentence, tag);
  };
  segment.tags = tags;
  segment.range = { start: Math.min(range.start, first.start), end: Math.max(range.end, last.end) };
  if (tags.some(crossesSentences)) segment.sentences = splitSentences(block.prose, tags);
  return broken;
}

/** A tag goes inside markup, unless it would then cross it or change the label of a link. */
function tagSite(prose: Prose<Reading & Pick<Draft, 'portableClose'>>, span: Span): TagSite {
  const site: TagSite = { alongWith: [], ...prose.map.toSource(span) };
  if (prose.draft.portableClose) site.alongWith.push(prose.draft.portableClose);
  for (const { wrapper, open, close } of pairsOver(prose, span)) {
    if (contains(span, wrapper) && (close.portable || !contains(wrapper, span))) {
      site.start = Math.min(site.start, open.start);
      site.end = Math.max(site.end, close.end);
    } else if (close.portable) {
      site.alongWith.push({ start: close.start, end: close.end, text: close.portable });
    }
  }
  return site;
}

function pairsOver({ pairs }: Prose, span: Span): Pair[] {
  const before = countLeading(pairs, ({ wrapper }) => wrapper.start < span.start);
  const near = pairs.slice(
    before,
    countLeading(pairs, ({ wrapper }) => wrapper.start < span.end),
  );
  for (let pair = pairs[before - 1]; pair; pair = pair.around) near.push(pair);
  return near.filter(({ wrapper }) => overlaps(wrapper, span));
}
