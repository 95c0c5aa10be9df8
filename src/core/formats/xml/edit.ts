import type { Replacement } from '../../text/span';
import { isEmptyTag, type XmlElement } from './tree';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML cannot hold these in any spelling. */
const FORBIDDEN = /(?![\t\n\r\x7F-\x9F])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, ' ').replace(/[&<>\r]/g, escapeCharacter);
}

export function escapeAttribute(text: string): string {
  return escapeXml(text).replace(/["'\t\n]/g, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return ESCAPES[character] ?? `&#${character.charCodeAt(0)};`;
}

/** Changes an attribute's value, or adds it after the others. */
export function setAttribute(element: XmlElement, name: string, value: string): Replacement {
  const text = escapeAttribute(value);
  const present = element.attributes.find((each) => each.name === name);
  if (present) return { start: present.start, end: present.end, text };
  const at = (element.attributes.at(-1)?.end ?? element.start + element.name.length) + 1;
  return { start: at, end: at, text: ` ${name}="${text}"` };
}

export function removeAttribute(content: string, element: XmlElement, name: string): Replacement[] {
  const present = element.attributes.find((each) => each.name === name);
  if (!present) return [];
  let start = content.lastIndexOf(name, present.start - name.length);
  while (/\s/.test(content[start - 1] ?? '')) start--;
  return [{ start, end: present.end + 1, text: '' }];
}

export function setInner(element: XmlElement, markup: string): Replacement {
  if (!isEmptyTag(element)) return { text: markup, ...element.inner };
  return { start: element.end - 2, end: element.end, text: `>${markup}</${element.name}>` };
}

/** The name of another element in the namespace of this one. */
export function nameBeside({ name, localName }: XmlElement, other: string): string {
  return name.slice(0, -localName.length) + other;
}
