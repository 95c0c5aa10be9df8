import { countLeading } from '../../text/search';
import { sliceSpan, type Span } from '../../text/span';
import type { TextPiece } from '../draft';
import { checkNesting } from '../limits';
import { OffsetMap } from '../offset-map';
import type { Spelling } from './spelling';

export interface Tag extends Span {
  kind: 'tag';
  source: string;
  /** How much visible text comes before it. */
  at: number;
  /** Empty for one that cannot have a partner: a timestamp, a position. */
  name: string;
  closes: boolean;
  partner?: Tag;
  /** A ruby with a reading among its words, and not only in its closing tag. */
  holdsReading?: true;
}

export interface Words extends TextPiece {
  /** The tags that are open around them. */
  style: string;
}

/** What a viewer sees of a cue, and where it stands in the file. */
export interface CueText {
  /** A line ends in "\n", or in "\v" where it must: at an empty line or a forced break. */
  text: string;
  map: OffsetMap;
  tokens: (Words | Tag)[];
}

const SWITCH = /^\{\\([bius])([01])\}$/;
const PAIRED = /^[<{](\/?)([A-Za-z][\w-]*)(?![\w:-])/;

export function readCueText(content: string, span: Span, spelling: Spelling): CueText {
  const cue: CueText = { text: '', map: new OffsetMap(), tokens: [] };
  const open: Tag[] = [];
  let style = '';
  let done = span.start;
  const addText = (end: number, text = content.slice(done, end)) => {
    if (end === done) return;
    cue.tokens.push({ kind: 'text', start: done, end, text, style });
    cue.map.add(text.length, { start: done, end });
    cue.text += text;
    done = end;
  };
  for (const match of sliceSpan(content, span).matchAll(spelling.special)) {
    addText(span.start + match.index);
    const { tag: source, space, entity = '' } = match.groups ?? {};
    const end = done + match[0].length;
    if (source) {
      const at = cue.text.length;
      const tag: Tag = { kind: 'tag', start: done, end, source, at, ...nameOf(source) };
      cue.tokens.push(tag);
      pair(tag, open);
      // A class without a name styles nothing: it only holds a word of timed text.
      style = open.map((each) => (each.source === '<c>' ? '' : each.source)).join('');
      done = end;
    } else addText(end, space ? shownSpace(space) : spelling.decode(entity).replace(/[\r\n]/, ' '));
  }
  addText(span.end);
  return cue;
}

/** The tags that are open around a character of the cue's text. */
export function styleAt({ tokens, map }: CueText, at: number): string {
  const { start } = map.toSource({ start: at, end: at + 1 });
  const token = tokens[countLeading(tokens, ({ end }) => end <= start)];
  return token?.kind === 'text' ? token.style : '';
}

function shownSpace(space: string): string {
  const lineEnds = space.match(/\r\r\n|\r\n?|\n/g)?.length ?? 0;
  return [' ', '\n'][lineEnds] ?? '\v';
}

function nameOf(source: string): Pick<Tag, 'name' | 'closes'> {
  if (/^<rt\b[^>]*>./.test(source)) {
    return { name: source.endsWith('</ruby>') ? 'ruby' : 'rt', closes: true };
  }
  const [, switched, state] = SWITCH.exec(source) ?? [];
  if (switched) return { name: switched, closes: state === '0' };
  const [, slash, name = ''] = PAIRED.exec(source) ?? [];
  return { name: source.endsWith('/>') ? '' : name.toLowerCase(), closes: slash === '/' };
}

function pair(tag: Tag, open: Tag[]): void {
  if (!tag.name || tag.name === 'v') return;
  const ruby = tag.name === 'rt' && open.findLast(({ name }) => name === 'ruby');
  if (ruby) ruby.holdsReading = true;
  if (!tag.closes) return checkNesting(open.push(tag));
  const depth = open.findLastIndex(({ name }) => name === tag.name);
  const [partner] = depth < 0 ? [] : open.splice(depth);
  if (partner) [partner.partner, tag.partner] = [tag, partner];
}
