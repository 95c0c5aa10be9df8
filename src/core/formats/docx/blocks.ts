import { append } from '../../people/collections';
import type { Span } from '../../text/span';
import type { Piece, Reading } from '../draft';
import { joinPieces } from '../piece-text';
import { childOf, childrenOf, descendantsOf, textOf } from '../xml/tree';
import type { XmlAttribute, XmlElement } from '../xml/tree';
import { isLockedControl } from './inlines';
import { readParagraph, type Paragraph } from './paragraph';
import { valueOf, type Styles } from './styles';

/** A paragraph, or a picture's description. */
export interface Block extends Reading {
  span: Span;
  paragraph?: Paragraph;
  /** A text box is stored twice, for old and new readers, and is translated once. */
  repeats?: Block;
  /** Whether it holds a content control that is tied to the document's data. */
  isBound?: boolean;
}

interface Surroundings {
  locked?: boolean;
  isBound?: boolean;
  copy?: 'first' | 'second';
}

/** In the order of the file. A block comes before those inside it. */
export function readBlocks(parts: readonly XmlElement[], styles: Styles): Block[] {
  const blocks: Block[] = [];
  const comments = readComments(parts);
  const unrepeated = new Map<string, Block[]>();

  function add(block: Block, { copy, locked }: Surroundings): void {
    const words = copy ? joinPieces(block.pieces).text : '';
    const repeats = copy === 'second' ? unrepeated.get(words)?.shift() : undefined;
    const added = { ...block, locked, repeats };
    if (copy === 'first') append(unrepeated, words, added);
    blocks.push(added);
  }

  function addParagraph(element: XmlElement, around: Surroundings): void {
    const paragraph = readParagraph(element, styles);
    if (!paragraph) return;
    const anchors =
      comments.size === 0
        ? []
        : ['commentRangeStart', 'commentReference'].flatMap((name) => descendantsOf(element, name));
    const notes = [
      ...new Set(anchors.flatMap((anchor) => comments.get(valueOf(anchor, 'id')) ?? [])),
    ];
    const isBound = around.isBound === true || descendantsOf(element, 'sdt').some(isBoundControl);
    add({ ...paragraph, paragraph, block: styles.blockOf(element), notes, isBound }, around);
  }

  function visit(element: XmlElement, outer: Surroundings): void {
    const { localName } = element;
    if (localName === 'del' || localName === 'moveFrom') return;
    const around = { ...outer };
    if (localName === 'Choice' || localName === 'dataModel') around.copy ??= 'first';
    if (localName === 'Fallback' || (localName === 'drawing' && !element.parent))
      around.copy = 'second';
    if (localName === 'sdt' && isLockedControl(element)) around.locked = true;
    if (localName === 'sdt' && isBoundControl(element)) around.isBound = true;
    if (localName === 'p') addParagraph(element, around);
    for (const span of localName === 'docPr' ? element.attributes : []) {
      if (span.name !== 'descr' && span.name !== 'title') continue;
      const { start, end } = span;
      add({ block: 'attribute', span: { start, end }, pieces: linesOf(span) }, around);
    }
    for (const child of childrenOf(element)) visit(child, around);
  }

  for (const part of parts) if (part.localName !== 'styles') visit(part, {});
  return blocks;
}

function linesOf({ nodes }: XmlAttribute): Piece[] {
  return nodes.map((node) =>
    node.text === '\n' ? { ...node, kind: 'atom', role: 'break', display: '\n' } : node,
  );
}

function isBoundControl(control: XmlElement): boolean {
  return childOf(childOf(control, 'sdtPr'), 'dataBinding') !== undefined;
}

function readComments(parts: readonly XmlElement[]): Map<string | undefined, string> {
  const part = parts.find(({ localName }) => localName === 'comments');
  const wordsOf = (paragraph: XmlElement) => descendantsOf(paragraph, 't').map(textOf).join('');
  return new Map(
    childrenOf(part, 'comment').map((comment) => [
      valueOf(comment, 'id'),
      descendantsOf(comment, 'p').map(wordsOf).join('\n'),
    ]),
  );
}
