import type { Span } from '../../text/span';
import { fitted } from '../compact';
import type { TextPiece } from '../draft';

/** Its span is the value between the quotes. */
export class XmlAttribute implements Span {
  readonly start: number;
  readonly end: number;
  readonly value: string;
  /** Missing for the usual value of one node, which would take more memory than all the rest. */
  private readonly parts?: XmlText[];

  /** The name is as written, with its prefix. */
  constructor(
    readonly name: string,
    { start, end }: Span,
    nodes: XmlText[],
  ) {
    this.start = start;
    this.end = end;
    this.value = nodes.reduce((all, { text }) => all + text, '');
    this.parts = nodes.length === 1 ? undefined : fitted(nodes);
  }

  get nodes(): XmlText[] {
    return this.parts ?? [{ kind: 'text', start: this.start, end: this.end, text: this.value }];
  }
}

export interface XmlElement extends Span {
  kind: 'element';
  /** As written, with its prefix. */
  name: string;
  localName: string;
  /** Empty for none. */
  namespace: string;
  attributes: XmlAttribute[];
  /** What lies between the tags. For `<a/>` it is empty and at the element's end. */
  inner: Span;
  children: XmlNode[];
  parent?: XmlElement;
}

/** Each reference is a node of its own, so that offsets map exactly. CDATA is only what it holds. */
export interface XmlText extends TextPiece {
  cdata?: boolean;
}

/** A comment or a processing instruction. */
export interface XmlAside extends Span {
  kind: 'aside';
}

export type XmlNode = XmlElement | XmlText | XmlAside;

/** By the name as written, such as `id` or `xml:lang`. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  return element?.attributes.find((each) => each.name === name)?.value;
}

/** Older TMX and TBX files write `lang`. */
export function localeOf(element: XmlElement): string {
  return attributeOf(element, 'xml:lang') ?? attributeOf(element, 'lang') ?? '';
}

/** The child elements, or those of one local name. */
export function childrenOf(element: XmlElement | undefined, localName?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement =>
      child.kind === 'element' && (localName === undefined || child.localName === localName),
  );
}

export function childOf(
  element: XmlElement | undefined,
  localName: string,
): XmlElement | undefined {
  return element?.children.find(
    (child): child is XmlElement => child.kind === 'element' && child.localName === localName,
  );
}

/** The outermost elements of a local name, at any depth. */
export function descendantsOf(element: XmlElement | undefined, localName: string): XmlElement[] {
  return childrenOf(element).flatMap((child) =>
    child.localName === localName ? child : descendantsOf(child, localName),
  );
}

export function textOf(node: XmlNode | undefined): string {
  if (node?.kind === 'element') return node.children.map(textOf).join('');
  return node?.kind === 'text' ? node.text : '';
}

export function isEmptyTag({ inner, end }: XmlElement): boolean {
  return inner.start === end;
}
