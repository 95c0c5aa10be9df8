import type { Atom } from '../../text/rich-text';
import type { Span } from '../../text/span';
import type { TextPiece } from '../draft';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/tree';
import { lookOf, type Look } from './runs';
import { valueOf, type Styles } from './styles';

/** XML to write again: a span of the file, or new characters. */
export type Fragment = Span | string;

interface Placed extends Span {
  /** What it is, for the name of its code. */
  name: string;
}

export interface Words extends Placed {
  kind: 'words';
  pieces: TextPiece[];
  look: Look;
  xml: Fragment[];
}

/** Anything in a paragraph that is not its text. */
export interface Mark extends Placed, Pick<Atom, 'role' | 'display'> {
  kind: 'mark';
  xml: Fragment[];
  element?: XmlElement;
}

/** A link, a field, a tracked insertion, a content control or a commented range. */
export interface Group extends Placed {
  kind: 'group';
  open: Fragment[];
  close: Fragment[];
  children: Inline[];
}

export type Inline = Words | Mark | Group;

const CONTAINERS = /^(?:hyperlink|ins|moveTo|smartTag|customXml|dir|bdo|sdt|fldSimple)$/;
/** Word works these out again. */
const TRANSIENT = /^(?:proofErr|lastRenderedPageBreak|softHyphen)$/;
const FIXED_CONTROLS = /^(?:date|checkbox|dropDownList|picture|citation|equation)$/;
const BREAKS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n' };

/** Lists what a paragraph holds. A run that holds several things is taken apart. */
export function readInlines(paragraph: XmlElement, styles: Styles): Inline[] {
  const paragraphProperties = childOf(paragraph, 'pPr');

  function readChildren(parent: XmlElement): Inline[] {
    return contentOf(parent).flatMap((element): Inline | Inline[] => {
      const { localName, start, end } = element;
      const isOwn = element.namespace === paragraph.namespace;
      if (isOwn && localName === 'r') return readRun(element);
      if (TRANSIENT.test(localName)) return [];
      const holder = localName === 'sdt' ? childOf(element, 'sdtContent') : element;
      const [first] = contentOf(holder);
      if (!isOwn || !CONTAINERS.test(localName) || !holder || !first)
        return markOf(element, [element]);
      const group: Group = {
        ...{ kind: 'group', name: localName, start, end, children: readChildren(holder) },
        open: [{ start, end: first.start }, ...strayProperties(holder)],
        close: [{ start: holder.inner.end, end }],
      };
      return isFixed(element) ? asMark(group) : group;
    });
  }

  function readRun(run: XmlElement): Inline[] {
    const properties = childOf(run, 'rPr');
    const isHidden = styles.isHidden(properties, paragraphProperties);
    const look = lookOf(run);
    // Some programs put the properties after the text.
    const head = [{ start: run.start, end: run.inner.start }, ...(properties ? [properties] : [])];
    return contentOf(run).flatMap((element): Inline | Inline[] => {
      const { localName, start, end } = element;
      if (TRANSIENT.test(localName)) return [];
      const xml = [...head, element, `</${run.name}>`];
      if (isHidden) return { ...markOf(element, xml), role: 'decoration', display: '' };
      const words = (pieces: TextPiece[]): Words => {
        return { kind: 'words', name: 'r', start, end, look, xml, pieces };
      };
      if (localName === 'noBreakHyphen') return words([{ kind: 'text', start, end, text: '-' }]);
      if (localName !== 't' || childrenOf(element).length > 0) return markOf(element, xml);
      // Word shows a line end in the XML as a space.
      const pieces = element.children
        .filter((node) => node.kind === 'text')
        .map((node) => ({ ...node, text: node.text.replaceAll('\n', ' ') }));
      return pieces.length > 0 ? words(pieces) : [];
    });
  }

  return readChildren(paragraph);
}

/** The children but for properties. */
export function contentOf(element: XmlElement | undefined): XmlElement[] {
  return childrenOf(element).filter((child) => !isProperties(child));
}

/** Properties belong before the content, but some programs put them in its midst. */
export function strayProperties(element: XmlElement): XmlElement[] {
  const first = contentOf(element)[0]?.start ?? Infinity;
  return childrenOf(element).filter((child) => isProperties(child) && child.start > first);
}

const isProperties = ({ localName }: XmlElement) => /Pr$|^fldData$/.test(localName);

function markOf(element: XmlElement, xml: Fragment[]): Mark {
  const { localName: name, start, end } = element;
  const mark = { kind: 'mark', name, start, end, xml, element } as const;
  const space = BREAKS[name];
  if (typeof space === 'string') return { ...mark, role: 'break', display: space };
  const isWord = /^(?:oMath|sym|object|ruby|fld|pgNum)$/.test(name) || childOf(element, 'inline');
  if (!isWord) return { ...mark, role: 'decoration', display: '' };
  return {
    ...mark,
    role: 'word',
    display: /^(?:oMath|ruby|fld)$/.test(name) ? textOf(element).trim() : '',
  };
}

/** Whether Word, and not a writer, supplies its text. */
function isFixed(element: XmlElement): boolean {
  if (element.localName === 'fldSimple') return !isLinkField(valueOf(element, 'instr') ?? '');
  const settings = childrenOf(childOf(element, 'sdtPr'));
  return (
    isLockedControl(element) || settings.some(({ localName }) => FIXED_CONTROLS.test(localName))
  );
}

export function isLockedControl(element: XmlElement): boolean {
  return /contentLocked$/i.test(valueOf(childOf(childOf(element, 'sdtPr'), 'lock')) ?? '');
}

export function isLinkField(instruction: string): boolean {
  return /^\s*HYPERLINK\b/i.test(instruction);
}

export function shownText(inline: Inline): string {
  if (inline.kind === 'group') return inline.children.map(shownText).join('');
  return inline.kind === 'mark' ? inline.display : inline.pieces.map(({ text }) => text).join('');
}

export function fragmentsOf(inline: Inline): Fragment[] {
  if (inline.kind !== 'group') return inline.xml;
  return [...inline.open, ...inline.children.flatMap(fragmentsOf), ...inline.close];
}

/** Makes it one thing that passes through whole. */
export function asMark(inline: Inline): Mark {
  const { name, start, end } = inline;
  const display = shownText(inline);
  const role = display.trim() ? 'word' : display ? 'break' : 'decoration';
  return { kind: 'mark', name, start, end, role, display, xml: fragmentsOf(inline) };
}

export function hasLetters(inline: Inline): boolean {
  if (inline.kind === 'group') return inline.children.some(hasLetters);
  return inline.kind === 'words' && /\p{L}/u.test(shownText(inline));
}
