import type { Span } from '../../text/span';
import type { Passage, Piece } from '../draft';
import { escapeXml } from '../xml/edit';
import { childrenOf, type XmlElement } from '../xml/tree';
import { asMark, contentOf, fragmentsOf, hasLetters, readInlines, shownText } from './inlines';
import { strayProperties, type Fragment, type Inline } from './inlines';
import { isPunctuation, withRangesGrouped } from './ranges';
import { styleOf, type Look } from './runs';
import type { Styles } from './styles';

/** What a short name in a segment's markup, such as `<hyperlink1>`, stands for. */
export interface Code {
  open: Fragment[];
  close: Fragment[];
  /** Of the text inside it. */
  look?: Look;
}

export interface Paragraph extends Passage {
  /** What a translation replaces: all but the paragraph's properties. */
  span: Span;
  /** What stands before the first word and after the last. */
  lead: Fragment[];
  trail: Fragment[];
  /** That of most of its text. */
  look: Look;
  codes: Map<string, Code>;
}

/** Returns nothing for a paragraph with no word to translate. */
export function readParagraph(element: XmlElement, styles: Styles): Paragraph | undefined {
  const { lead, core, trail } = peel(withRangesGrouped(readInlines(element, styles)));
  const look = core.some(hasLetters) ? commonestLook(core) : undefined;
  if (!look) return undefined;
  const codes = new Map<string, Code>();
  const markup = new Map<Piece, string>();
  const pieces: Piece[] = [];
  const cursors: Fragment[][] = [];
  const add = (piece: Piece, name: string) => markup.set(piece, name) && pieces.push(piece);

  function addMark(inline: Inline): void {
    const { name, start, end, role, display, xml } =
      inline.kind === 'mark' ? inline : asMark(inline);
    // Word leaves an empty bookmark wherever the cursor last was, often inside a word.
    if (name === 'bookmark') return void cursors.push(xml);
    const source = `<${name}${codes.size + 1}/>`;
    codes.set(source, { open: xml, close: [] });
    add({ kind: 'atom', start, end, role, display }, source);
  }

  function addPair(
    place: Span & { name: string },
    code: Code & { look: Look },
    fill: () => void,
  ): void {
    const name = `${place.name}${codes.size + 1}`;
    const style = place.name === 'hyperlink' ? 'link' : styleOf(code.look);
    codes.set(`<${name}>`, code);
    add({ kind: 'open', start: place.start, end: place.start, name, style }, `<${name}>`);
    fill();
    add({ kind: 'close', start: place.end, end: place.end, name }, `</${name}>`);
  }

  function addAll(inlines: readonly Inline[], around: Look): void {
    for (const inline of mergeRuns(inlines)) {
      if (inline.kind === 'group' && hasLetters(inline)) {
        const own = commonestLook(inline.children) ?? around;
        addPair(inline, { ...inline, look: own }, () => addAll(inline.children, own));
      } else if (inline.kind !== 'words') addMark(inline);
      else {
        const addText = () => inline.pieces.forEach((piece) => pieces.push(piece));
        if (inline.look.key === around.key || isPunctuation(shownText(inline))) addText();
        else if (hasLetters(inline))
          addPair(inline, { open: [], close: [], look: inline.look }, addText);
        else addMark(inline);
      }
    }
  }

  addAll(core, look);
  const span = {
    start: contentOf(element)[0]?.start ?? 0,
    end: childrenOf(element).at(-1)?.end ?? 0,
  };
  lead.unshift(...strayProperties(element));
  const markupOf = (piece: Piece) =>
    piece.kind === 'text' ? escapeXml(piece.text) : (markup.get(piece) ?? '');
  return { span, lead, trail: [...cursors.flat(), ...trail], look, codes, pieces, markupOf };
}

/** Takes off what surrounds all the words, so that no translator has to place it. */
function peel(inlines: readonly Inline[]): { lead: Fragment[]; core: Inline[]; trail: Fragment[] } {
  const isWord = (inline: Inline) =>
    inline.kind === 'mark' ? inline.role === 'word' : shownText(inline).trim() !== '';
  const [from, to] = [Math.max(0, inlines.findIndex(isWord)), inlines.findLastIndex(isWord) + 1];
  const core = inlines.slice(from, to);
  const [lead, trail] = [
    inlines.slice(0, from).flatMap(fragmentsOf),
    inlines.slice(to).flatMap(fragmentsOf),
  ];
  const [only] = core;
  if (core.length > 1 || only?.kind !== 'group') return { lead, core, trail };
  const inner = peel(only.children);
  return {
    lead: [...lead, ...only.open, ...inner.lead],
    core: inner.core,
    trail: [...inner.trail, ...only.close, ...trail],
  };
}

/** Joins neighbouring runs that look alike, also across a space that looks otherwise. */
function mergeRuns(inlines: readonly Inline[]): Inline[] {
  const merged: Inline[] = [];
  inlines.forEach((inline, index) => {
    const last = merged.at(-1);
    if (inline.kind !== 'words') return void merged.push(inline);
    const isAlike = (other?: Inline) =>
      other?.kind === 'words' && last?.kind === 'words' && other.look.key === last.look.key;
    const isBridge = shownText(inline).trim() === '' && isAlike(inlines[index + 1]);
    if (last?.kind === 'words' && (isAlike(inline) || isBridge)) {
      last.end = inline.end;
      for (const piece of inline.pieces) last.pieces.push(piece);
      last.xml.push(...inline.xml);
    } else merged.push({ ...inline, pieces: [...inline.pieces], xml: [...inline.xml] });
  });
  return merged;
}

/** Of the text outside any group. Plain text comes first, so that emphasis stays the exception. */
function commonestLook(inlines: readonly Inline[]): Look | undefined {
  const counts = new Map<string, { look: Look; length: number }>();
  for (const words of inlines.filter((each) => each.kind === 'words')) {
    const { look = words.look, length = 0 } = counts.get(words.look.key) ?? {};
    counts.set(look.key, { look, length: length + shownText(words).replace(/\P{L}/gu, '').length });
  }
  const weight = ({ look, length }: { look: Look; length: number }) =>
    look.key === '' && length > 0 ? Infinity : length;
  const [commonest] = [...counts.values()].sort((a, b) => weight(b) - weight(a));
  return commonest?.look ?? commonestLookWithin(inlines);
}

function commonestLookWithin(inlines: readonly Inline[]): Look | undefined {
  const group = inlines.find((each) => each.kind === 'group');
  return group && commonestLook(group.children);
}
