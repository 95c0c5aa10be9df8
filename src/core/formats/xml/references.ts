import type { XmlText } from './tree';

const PREDEFINED = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const SPECIAL = /&(?:([^\s&;<]{1,100});)?|\r\n?/g;
const LITERAL_ENTITY = /<!ENTITY\s+([^\s%"'<>]+)\s+(?:"([^"<%]*)"|'([^'<%]*)')\s*>/g;

/** Decodes a document's text. An entity may only stand for plain words that the file itself gives. */
export class References {
  private readonly entities = new Map(Object.entries(PREDEFINED));
  /** Entities may double a file, but no more. */
  private allowance: number;

  constructor(
    private readonly content: string,
    private readonly fail: (cause: string, offset: number) => never,
  ) {
    this.allowance = content.length + 100_000;
  }

  declare(doctype: string): void {
    for (const [, name = '', double, single = ''] of doctype.matchAll(LITERAL_ENTITY)) {
      const literal = double ?? single;
      if (this.entities.has(name) || /&(?!#)/.test(literal)) continue;
      const decode = (whole: string, number: string) => characterOf(number) ?? whole;
      this.entities.set(name, literal.replace(/&(#\w+);/g, decode));
    }
  }

  decode(start: number, end: number, cdata = false): XmlText[] {
    const raw = this.content.slice(start, end);
    const nodes: XmlText[] = [];
    const add = (from: number, to: number, text = raw.slice(from, to)) => {
      const node: XmlText = { kind: 'text', start: start + from, end: start + to, text };
      if (to > from) nodes.push(cdata ? { cdata, ...node } : node);
    };
    let done = 0;
    for (const match of /[&\r]/.test(raw) ? raw.matchAll(SPECIAL) : []) {
      const isLineEnd = match[0].startsWith('\r');
      if (cdata && !isLineEnd) continue;
      add(done, match.index);
      done = match.index + match[0].length;
      add(match.index, done, isLineEnd ? '\n' : this.resolve(match[1], start + match.index));
    }
    add(done, raw.length);
    return nodes;
  }

  private resolve(name: string | undefined, offset: number): string {
    const fail = (cause: string) => this.fail(cause, offset);
    if (name === undefined) return fail('an "&" must be written as "&amp;".');
    const text = name.startsWith('#') ? characterOf(name) : this.entities.get(name);
    if (text === undefined) {
      return fail(
        name.startsWith('#')
          ? `"&${name};" is not a character.`
          : `the entity "&${name};" is not defined as plain text in this file. Write its text in its place.`,
      );
    }
    this.allowance -= text.length;
    if (this.allowance < 0) return fail('the entities expand to more than the size of the file.');
    return text;
  }
}

/** Control characters pass: Trados writes them as references, though XML 1.0 forbids it. */
function characterOf(reference: string): string | undefined {
  if (!/^#(?:\d+|x[\da-fA-F]+)$/.test(reference)) return undefined;
  const code = Number(`0${reference.slice(1)}`);
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code > 0 && code <= 0x10ffff && !isSurrogate ? String.fromCodePoint(code) : undefined;
}
