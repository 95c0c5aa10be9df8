import { findAtoms } from '../../text/find-atoms';
import type { Atom, Wrapper } from '../../text/rich-text';
import { attributeOf, textOf, type XmlElement } from '../xml/tree';
import type { Unit } from './unit';

const STYLES: [RegExp, Wrapper['style']][] = [
  [/\b(?:bold|strong)|BOLD|^<b\b|(?:xlf:|x-)b\b/, 'strong'],
  [/\bitalic|ITALIC|EMPHASISED|^<(?:i|em)\b|(?:xlf:|x-)(?:i|em)\b/, 'emphasis'],
  [/\b(?:hyper)?link\b|_LINK|^<a\b|\bx-a\b/, 'link'],
];
const BREAK =
  /^(?:lb|pb|xlf:[lp]b|x-br|LINE_BREAK(?:_\d+)?|<(?:w:)?(?:br|tab)\b[^]*|\\[nt]|[\n\t]+)$/i;
const WORD = /^(?:INTERPOLATION|ICU|PH)(?:_\d+)?$|^(?:image|xlf:var)$|^<img\b/;

/** The pair that an empty or native code is one half of. */
export function halfOf(code: XmlElement): { kind: 'open' | 'close'; name: string } | undefined {
  const id = attributeOf(code, 'id') ?? '';
  const { localName } = code;
  if (/^(?:bpt|bx|sc|sm)$/.test(localName)) {
    return { kind: 'open', name: attributeOf(code, 'rid') ?? id };
  }
  if (/^(?:ept|ex|ec|em)$/.test(localName)) {
    return { kind: 'close', name: attributeOf(code, 'rid') ?? attributeOf(code, 'startRef') ?? id };
  }
  // Angular writes the two tags of an element as placeholders.
  const [, side, name] =
    /^(START|CLOSE)_(\w+?)(?:_\d+)?$/.exec(attributeOf(code, 'equiv') ?? id) ?? [];
  return name ? { kind: side === 'START' ? 'open' : 'close', name } : undefined;
}

/** What the code stands for in the original file, as far as this one tells. */
function originalOf(code: XmlElement, unit: Unit): string {
  const held = /^(?:g|pc|mrk)$/.test(code.localName) ? '' : textOf(code);
  const shownByMemoq = /^<mq:\w+ (?:displaytext|val)="([^"]*)"/.exec(held)?.[1];
  const shown = ['equiv-text', 'disp', 'dispStart'].map((name) => attributeOf(code, name));
  const all = [...shown, shownByMemoq, held, unit.nativeCode(code), attributeOf(code, 'equiv')];
  return all.find(Boolean) ?? '';
}

function hintsOf(code: XmlElement, unit: Unit): string[] {
  const names = ['ctype', 'type', 'subType', 'id', 'equiv', 'equivStart'];
  return [originalOf(code, unit), ...names.flatMap((name) => attributeOf(code, name) ?? [])];
}

export function styleOf(code: XmlElement, unit: Unit): Wrapper['style'] {
  const hints = hintsOf(code, unit);
  return STYLES.find(([pattern]) => hints.some((hint) => pattern.test(hint)))?.[1] ?? 'other';
}

/** `around` is the character on each side of the code, if it is text. */
export function describeCode(
  code: XmlElement,
  unit: Unit,
  around: { before: string; after: string },
): Pick<Atom, 'role' | 'display'> {
  const original = originalOf(code, unit);
  const display = original || `{${attributeOf(code, 'id') ?? code.localName}}`;
  const hints = hintsOf(code, unit);
  if (hints.some((hint) => BREAK.test(hint))) return { role: 'break', display: '\n' };
  if (hints.some((hint) => WORD.test(hint))) return { role: 'word', display };
  const [site] = findAtoms(original);
  if (site?.role === 'word' && site.start === 0) return { role: 'word', display };
  // A code that stands apart as a word does is most often a variable.
  const standsApart = /^[\s(["“']?$/.test(around.before) && !/[\p{L}\d]/u.test(around.after);
  const isMark = /^(?:it|cp|mrk|g|pc)$/.test(code.localName) || /^<\/|^nbsp$/.test(original);
  const isWord = standsApart && !isMark && around.before + around.after !== '';
  return { role: isWord ? 'word' : 'decoration', display };
}

/** Whether an atom's or a wrapper's markup is XLIFF's own, not text such as `%s`. */
export function isCode(markup: string): boolean {
  return markup.startsWith('<');
}

/** The same for a code in the source and in the target, however each is spelt. */
export function identityOf(markup: string): string {
  const [tag = '', name] = /^<([\w:.-]+)[^<]*/.exec(markup) ?? [];
  const id =
    /\sequiv(?:Start)?=["'](\w+)/.exec(tag) ?? /\s(?:id|mid|startRef)=["']([^"']*)/.exec(tag);
  return id ? `${name} ${id[1]}` : markup;
}
