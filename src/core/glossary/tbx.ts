import { errorAt } from '../formats/limits';
import { parseXml } from '../formats/xml/parse';
import { attributeOf, childrenOf, descendantsOf, localeOf, textOf } from '../formats/xml/tree';
import type { XmlElement } from '../formats/xml/tree';
import { inOrderOfVariants } from '../memory/variants';
import { FORBIDDEN, type Term } from './term';

interface Designation {
  text: string;
  status: string;
  partOfSpeech?: string;
}

/** Reads TBX 2 (`martif`) and TBX 3, in either of its styles. Throws `InputError`. */
export function readTbx(content: string, language: string): Term[] {
  const root = parseXml(content);
  if (!/^(?:martif|tbx)$/.test(root.localName)) {
    const cause = `this is not a TBX glossary: it starts with <${root.name}>, not <martif> or <tbx>.`;
    throw errorAt(content, root.start, cause);
  }
  return among(root, 'termEntry', 'conceptEntry').flatMap((entry) => {
    const sections = among(entry, 'langSet', 'langSec');
    const [english = [], own = []] = ['en', language].map((code) =>
      inOrderOfVariants(sections, localeOf, code),
    );
    const all = own.flatMap(designationsIn).sort((a, b) => rankOf(a) - rankOf(b));
    const [targets = [], forbidden = []] = [false, true].map((isForbidden) =>
      all.filter(({ status }) => FORBIDDEN.test(status) === isForbidden).map(({ text }) => text),
    );
    const keep = isUntranslatable(entry);
    const note = [entry, ...english, ...own].flatMap(notesOf).join(' ');
    if (!keep && all.length === 0) return [];
    return english.flatMap(designationsIn).map(({ text: source, partOfSpeech }) => ({
      ...{ source, targets: keep ? [source] : targets },
      ...(forbidden.length > 0 && { forbidden }),
      ...(keep && { keep }),
      ...(partOfSpeech && { partOfSpeech }),
      ...(note && { note }),
    }));
  });
}

function among(parent: XmlElement, ...names: string[]): XmlElement[] {
  return names.flatMap((name) => descendantsOf(parent, name));
}

function designationsIn(section: XmlElement): Designation[] {
  return among(section, 'tig', 'ntig', 'termSec').flatMap((group) => {
    const text = wordsOf(among(group, 'term')[0]);
    const status = valuesOf(group, /^(?:administrativeStatus|normativeAuthorization|status)$/i);
    const [partOfSpeech] = valuesOf(group, /^partOfSpeech$/);
    return text ? [{ text, status: status.join(' '), partOfSpeech }] : [];
  });
}

function rankOf({ status }: Designation): number {
  return /preferred/i.test(status) ? 0 : 1;
}

/** A category is the `type` of a general element, or an element's own name. */
function valuesOf(parent: XmlElement, category: RegExp): string[] {
  return childrenOf(parent).flatMap((child) =>
    category.test(attributeOf(child, 'type') ?? child.localName)
      ? wordsOf(child)
      : valuesOf(child, category),
  );
}

function isUntranslatable(entry: XmlElement): boolean {
  return (
    valuesOf(entry, /^(?:x-)?(?:translatable|Translation needed)$/i).some((value) =>
      /^(?:no|false)$/i.test(value),
    ) ||
    valuesOf(entry, /^(?:x-)?(?:doNotTranslate|dnt)$/i).some((value) =>
      /^(?:yes|true)$/i.test(value),
    )
  );
}

function notesOf(parent: XmlElement): string[] {
  return childrenOf(parent)
    .flatMap((child) => (child.localName === 'descripGrp' ? childrenOf(child) : child))
    .filter((child) => /^(?:definition|note)$/.test(attributeOf(child, 'type') ?? child.localName))
    .map(wordsOf);
}

function wordsOf(element: XmlElement | undefined): string {
  return textOf(element).replace(/\s+/g, ' ').trim();
}
