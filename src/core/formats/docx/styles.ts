import type { Segment } from '../segment';
import { childOf, childrenOf, type XmlElement } from '../xml/tree';

/** An attribute by its local name: a file may choose any prefix for Word's namespace. */
export function valueOf(element: XmlElement | undefined, name = 'val'): string | undefined {
  return element?.attributes.find((each) => each.name === name || each.name.endsWith(`:${name}`))
    ?.value;
}

/** Undefined where the properties do not say. */
export function isOn(properties: XmlElement | undefined, name: string): boolean | undefined {
  const toggle = childOf(properties, name);
  return toggle && !/^(?:0|false|off)$/.test(valueOf(toggle) ?? '');
}

export class Styles {
  private readonly byId: Map<string | undefined, XmlElement>;

  constructor(root?: XmlElement) {
    this.byId = new Map(
      childrenOf(root, 'style').map((style) => [valueOf(style, 'styleId'), style]),
    );
  }

  /** A run's own setting holds. Those of its style and of its paragraph's style cancel out. */
  isHidden(
    runProperties: XmlElement | undefined,
    paragraphProperties: XmlElement | undefined,
  ): boolean {
    const hides = (reference?: XmlElement) =>
      this.chainOf(reference)
        .map((style) => isOn(childOf(style, 'rPr'), 'vanish'))
        .find((setting) => setting !== undefined) ?? false;
    return (
      isOn(runProperties, 'vanish') ??
      hides(childOf(runProperties, 'rStyle')) !== hides(childOf(paragraphProperties, 'pStyle'))
    );
  }

  blockOf(paragraph: XmlElement): Segment['block'] {
    const own = childOf(paragraph, 'pPr');
    const chain = this.chainOf(childOf(own, 'pStyle'));
    const names = chain.map((style) => valueOf(childOf(style, 'name'))).join('\n');
    if (/^(?:heading \d|(?:sub)?title)$/im.test(names)) return 'heading';
    if (/quote$/im.test(names)) return 'quote';
    const all = [own, ...chain.map((style) => childOf(style, 'pPr'))];
    if (all.some((properties) => childOf(properties, 'numPr'))) return 'list-item';
    return paragraph.parent?.localName === 'tc' ? 'cell' : 'paragraph';
  }

  private chainOf(reference: XmlElement | undefined): XmlElement[] {
    const chain = new Set<XmlElement>();
    let style = reference && this.byId.get(valueOf(reference));
    while (style && !chain.has(style)) {
      chain.add(style);
      style = this.byId.get(valueOf(childOf(style, 'basedOn')) ?? '');
    }
    return [...chain];
  }
}
