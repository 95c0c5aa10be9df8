import type { Piece } from '../draft';
import { escapeXml } from '../xml/edit';
import { attributeOf, textOf, type XmlElement, type XmlNode, type XmlText } from '../xml/tree';
import { describeCode, halfOf, styleOf } from './codes';
import type { Unit } from './unit';

/** The name of the pieces that are an element's two tags. */
export const ELEMENT = '<>';

/** Reads a unit's sources, or its targets, in order: a mark may close in a later segment. */
export class InlineReader {
  private readonly marks: { id?: string; translates: boolean }[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly translates: boolean,
  ) {}

  /** Text that must not be translated comes as atoms. */
  read(parent: XmlElement): Piece[] {
    const nodes = parent.children.filter(({ kind }) => kind !== 'aside');
    return nodes.flatMap((node, index) => {
      if (node.kind === 'text') return this.readText(node);
      return node.kind === 'element' ? this.readCode(node, nodes[index - 1], nodes[index + 1]) : [];
    });
  }

  private readText(node: XmlText): Piece[] {
    if (this.marks.at(-1)?.translates ?? this.translates) return [node];
    const [, lead = '', words = ''] = /^(\s*)([^]*)$/.exec(node.text) ?? [];
    if (!words) return [node];
    const display = words.trimEnd();
    const start = node.start + lead.length;
    const end = node.end - (words.length - display.length);
    const pieces: Piece[] = [
      { kind: 'text', start: node.start, end: start, text: lead },
      { kind: 'atom', start, end, role: 'word', display, source: escapeXml(display) },
      { kind: 'text', start: end, end: node.end, text: words.slice(display.length) },
    ];
    return pieces.filter((piece) => piece.start < piece.end);
  }

  private readCode(code: XmlElement, before?: XmlNode, after?: XmlNode): Piece[] {
    const { start, end, inner, localName } = code;
    const type = attributeOf(code, 'mtype');
    if (type === 'x-sdl-deleted') {
      return [{ kind: 'atom', start, end, role: 'decoration', display: '' }];
    }
    const translate = type === 'protected' ? 'no' : attributeOf(code, 'translate');
    if (translate && localName !== 'em') {
      this.marks.push({ id: attributeOf(code, 'id'), translates: translate !== 'no' });
    }
    const isContainer = /^(?:g|pc|mrk)$/.test(localName) && code.children.length > 0;
    const held = isContainer ? this.read(code) : [];
    if (translate && !/^[se]m$/.test(localName)) this.marks.pop();
    if (localName === 'em') this.endMark(attributeOf(code, 'startRef'));
    if (isContainer) {
      const name = ELEMENT;
      return [
        { kind: 'open', start, end: inner.start, name, style: styleOf(code, this.unit) },
        ...held,
        { kind: 'close', start: inner.end, end, name },
      ];
    }
    const half = halfOf(code);
    if (half?.kind === 'close') return [{ kind: 'close', start, end, name: half.name }];
    if (half)
      return [{ kind: 'open', start, end, name: half.name, style: styleOf(code, this.unit) }];
    const around = { before: edgeOf(before).slice(-1), after: edgeOf(after).slice(0, 1) };
    return [{ kind: 'atom', start, end, ...describeCode(code, this.unit, around) }];
  }

  private endMark(id: string | undefined): void {
    const index = this.marks.findLastIndex((mark) => mark.id === id);
    if (index >= 0) this.marks.splice(index, 1);
  }
}

function edgeOf(node: XmlNode | undefined): string {
  return node?.kind === 'text' ? textOf(node) : '';
}
