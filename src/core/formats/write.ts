import type { RichText } from '../text/rich-text';
import { countLeading } from '../text/search';
import { shiftSpan, sliceSpan, splice, type Replacement, type Span } from '../text/span';
import type { PlacedBlock } from './block';
import type { Draft } from './draft';
import type { WriteOptions } from './segment';

/**
 * Splices the targets in. Attributes and `others` may lie in the markup of a block that is itself
 * replaced, so they are first applied to that markup, wherever the target has moved it.
 */
export function writeTargets(
  untagged: string,
  targets: ReadonlyMap<PlacedBlock<Draft>, RichText>,
  others: readonly Replacement[],
  options: WriteOptions,
): string {
  const replace = ({ prose, origin }: PlacedBlock<Draft>, target: RichText): Replacement => ({
    text: prose.draft.render(target, options),
    ...shiftSpan(prose.range, origin),
  });
  const all = [...targets];
  const inner = all
    .filter(([{ prose }]) => prose.draft.block === 'attribute')
    .flatMap(([block, target]) => {
      const close = block.prose.draft.portableClose;
      return [replace(block, target), ...(close ? [shiftEdit(close, block.origin)] : [])];
    })
    .concat(others)
    .sort((a, b) => a.start - b.start);
  const within = ({ start, end }: Span) =>
    inner.slice(
      countLeading(inner, (each) => each.start < start),
      countLeading(inner, (each) => each.start < end),
    );
  const absorbed = new Set<Replacement>();
  const outer = all
    .filter(([{ prose }]) => prose.draft.block !== 'attribute')
    .map(([block, target]) => {
      const { range, atomSpans, pairs } = block.prose;
      for (const each of within(shiftSpan(range, block.origin))) absorbed.add(each);
      const updated = new Map<string, string>();
      const markup = [...atomSpans, ...pairs.flatMap((pair) => [pair.open, pair.close])];
      for (const span of markup.map((each) => shiftSpan(each, block.origin))) {
        const edits = within(span).map((each) => shiftEdit(each, -span.start));
        const source = sliceSpan(untagged, span);
        if (edits.length > 0) updated.set(source, splice(source, edits));
      }
      return replace(
        block,
        withMarkup(target, (source) => updated.get(source) ?? source),
      );
    });
  return splice(untagged, [...outer, ...inner.filter((each) => !absorbed.has(each))]);
}

function shiftEdit({ start, end, text }: Replacement, by: number): Replacement {
  return { start: start + by, end: end + by, text };
}

function withMarkup(target: RichText, update: (source: string) => string): RichText {
  return {
    text: target.text,
    atoms: target.atoms.map((atom) => ({ ...atom, source: update(atom.source) })),
    wrappers: target.wrappers.map((each) => ({
      ...each,
      open: update(each.open),
      close: update(each.close),
    })),
  };
}
