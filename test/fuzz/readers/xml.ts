import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { CATALOGUE_SIGNS } from './catalogues';
import type { Reader } from './reading';

export function elementsOf(content: string): XmlElement[] {
  const within = (element: XmlElement): XmlElement[] => [
    element,
    ...element.children.filter((child) => child instanceof XmlElement).flatMap(within),
  ];
  const { root } = parseXml(content);
  return root ? within(root) : [];
}

const localNameOf = ({ name }: XmlElement) => name.slice(name.lastIndexOf(':') + 1);

function isWithin(element: XmlElement, names: RegExp): boolean {
  const { parent } = element;
  return (
    names.test(localNameOf(element)) || (parent instanceof XmlElement && isWithin(parent, names))
  );
}

function describe({ name, attributes }: XmlElement, changeable: RegExp): string {
  const kept = Object.entries(attributes).filter(([key]) => !changeable.test(key));
  return `${name} ${kept.join(' ')}`;
}

const STATES =
  /^(?:state|subState|approved|target-language|trgLang|mq:status|conf|origin.*|percent)$/;

export const xliffReader: Reader = {
  read(content) {
    const all = elementsOf(content);
    const textOf = (name: string) =>
      all.flatMap((each) => (localNameOf(each) === name ? each.text : [])).join(' ');
    const structure = all
      .filter((each) => !isWithin(each, /^target$/))
      .map((each) => describe(each, STATES) + (isWithin(each, /source$|^note$/) ? each.text : ''));
    return { structure, source: textOf('source'), shown: textOf('target') };
  },
  respelt: CATALOGUE_SIGNS,
};

/** Runs are made afresh, and Word works the others out again. */
const REWRITTEN = /^(?:r|t|tab|br|proofErr|lastRenderedPageBreak|softHyphen|noBreakHyphen)$/;

/** Reads the one part of a Word file that `content` holds, after its name. */
export const wordReader: Reader = {
  read(content) {
    const all = elementsOf(content.slice(content.lastIndexOf('\0') + 1));
    const structure = all
      .filter((each) => !REWRITTEN.test(localNameOf(each)) && !isWithin(each, /^(?:rPr|t)$/))
      .filter((each) => localNameOf(each) !== 'ins')
      .map((each) => describe(each, /^(?:descr|title)$/));
    const words = all.flatMap((each) => (localNameOf(each) === 't' ? each.text : []));
    const labels = all.flatMap(({ attributes }) => attributes.descr ?? []);
    return { structure: structure.sort(), shown: [...words, ...labels].join('') };
  },
};
