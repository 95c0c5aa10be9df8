import type { Replacement } from '../../text/span';
import { removeAttribute, setAttribute } from '../xml/edit';
import { attributeOf, childOf, childrenOf, descendantsOf, textOf } from '../xml/tree';
import type { XmlElement } from '../xml/tree';
import { notesOf, type SlotState } from './unit';

/** The state that Trados or memoQ keeps for a segment. They do not read XLIFF's own. */
export interface ToolState {
  state: SlotState;
  locked?: boolean;
  set(confirmed: boolean): Replacement[];
}

/** By the `mid` of each segment. */
export function tradosStates(content: string, unit: XmlElement): Map<string, ToolState> {
  const entries = childrenOf(childOf(unit, 'seg-defs'), 'seg').map((entry) => {
    const level = attributeOf(entry, 'conf') ?? '';
    const isConfirmed = /^(?:Translated|Approved)/.test(level);
    const isCopied = /^(?:source|not-translated)$/.test(attributeOf(entry, 'origin') ?? '');
    const state: ToolState = {
      state: isConfirmed ? 'translated' : level && !isCopied ? 'draft' : 'new',
      locked: attributeOf(entry, 'locked') === 'true',
      set: (confirmed) => [
        setAttribute(entry, 'conf', confirmed ? 'Translated' : 'Draft'),
        setAttribute(entry, 'origin', confirmed ? 'interactive' : 'mt'),
        // They describe the match that the new target replaces.
        ...['origin-system', 'percent', 'text-match'].flatMap((name) =>
          removeAttribute(content, entry, name),
        ),
      ],
    };
    return [attributeOf(entry, 'id') ?? '', state] as const;
  });
  return new Map(entries);
}

/** Trados writes the space in the `mid` of a split segment as an escape. */
export function tradosId(mid: string): string {
  return mid.replaceAll('_x0020_', ' ');
}

export function memoqState(unit: XmlElement): ToolState | undefined {
  const status = attributeOf(unit, 'mq:status');
  if (status === undefined) return undefined;
  const isConfirmed = /Confirmed|Proofread/.test(status);
  return {
    state: isConfirmed ? 'translated' : status === 'NotStarted' ? 'new' : 'draft',
    set: (confirmed) => [
      setAttribute(unit, 'mq:status', confirmed ? 'ManuallyConfirmed' : 'MachineTranslated'),
    ],
  };
}

/** memoQ and other tools lock a unit by an attribute of their own. */
export function isLockedUnit({ attributes }: XmlElement): boolean {
  return attributes.some(
    ({ name, value }) => name.endsWith(':locked') && /^(?:locked|true|yes)$/.test(value),
  );
}

/** The original markup of each code, which Trados keeps in the file's header, by the code's id. */
export function tradosCodes(file: XmlElement): Map<string | undefined, string> {
  const tags = childrenOf(childOf(childOf(file, 'header'), 'tag-defs'), 'tag');
  return new Map(tags.map((tag) => [attributeOf(tag, 'id'), textOf(childrenOf(tag)[0])]));
}

/** Gives the comments that Trados or memoQ holds on a unit. */
export function createCommentReader(root: XmlElement): (unit: XmlElement) => string[] {
  const listed = new Map(
    descendantsOf(childOf(root, 'doc-info'), 'cmt-def').map((entry) => [
      attributeOf(entry, 'id'),
      descendantsOf(entry, 'Comment'),
    ]),
  );
  const referredTo = (element: XmlElement): XmlElement[] => [
    ...(listed.get(attributeOf(element, element.localName === 'cmt' ? 'id' : 'sdl:cid') ?? '') ??
      []),
    ...childrenOf(element).flatMap(referredTo),
  ];
  return (unit) => {
    const own = childrenOf(childOf(unit, 'comments'), 'comment').filter(
      (comment) => attributeOf(comment, 'deleted') !== 'true',
    );
    return notesOf([...own, ...new Set(listed.size > 0 ? referredTo(unit) : [])]);
  };
}
