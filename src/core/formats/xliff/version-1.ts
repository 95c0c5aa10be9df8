import { shiftSpan, sliceSpan, splice, type Replacement } from '../../text/span';
import { errorAt } from '../limits';
import { removeAttribute, setAttribute, setInner } from '../xml/edit';
import { attributeOf, childOf, childrenOf, textOf, type XmlElement } from '../xml/tree';
import { createCommentReader, memoqState, tradosCodes, tradosId } from './tool-states';
import { isLockedUnit, tradosStates } from './tool-states';
import { insertTarget, notesOf, relabelTarget } from './unit';
import type { Filling, Slot, SlotState, Unit, Version } from './unit';

export function readVersion1(content: string, root: XmlElement): Version {
  const files = childrenOf(root, 'file');
  const commentsOn = createCommentReader(root);
  const units = files.flatMap((file) => {
    const codes = tradosCodes(file);
    const nativeCode = (code: XmlElement) => codes.get(attributeOf(code, 'id'));
    return unitsIn(childOf(file, 'body'), []).map(({ element, notes }): Unit => {
      const slots = readSlots(content, element);
      const fill: Unit['fill'] = (fillings, locale) =>
        fillUnit(content, { element, slots }, fillings, locale);
      return { element, file, slots, notes: notes.concat(commentsOn(element)), nativeCode, fill };
    });
  });
  const languages = { holders: files, source: 'source-language', target: 'target-language' };
  return { units, languages };
}

function unitsIn(
  parent: XmlElement | undefined,
  outer: string[],
): { element: XmlElement; notes: string[] }[] {
  return childrenOf(parent).flatMap((element) => {
    if (!/^(?:group|trans-unit|bin-unit)$/.test(element.localName)) return [];
    const notes = [...notesOf(childrenOf(element, 'note')), ...outer];
    return element.localName === 'trans-unit' ? [{ element, notes }] : unitsIn(element, notes);
  });
}

function readSlots(content: string, unit: XmlElement): Slot[] {
  const source = childOf(unit, 'source');
  if (!source) throw errorAt(content, unit.start, `<${unit.name}> has no <source>.`);
  const [segmented, target] = [childOf(unit, 'seg-source'), childOf(unit, 'target')];
  const targetMarks = new Map(marksIn(target).map((mark) => [midOf(mark), mark]));
  const isWhole =
    targetMarks.size === 0 && !['', textOf(source).trim()].includes(textOf(target).trim());
  const marks = isWhole ? [] : marksIn(segmented);
  const [trados, memoq] = [tradosStates(content, unit), memoqState(unit)];
  const toolStateOf = (name?: string) => trados.get(tradosId(name ?? '')) ?? memoq;
  const slotOf = (from: XmlElement, to?: XmlElement, name?: string): Slot => {
    const { state = stateOf(unit, target), locked = isLockedUnit(unit) } = toolStateOf(name) ?? {};
    return { name, source: from, target: to, state, locked };
  };
  return marks.length > 0
    ? marks.map((mark) => slotOf(mark, targetMarks.get(midOf(mark)), midOf(mark)))
    : [slotOf(source, target)];
}

function fillUnit(
  content: string,
  { element: unit, slots }: Pick<Unit, 'element' | 'slots'>,
  fillings: ReadonlyMap<Slot, Filling>,
  locale?: string,
): Replacement[] {
  const [source = unit, segmented, target] = ['source', 'seg-source', 'target'].map((name) =>
    childOf(unit, name),
  );
  const hasMarks = slots[0]?.source !== source;
  const [trados, memoq] = [tradosStates(content, unit), memoqState(unit)];
  const isConfirmed = (slot: Slot) =>
    fillings.get(slot)?.confirmed ??
    (slot.locked || (textOf(slot.target) !== '' && /^(?:translated|unstated)$/.test(slot.state)));
  const confirmed = slots.every(isConfirmed);
  const state = confirmed ? 'translated' : 'needs-review-translation';
  const edits = [...fillings].flatMap(
    ([{ name }, filling]) => trados.get(tradosId(name ?? ''))?.set(filling.confirmed) ?? [],
  );
  edits.push(...(memoq?.set(confirmed) ?? []));
  // An approval was of another target.
  if (attributeOf(unit, 'approved') === 'yes') edits.push(setAttribute(unit, 'approved', 'no'));
  const markup = () =>
    segmented && hasMarks
      ? withSegmentsFilled(content, segmented, slots, fillings)
      : [...fillings.values()].map((filling) => filling.markup).join('');
  if (!target) {
    const place = { source, previous: segmented };
    return [...edits, insertTarget(content, place, { markup: markup(), locale, state })];
  }
  return [
    ...edits,
    ...relabelTarget(target, locale),
    setAttribute(target, 'state', state),
    ...removeAttribute(content, target, 'state-qualifier'),
    ...(hasMarks && marksIn(target).length > 0
      ? fillMarks(content, target, slots, fillings)
      : [setInner(target, markup())]),
  ];
}

function stateOf(unit: XmlElement, target: XmlElement | undefined): SlotState {
  const state = attributeOf(target, 'state');
  if (state === 'needs-translation') return 'untranslated';
  if (state === 'new') return 'new';
  if (state?.startsWith('needs-')) return 'draft';
  return state !== undefined || attributeOf(unit, 'approved') === 'yes' ? 'translated' : 'unstated';
}

function marksIn(element: XmlElement | undefined): XmlElement[] {
  return childrenOf(element).flatMap((child) =>
    child.localName === 'mrk' && attributeOf(child, 'mtype') === 'seg' ? child : marksIn(child),
  );
}

function midOf(mark: XmlElement): string {
  return attributeOf(mark, 'mid') ?? String(mark.parent?.children.indexOf(mark));
}

/** The segmented source with each segment's target in its place. Only a locked one keeps its words. */
function withSegmentsFilled(
  content: string,
  { inner }: XmlElement,
  slots: readonly Slot[],
  fillings: ReadonlyMap<Slot, Filling>,
): string {
  const edits = slots
    .filter(({ locked }) => !locked)
    .map((slot) => setInner(slot.source, fillings.get(slot)?.markup ?? ''))
    .map((edit) => ({ ...edit, ...shiftSpan(edit, -inner.start) }));
  return splice(sliceSpan(content, inner), edits);
}

/** Fills a segmented target, and adds the segments that it lacks before the next one that it has. */
function fillMarks(
  content: string,
  target: XmlElement,
  slots: readonly Slot[],
  fillings: ReadonlyMap<Slot, Filling>,
): Replacement[] {
  let next = target.inner.end;
  const edits = slots.toReversed().flatMap((slot) => {
    const markup = fillings.get(slot)?.markup;
    next = slot.target?.start ?? next;
    if (markup === undefined) return [];
    if (slot.target) return [setInner(slot.target, markup)];
    const { start, inner, name } = slot.source;
    const mark = `${content.slice(start, inner.start)}${markup}</${name}>`;
    return [{ start: next, end: next, text: next === target.inner.end ? ` ${mark}` : `${mark} ` }];
  });
  return edits.reverse();
}
