import { errorAt } from '../formats/limits';
import { parseXml } from '../formats/xml/parse';
import {
  attributeOf,
  childOf,
  childrenOf,
  localeOf,
  textOf,
  type XmlElement,
} from '../formats/xml/tree';
import { baseLanguage } from '../languages/plurals';
import { findAtoms } from '../text/find-atoms';
import { ATOM } from '../text/rich-text';
import { sliceSpan } from '../text/span';
import { withoutGenderTags, type CodedText, type StoredCode } from './coded-text';
import { inOrderOfVariants } from './variants';

/** The properties in which a unit says what its translation was made for. */
export const PROPERTIES = { people: 'x-genus-people', values: 'x-genus-values' } as const;

export interface MemoryUnit extends Partial<Record<keyof typeof PROPERTIES, string>> {
  source: CodedText;
  target: CodedText;
  /** As TMX writes it, so that it sorts. Empty if the file does not say. */
  changed: string;
}

/** Of one language in one unit, where each English one is paired with each translation. */
const MOST_VARIANTS = 50;
const LINE_BREAK = /^(?:lb|pb|<br\b[^>]*>|\\n|\\line ?)$/i;

/** Throws `InputError` for a file that is not TMX. */
export function bodyOfTmx(content: string): XmlElement {
  const root = parseXml(content);
  const body = root.localName === 'tmx' ? childOf(root, 'body') : undefined;
  if (body) return body;
  throw errorAt(content, root.start, 'this is not a TMX memory: it has no <tmx> with a <body>.');
}

/** The pairs of English and one language, whichever of them the file was translated from. */
export function readUnits(body: XmlElement, language: string): MemoryUnit[] {
  return childrenOf(body, 'tu').flatMap((unit) => {
    const variants = childrenOf(unit, 'tuv');
    const sources = variants
      .filter((each) => baseLanguage(localeOf(each)) === 'en')
      .slice(0, MOST_VARIANTS)
      .map(readSegment);
    const [people, values] = [PROPERTIES.people, PROPERTIES.values].map((type) => {
      const found = childrenOf(unit, 'prop').find((each) => attributeOf(each, 'type') === type);
      return found && textOf(found);
    });
    const [changed = ''] = [...variants, unit]
      .flatMap((each) => attributeOf(each, 'changedate') ?? attributeOf(each, 'creationdate') ?? [])
      .map((date) => date.replace(/\D/g, ''))
      .sort()
      .reverse();
    return inOrderOfVariants(variants, localeOf, language)
      .map(readSegment)
      .filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
      .slice(0, MOST_VARIANTS)
      .flatMap((target) => sources.map((source) => ({ source, target, changed, people, values })));
  });
}

function readSegment(variant: XmlElement): CodedText {
  const coded: CodedText = { text: '', atoms: [], wrappers: [] };
  const linkOfPair = new Map<string | undefined, string>();
  let words = '';
  const flush = () => {
    addRunningText(coded, withoutGenderTags(words.normalize('NFC')));
    words = '';
  };
  const add = (link: string, role: StoredCode['role'], source = '') => {
    flush();
    coded.text += ATOM;
    coded.atoms.push({ link, role, source, display: source });
  };
  const read = (parent: XmlElement | undefined): void => {
    for (const node of parent?.children ?? []) {
      if (node.kind === 'text') words += node.text;
      if (node.kind !== 'element') continue;
      const [x, i, type = ''] = ['x', 'i', 'type'].map((name) => attributeOf(node, name));
      const native = nativeCodeOf(node);
      const link = x === undefined ? native : `x=${x}`;
      if (node.localName === 'hi') {
        add(`(${x ?? type}`, 'decoration');
        read(node);
        add(`)${x ?? type}`, 'decoration');
      } else if (node.localName === 'bpt') {
        linkOfPair.set(i, link);
        add(`(${link}`, 'decoration');
      } else if (node.localName === 'ept') add(`)${linkOfPair.get(i) ?? link}`, 'decoration');
      else if (LINE_BREAK.test(type) || LINE_BREAK.test(native)) add(link, 'break');
      else if (node.localName !== 'ph' || type === 'x-decoration') add(link, 'decoration', native);
      else add(link, 'word', native);
    }
  };
  read(childOf(variant, 'seg'));
  flush();
  return coded;
}

/** Without the text of a `sub`, which is translated and so differs between the sides. */
function nativeCodeOf({ children }: XmlElement): string {
  return children.map((child) => (child.kind === 'text' ? child.text : '')).join('');
}

/** Many tools leave placeholders and HTML in the text. */
function addRunningText(coded: CodedText, text: string): void {
  let done = 0;
  for (const site of findAtoms(text)) {
    const source = sliceSpan(text, site);
    coded.text += text.slice(done, site.start) + ATOM;
    coded.atoms.push({ link: source, role: site.role, source, display: source, isText: true });
    done = site.end;
  }
  coded.text += text.slice(done);
}
