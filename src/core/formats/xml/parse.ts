import type { Span } from '../../text/span';
import { fitted } from '../compact';
import { checkNesting, errorAt } from '../limits';
import { References } from './references';
import { XmlAttribute, type XmlElement } from './tree';

const NAME = String.raw`[A-Za-z_:\u00C0-\uFFFD][\w:.\u00B7-\uFFFD-]*`;
const START_TAG = new RegExp(`<(${NAME})`, 'y');
const ATTRIBUTE = new RegExp(String.raw`\s+(${NAME})\s*=\s*(?:"([^"<]*)"|'([^'<]*)')`, 'y');
const TAG_END = /\s*(\/?)>/y;
const END_TAG = new RegExp(String.raw`</(${NAME})\s*>`, 'y');
const CONTROL = /[^\t\n\r -\uFFFF]/;
const DOCTYPE_PART = /"[^"]*"|'[^']*'|<!--[^]*?(?:-->|$)|[[\]>]/g;

/** The namespaces that an element declares, by prefix. */
type Scope = Map<string, string> | undefined;

/**
 * Reads well-formed XML with the offset of every tag, attribute value and reference, which
 * splicing needs and no library gives. A DTD is never fetched. Throws `InputError`.
 */
export function parseXml(
  content: string,
  within: Span = { start: 0, end: content.length },
): XmlElement {
  return new Parser(content.slice(0, within.end), within.start).read();
}

class Parser {
  private readonly references: References;
  private readonly scopes: Scope[] = [];
  private readonly names = new Map<string, string>();
  private at: number;
  private open?: XmlElement;
  private root?: XmlElement;

  constructor(
    private readonly content: string,
    private readonly start: number,
  ) {
    this.at = start;
    this.references = new References(content, (cause, offset) => this.fail(cause, offset));
  }

  read(): XmlElement {
    const control = this.content.slice(this.start).search(CONTROL);
    if (control >= 0) this.fail('XML cannot hold this control character.', this.start + control);
    while (this.at < this.content.length) {
      if (!this.sees('<')) this.readText();
      else if (this.sees('</')) this.readEndTag();
      else if (this.sees('<!--')) this.readAside('<!--', '-->');
      else if (this.sees('<?')) this.readAside('<?', '?>');
      else if (this.sees('<![CDATA[') && this.open) this.readCdata();
      else if (this.sees('<!DOCTYPE') && !this.root) this.readDoctype();
      else this.readStartTag();
    }
    if (this.open) {
      this.fail(`<${this.open.name}> is never closed. The file may be cut short.`, this.open.start);
    }
    return this.root ?? this.fail('this is not XML: it has no element.');
  }

  private readText(): void {
    const next = this.content.indexOf('<', this.at);
    const end = next < 0 ? this.content.length : next;
    const stray = this.open ? -1 : this.content.slice(this.at, end).search(/\S/);
    if (stray >= 0) this.fail('there is text outside the root element.', this.at + stray);
    for (const node of this.references.decode(this.at, end)) this.open?.children.push(node);
    this.at = end;
  }

  private readAside(opener: string, closer: string): void {
    const start = this.at;
    this.skipSection(opener, closer);
    this.open?.children.push({ kind: 'aside', start, end: this.at });
  }

  private readCdata(): void {
    const { start, end } = this.skipSection('<![CDATA[', ']]>');
    for (const node of this.references.decode(start, end, true)) this.open?.children.push(node);
  }

  private skipSection(opener: string, closer: string): Span {
    const start = this.at + opener.length;
    const end = this.content.indexOf(closer, start);
    if (end < 0) this.fail(`"${opener}" is never closed by "${closer}".`);
    this.at = end + closer.length;
    return { start, end };
  }

  private readDoctype(): void {
    let isInSubset = false;
    DOCTYPE_PART.lastIndex = this.at;
    for (let part; (part = DOCTYPE_PART.exec(this.content));) {
      if (part[0] === '[' || part[0] === ']') isInSubset = part[0] === '[';
      if (part[0] !== '>' || isInSubset) continue;
      this.references.declare(this.content.slice(this.at, part.index));
      this.at = part.index + 1;
      return;
    }
    this.fail('the DOCTYPE is never closed.');
  }

  private readStartTag(): void {
    const start = this.at;
    const [, name = ''] = this.take(START_TAG) ?? this.fail('a "<" must be written as "&lt;".');
    if (this.root && !this.open) this.fail(`<${name}> stands after the root element.`);
    const attributes = this.readAttributes();
    const [, slash] =
      this.take(TAG_END) ??
      this.fail(`the tag <${name}> is not closed, or has a malformed attribute.`);
    const declared = attributes.filter((each) => /^xmlns(?::|$)/.test(each.name));
    this.scopes.push(
      declared.length > 0
        ? new Map(declared.map((each) => [each.name.slice('xmlns:'.length), each.value]))
        : undefined,
    );
    checkNesting(this.scopes.length);
    const colon = name.indexOf(':');
    const prefix = name.slice(0, Math.max(colon, 0));
    const element: XmlElement = {
      kind: 'element',
      name: this.shared(name),
      localName: this.shared(name.slice(colon + 1)),
      namespace: this.scopes.findLast((scope) => scope?.has(prefix))?.get(prefix) ?? '',
      attributes,
      start,
      end: this.at,
      inner: { start: this.at, end: this.at },
      children: [],
      parent: this.open,
    };
    this.open?.children.push(element);
    this.root ??= element;
    if (slash) this.scopes.pop();
    else this.open = element;
  }

  private readAttributes(): XmlAttribute[] {
    if (this.sees('>')) return [];
    const attributes = new Map<string, XmlAttribute>();
    for (let match; (match = this.take(ATTRIBUTE));) {
      const [, name = '', double, single = ''] = match;
      if (attributes.has(name)) this.fail(`the attribute "${name}" is given twice.`);
      const end = this.at - 1;
      const start = end - (double ?? single).length;
      const nodes = this.references.decode(start, end);
      attributes.set(name, new XmlAttribute(this.shared(name), { start, end }, nodes));
    }
    return [...attributes.values()];
  }

  private readEndTag(): void {
    const start = this.at;
    const [, name = ''] = this.take(END_TAG) ?? this.fail('an end tag is malformed.');
    const { open } = this;
    if (!open) this.fail(`</${name}> closes nothing.`, start);
    if (open.name !== name) this.fail(`</${name}> stands where </${open.name}> is due.`, start);
    open.inner.end = start;
    open.end = this.at;
    open.children = fitted(open.children);
    this.scopes.pop();
    this.open = open.parent;
  }

  /** One string for all the uses of a name. */
  private shared(name: string): string {
    if (!this.names.has(name)) this.names.set(name, name);
    return this.names.get(name) ?? name;
  }

  private sees(text: string): boolean {
    return this.content.startsWith(text, this.at);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.content);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private fail(cause: string, offset = this.at): never {
    throw errorAt(this.content.slice(this.start), offset - this.start, cause);
  }
}
