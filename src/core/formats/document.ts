import { createIdSource } from '../text/hash';
import type { RichText } from '../text/rich-text';
import { countLeading } from '../text/search';
import { splitSentences } from '../text/sentences';
import { contains, overlaps, type Replacement, type Span } from '../text/span';
import type { Draft } from './draft';
import { readProse, type Prose } from './prose';
import type { BrokenTag, Segment, SourceDocument, TagSite } from './segment';
import { pairTags, strayTags } from './tags/pair-tags';
import type { TagToken } from './tags/tokens';
import type { Untagged } from './tags/untag';
import { writeTargets } from './write';

/** Changes outside the prose that follow from its translation, such as links to headings. */
export type FollowUp = (targets: ReadonlyMap<Draft, RichText>) => Replacement[];

/** Turns a format's drafts into a document: finds atoms, tags and sentences, and gives ids. */
export function buildDocument(
  untagged: Untagged,
  drafts: readonly Draft[],
  followUp: FollowUp = () => [],
): SourceDocument {
  const blocks = drafts
    .flatMap((draft) => readProse(untagged.text, draft) ?? [])
    .sort((a, b) => a.range.start - b.range.start);
  const tokens = tokensByBlock(untagged, blocks);
  const brokenTags = strayTags(tokens.get(undefined) ?? []);
  const idOf = createIdSource();
  const segments = blocks.map((prose) => {
    const id = idOf([prose.text, ...prose.atoms.map(({ display }) => display)].join('\n'));
    return toSegment(id, prose, untagged, tokens.get(prose) ?? [], brokenTags);
  });
  return {
    content: untagged.content,
    segments,
    brokenTags: brokenTags.sort((a, b) => a.range.start - b.range.start),
    write(targets) {
      const changed = new Map<Prose, RichText>();
      blocks.forEach((prose, index) => {
        const target = targets.get(segments[index]?.id ?? '');
        if (target && signatureOf(target) !== signatureOf(prose)) changed.set(prose, target);
      });
      const byDraft = new Map([...changed].map(([prose, target]) => [prose.draft, target]));
      return writeTargets(untagged.text, changed, followUp(byDraft));
    },
  };
}

function signatureOf({ text, atoms, wrappers }: RichText): string {
  const markup = wrappers.map(({ start, end, open, close }) => [start, end, open, close]);
  return JSON.stringify([text, atoms.map(({ source }) => source), markup]);
}

/** Gives each tag half to the innermost block around it. */
function tokensByBlock(untagged: Untagged, blocks: Prose[]): Map<Prose | undefined, TagToken[]> {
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
  prose: Prose,
  { map }: Untagged,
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
function tagSite(prose: Prose, span: Span): TagSite {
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
