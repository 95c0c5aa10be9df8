import { flatten } from '../../text/flatten';
import type { RichText } from '../../text/rich-text';
import { missingMarkup, withMarkupAppended, withPairsRejoined } from '../complete-markup';
import { joinPieces } from '../piece-text';
import { escapeXml } from '../xml/edit';
import type { Fragment } from './inlines';
import type { Paragraph } from './paragraph';
import { writeRun, type Look } from './runs';

/** The paragraph's content with the target's words in it. Nothing but text is lost or doubled. */
export function writeParagraph(
  content: string,
  paragraph: Paragraph,
  { source, target, locale }: { source: RichText; target: RichText; locale?: string },
): Fragment[] {
  const { codes } = paragraph;
  const written = [...paragraph.lead];
  const looks: Look[] = [];
  const used = new Set<string>();
  const { text: whole } = joinPieces(paragraph.pieces);
  let text = /^\s*/.exec(whole)?.[0] ?? '';
  const endRun = (then: Fragment[] = []) => {
    if (text) written.push(writeRun(content, looks.at(-1) ?? paragraph.look, text, locale));
    for (const fragment of then) written.push(fragment);
    text = '';
  };
  for (const part of flatten(completed(paragraph, source, target))) {
    if (part.kind === 'text') text += escapeXml(part.text.replace(/\r\n?/g, '\n'));
    else if (part.kind === 'atom') {
      const { source: name, display } = part.atom;
      if (!codes.has(name)) text += escapeXml(display);
      else if (!used.has(name)) endRun(codes.get(name)?.open);
      used.add(name);
    } else {
      const code = codes.get(part.wrapper.open);
      if (!code?.look) continue;
      endRun(code[part.kind]);
      if (part.kind === 'open') looks.push(code.look);
      else looks.pop();
    }
  }
  text += whole.slice(whole.trimEnd().length);
  endRun(paragraph.trail);
  return written;
}

function completed({ codes }: Paragraph, source: RichText, target: RichText): RichText {
  const isStructure = ({ open }: { open: string }) => (codes.get(open)?.open.length ?? 0) > 0;
  const whole = withPairsRejoined(target, isStructure);
  const { atoms, wrappers } = missingMarkup(source, whole);
  const end = { start: whole.text.length, end: whole.text.length };
  const empty = wrappers.filter(isStructure).map((wrapper) => ({ ...wrapper, ...end }));
  const lost = { atoms: atoms.filter((atom) => codes.has(atom.source)), wrappers: [] };
  return withMarkupAppended({ ...whole, wrappers: [...whole.wrappers, ...empty] }, lost);
}
