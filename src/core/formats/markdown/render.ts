import { ATOM, type RichText, type Wrapper } from '../../text/rich-text';
import type { Draft } from '../draft';
import { layOut, type Syntax, type Wrapping } from '../layout';
import { withWorkingAddresses } from './bare-links';
import { escapeInline, startsLine, type Surroundings } from './escape';
import { descendants, parseTree } from './tree';

const HTML_NAMES: Partial<Record<Wrapper['style'], string>> = {
  emphasis: 'em',
  strong: 'strong',
  strike: 'del',
};

/** Writes a target as Markdown that has its structure and no other. */
export function renderInline(
  target: RichText,
  surroundings: Surroundings,
  block: Draft['block'],
  wrapping?: Wrapping,
): string {
  const syntax: Syntax = {
    escape: (text, before, after) => escapeInline(text, surroundings, before, after),
    shield: (markup, before) =>
      block !== 'heading' && startsLine(surroundings, before) && opensHtmlBlock(markup)
        ? '&#32;'
        : '',
    canStartLine: (word) => /^(?:[*_]{0,3}[\p{L}„“"(]|\[[^^]|`[^`]|\d+(?![\d.)]))/u.test(word),
  };
  const working = withWorkingAtoms(withWorkingAddresses(target));
  const written = layOut(withWorkingEmphasis(working, syntax), syntax, wrapping);
  return block === 'heading' ? written.replace(/(?<= )#(?=#* *$)/, '\\#') : written;
}

/** At the start of a line, a comment or a `<div>` makes HTML of all that follows. */
function opensHtmlBlock(markup: string): boolean {
  return markup.startsWith('<') && parseTree(`${markup} a`).children[0]?.type === 'html';
}

/**
 * Whether `*` or `_` opens emphasis depends on the characters around it, which translation changes.
 * So the parser is asked, and the marks give way to asterisks, and at last to HTML.
 */
function withWorkingEmphasis(target: RichText, syntax: Syntax): RichText {
  if (!target.wrappers.some(isEmphasis)) return target;
  const rewrite = (change: (wrapper: Wrapper) => Partial<Wrapper>): RichText => ({
    ...target,
    wrappers: target.wrappers.flatMap((wrapper) => {
      if (!isEmphasis(wrapper)) return [wrapper];
      const words = target.text.slice(wrapper.start, wrapper.end);
      const start = wrapper.start + words.search(/\S/);
      const end = wrapper.start + words.trimEnd().length;
      return words.trim() ? [{ ...wrapper, start, end, ...change(wrapper) }] : [];
    }),
  });
  const asHtml = rewrite(({ style }) => ({
    open: `<${HTML_NAMES[style]}>`,
    close: `</${HTML_NAMES[style]}>`,
  }));
  const asWritten = rewrite(() => ({}));
  const asAsterisks = rewrite(({ open, close }) => ({
    open: open.replaceAll('_', '*'),
    close: close.replaceAll('_', '*'),
  }));
  return [asWritten, asAsterisks].find((each) => readsBack(each, syntax)) ?? asHtml;
}

/** Emphasis with no words in it is one atom, and stops working when a letter touches it. */
function withWorkingAtoms(target: RichText): RichText {
  const { text } = target;
  let at = -1;
  const atoms = target.atoms.map((atom) => {
    at = text.indexOf(ATOM, at + 1);
    const isTouched = /[\p{L}\p{M}\d]/u.test(text.charAt(at - 1) + text.charAt(at + 1));
    return isTouched ? { ...atom, source: emphasisAsHtml(atom.source) } : atom;
  });
  return { ...target, atoms };
}

function emphasisAsHtml(source: string): string {
  const [, mark, inside = ''] = /^(\*\*|__|~~|[*_~])(\S[^]*)\1$/.exec(source) ?? [];
  if (!mark) return source;
  const name = mark.startsWith('~') ? 'del' : mark.length === 2 ? 'strong' : 'em';
  return `<${name}>${emphasisAsHtml(inside)}</${name}>`;
}

function isEmphasis({ open }: Wrapper): boolean {
  return /^[*_~]+$/.test(open);
}

/** To the parser, half of an emoji is no punctuation. */
function edgesOf(markup: string): string {
  const edges = [markup.at(0), markup.at(-1)].map((edge = ' ') =>
    /\s/.test(edge) ? ' ' : /[*_~]/.test(edge) ? edge : /[\p{L}\p{Cs}\d]/u.test(edge) ? 'a' : '.',
  );
  return edges.join('a');
}

function readsBack(target: RichText, syntax: Syntax): boolean {
  // Only an atom's edges matter here, and what is inside could span lines or hold emphasis.
  const atoms = target.atoms.map((atom) => {
    const [, marks, inside = ''] =
      /^([*_~]{1,6})([^*_~](?:[^]*[^*_~])?)\1$/.exec(atom.source) ?? [];
    const mark = marks?.charAt(0);
    return { ...atom, source: mark ? mark + edgesOf(inside) + mark : edgesOf(atom.source) };
  });
  const wrappers = target.wrappers.map((wrapper) => {
    if (isEmphasis(wrapper)) return wrapper;
    return {
      ...wrapper,
      ...(wrapper.open === '[' ? { close: ']()' } : { open: '<a>', close: '</a>' }),
    };
  });
  const tree = parseTree(`a ${layOut({ text: target.text, atoms, wrappers }, syntax)}`);
  const found = [...descendants(tree)].filter(({ node }) =>
    /^(?:emphasis|strong|delete)$/.test(node.type),
  );
  const inAtoms = atoms.filter(({ source }) => /^[*_~].+[*_~]$/.test(source)).length;
  return found.length === target.wrappers.filter(isEmphasis).length + inAtoms;
}
