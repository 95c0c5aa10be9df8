import type { Replacement } from '../../text/span';
import { escapeAttribute, nameBeside, setAttribute, setInner } from '../xml/edit';
import { attributeOf, textOf, type XmlElement } from '../xml/tree';

/** What a file's states say of a target. One that is `new` may be a mere copy of its source. */
export type SlotState = 'untranslated' | 'new' | 'draft' | 'translated' | 'unstated';

/** One source and the place of its target: a whole unit, or one of its segments. */
export interface Slot {
  /** Tells it from the unit's other slots. */
  name?: string;
  source: XmlElement;
  target?: XmlElement;
  state: SlotState;
  locked: boolean;
  /** What lies between two segments: it is read for its marks, and never translated. */
  ignorable?: boolean;
}

export interface Filling {
  /** What goes between the target's tags. */
  markup: string;
  confirmed: boolean;
}

/** What XLIFF 1 and XLIFF 2 have in common. */
export interface Unit {
  element: XmlElement;
  file: XmlElement;
  slots: Slot[];
  notes: string[];
  /** The original markup behind an inline code, where the file keeps it elsewhere. */
  nativeCode(code: XmlElement): string | undefined;
  /** Writes targets and their states. */
  fill(fillings: ReadonlyMap<Slot, Filling>, locale?: string): Replacement[];
}

export interface Version {
  units: Unit[];
  /** The elements that name the two languages, and their attributes for it. */
  languages: { holders: XmlElement[]; source: string; target: string };
}

/** The value on the element or on the nearest one around it. */
export function inherited(element: XmlElement | undefined, name: string): string | undefined {
  return element && (attributeOf(element, name) ?? inherited(element.parent, name));
}

export function notesOf(elements: readonly XmlElement[]): string[] {
  return elements
    .map((note) => textOf(note).trim())
    .filter((note) => note !== '' && note !== 'No comment provided by engineer.');
}

/** The white space before an element, if that puts it on a line of its own. */
function indentationOf(content: string, { start }: XmlElement): string {
  let from = start;
  while (/[ \t]/.test(content[from - 1] ?? '')) from--;
  const lineEnd = /\r?\n$|\r$/.exec(content.slice(Math.max(0, from - 2), from))?.[0];
  return lineEnd ? lineEnd + content.slice(from, start) : '';
}

/** A new target after `previous`, laid out and attributed like its source. */
export function insertTarget(
  content: string,
  { source, previous = source }: { source: XmlElement; previous?: XmlElement },
  { markup, locale, state }: { markup: string; locale?: string; state?: string },
): Replacement {
  const copied = source.attributes.flatMap(({ name, value }) => {
    if (name === 'xml:lang') return locale ? [[name, locale] as const] : [];
    return /^(?:xml:space|xmlns(?::.*)?)$/.test(name) ? [[name, value] as const] : [];
  });
  const attributes = [...copied, ...(state ? [['state', state] as const] : [])]
    .map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`)
    .join('');
  const name = nameBeside(source, 'target');
  const text = `${indentationOf(content, previous)}<${name}${attributes}>${markup}</${name}>`;
  return { start: previous.end, end: previous.end, text };
}

export function relabelTarget(target: XmlElement, locale?: string): Replacement[] {
  const isLabelled = attributeOf(target, 'xml:lang') !== undefined;
  return isLabelled && locale ? [setAttribute(target, 'xml:lang', locale)] : [];
}

export function replaceTarget(target: XmlElement, markup: string, locale?: string): Replacement[] {
  return [...relabelTarget(target, locale), setInner(target, markup)];
}
