import type { RichText } from '../text/rich-text';
import { countLeading } from '../text/search';
import { shiftSpan, sliceSpan, splice, type Replacement, type Span } from '../text/span';
import type { Draft } from './draft';
import type { Prose } from './prose';
import type { WriteOptions } from './segment';

/**
 * Splices the targets in. Attributes and `others` may lie in the markup of a block that is itself
 * replaced, so they are first applied to that markup, wherever the target has moved it.
 */
export function writeTargets(
  untagged: string,
  targets: ReadonlyMap<Prose<Draft>, RichText>,
  others: readonly Replacement[],
  options: WriteOptions,
): string {
  const replace = ({ range, draft }: Prose<Draft>, target: RichText): Replacement => ({
    ...range,
    text: draft.render(target, options),
  });
  const all = [...targets];
  const inner = all
    .filter(([{ draft }]) => draft.block === 'attribute')
    .flatMap(([prose, target]) => [replace(prose, target), prose.draft.portableClose ?? []].flat())
    .concat(others)
    .sort((a, b) => a.start - b.start);
  const within = ({ start, end }: Span) =>
    inner.slice(
      countLeading(inner, (each) => each.start < start),
      countLeading(inner, (each) => each.start < end),
    );
  const absorbed = new Set<Replacement>();
  const outer = all
    .filter(([{ draft }]) => draft.block !== 'attribute')
    .map(([prose, target]) => {
      for (const each of within(prose.range)) absorbed.add(each);
      const updated = new Map<string, string>();
      const markup = [
        ...prose.atomSpans,
        ...prose.pairs.flatMap((pair) => [pair.open, pair.close]),
      ];
      for (const span of markup) {
        const edits = within(span).map((each) => ({ ...each, ...shiftSpan(each, -span.start) }));
        const source = sliceSpan(untagged, span);
        if (edits.length > 0) updated.set(source, splice(source, edits));
      }
      return replace(
        prose,
        withMarkup(target, (source) => updated.get(source) ?? source),
      );
    });
  return splice(untagged, [...outer, ...inner.filter((each) => !absorbed.has(each))]);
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
