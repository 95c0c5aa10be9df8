import type { Replacement } from '../../text/span';
import { errorAt } from '../limits';
import { removeAttribute, setAttribute } from '../xml/edit';
import { attributeOf, childOf, childrenOf, descendantsOf, textOf } from '../xml/tree';
import type { XmlElement } from '../xml/tree';
import { insertTarget, notesOf, replaceTarget } from './unit';
import type { Filling, Slot, SlotState, Unit, Version } from './unit';

/** XLIFF 2 has no state of its own for it. */
const NEEDS_REVIEW = 'genus:needs-review';

export function readVersion2(content: string, root: XmlElement): Version {
  const units = childrenOf(root, 'file').flatMap((file) =>
    unitsIn(file, []).map(({ element, notes }) => readUnit(content, file, element, notes)),
  );
  return { units, languages: { holders: [root], source: 'srcLang', target: 'trgLang' } };
}

function unitsIn(parent: XmlElement, outer: string[]): { element: XmlElement; notes: string[] }[] {
  return childrenOf(parent).flatMap((element) => {
    if (element.namespace !== parent.namespace) return [];
    const own = childrenOf(childOf(element, 'notes'), 'note').filter(
      (note) => attributeOf(note, 'category') !== 'location',
    );
    const notes = [...notesOf(own), ...outer];
    if (element.localName === 'unit') return [{ element, notes }];
    return element.localName === 'group' ? unitsIn(element, notes) : [];
  });
}

function readUnit(content: string, file: XmlElement, element: XmlElement, notes: string[]): Unit {
  const parts = childrenOf(element).filter((part) =>
    /^(?:segment|ignorable)$/.test(part.localName),
  );
  let position = 0;
  const slots = parts.map((part): Slot => {
    const source = childOf(part, 'source');
    if (!source) throw errorAt(content, part.start, `<${part.name}> has no <source>.`);
    const ignorable = part.localName === 'ignorable';
    if (!ignorable) position++;
    return {
      // The first goes unnamed, so that it keeps its id when the unit gains a sentence.
      name: position > 1 ? (attributeOf(part, 'id') ?? String(position)) : undefined,
      source,
      target: childOf(part, 'target'),
      ignorable,
      state: stateOf(part),
      locked: /:locked$/i.test(attributeOf(part, 'subState') ?? ''),
    };
  });
  let data: Map<string | undefined, XmlElement> | undefined;
  const comments = slots
    .flatMap(({ source }) => descendantsOf(source, 'mrk'))
    .filter((mark) => attributeOf(mark, 'type') === 'comment')
    .flatMap((mark) => attributeOf(mark, 'value') ?? []);
  return {
    element,
    file,
    slots,
    notes: notes.concat(comments),
    nativeCode(code) {
      data ??= new Map(
        childrenOf(childOf(element, 'originalData')).map((each) => [attributeOf(each, 'id'), each]),
      );
      const held = data.get(
        attributeOf(code, 'dataRef') ?? attributeOf(code, 'dataRefStart') ?? '',
      );
      return held && textOf(held);
    },
    fill: (fillings, locale) =>
      [...fillings].flatMap(([slot, filling]) => fillSlot(content, slot, filling, locale)),
  };
}

function stateOf(segment: XmlElement): SlotState {
  const state = attributeOf(segment, 'state');
  if (state === undefined) return 'unstated';
  if (state === 'initial' || state === 'new') return 'new';
  const isDraft = state === 'translated' && attributeOf(segment, 'subState') === NEEDS_REVIEW;
  return isDraft ? 'draft' : 'translated';
}

function fillSlot(
  content: string,
  { source, target }: Slot,
  { markup, confirmed }: Filling,
  locale?: string,
): Replacement[] {
  const segment = source.parent ?? source;
  return [
    setAttribute(segment, 'state', confirmed ? 'reviewed' : 'translated'),
    ...(confirmed
      ? removeAttribute(content, segment, 'subState')
      : [setAttribute(segment, 'subState', NEEDS_REVIEW)]),
    ...(target
      ? replaceTarget(target, withUniqueIds(markup), locale)
      : [insertTarget(content, { source }, { markup: withUniqueIds(markup), locale })]),
  ];
}

/** A code that stands in several plural forms needs an id for each. */
function withUniqueIds(markup: string): string {
  const seen = new Set<string>();
  const ids = /(<(?:[\w.-]+:)?(?:ph|pc|mrk)\s(?:[^<]*?\s)??id\s*=\s*["'])([^"']*)/g;
  return markup.replace(ids, (_, before: string, id: string) => {
    let unique = id;
    for (let count = 2; seen.has(unique); count++) unique = `${id}.${count}`;
    seen.add(unique);
    return before + unique;
  });
}
