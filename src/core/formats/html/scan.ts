import { Parser, type DefaultTreeAdapterMap, type Token } from 'parse5';
import { baseLanguage } from '../../languages/plurals';
import type { Span } from '../../text/span';
import type { Draft } from '../draft';
import { checkNesting } from '../limits';
import { blockOf, isVerbatim, RAW } from './elements';
import type { Page } from './page';

/** What the elements around a place say of it. */
interface Setting {
  /** Its text stays as it is. */
  isKept: boolean;
  block: Draft['block'];
}

export interface Tag extends Span {
  kind: 'start' | 'end';
  name: string;
  attributes: { name: string; value: string; start: number }[];
  /** It has no content and no end tag. */
  isEmpty: boolean;
  keepsAttributes: boolean;
  /** The text after it stays as it is. */
  keepsNext: boolean;
}

export type Item =
  | Tag
  | (Span & Setting & { kind: 'text' })
  | (Span & { kind: 'comment' })
  /** A tag that lacks a quote or its bracket, and so takes in the rest of the file. */
  | (Span & { kind: 'unended' });

const TOP: Setting = { isKept: false, block: 'paragraph' };

/** The page's tags, comments and text in the order of the file, with no character left out. */
export function scanHtml({ masked, isXml }: Page): Item[] {
  const scanner = new Scanner(masked, isXml);
  scanner.tokenizer.write(masked, true);
  return scanner.items;
}

/**
 * The tree moves, merges and copies nodes where tags are misnested, so it cannot say where things
 * stand. This notes each token as it comes, and asks the parser only which elements are open.
 */
class Scanner extends Parser<DefaultTreeAdapterMap> {
  readonly items: Item[] = [];
  private done = 0;
  private language = 'en';

  constructor(
    private readonly content: string,
    private readonly isXml: boolean,
  ) {
    super({
      sourceCodeLocationInfo: true,
      scriptingEnabled: false,
    });
  }

  override onStartTag(token: Token.TagToken): void {
    const span = this.take(token);
    const { tagName: name, attrs, location } = token;
    const attributes = attrs.map((each) => ({
      name: each.name,
      value: each.value,
      start: location?.attrs?.[each.name]?.startOffset ?? 0,
    }));
    // An HTML parser would take the rest of the page for the content of `<script/>`.
    if (!this.isXml || !token.selfClosing) super.onStartTag(token);
    if (!span) return;
    const open = this.openNow();
    checkNesting(open.length);
    const isOpen = open.at(-1)?.sourceCodeLocation?.startOffset === span.start;
    const lang = attrs.find((each) => each.name === 'lang')?.value;
    if (name === 'html' && lang) this.language = baseLanguage(lang);
    const around = this.settingIn(isOpen ? open.slice(0, -1) : open);
    this.items.push({
      kind: 'start',
      ...span,
      name,
      attributes,
      isEmpty: !isOpen,
      keepsAttributes: this.asksToKeep(name, attrs) ?? around.isKept,
      keepsNext: this.settingIn(open).isKept,
    });
  }

  override onEndTag(token: Token.TagToken): void {
    const span = this.take(token);
    const name = token.tagName;
    super.onEndTag(token);
    if (!span) return;
    const keepsNext = this.settingIn(this.openNow()).isKept;
    const rest = { attributes: [], isEmpty: false, keepsAttributes: true };
    this.items.push({ kind: 'end', ...span, name, keepsNext, ...rest });
  }

  override onComment(token: Token.CommentToken): void {
    this.addComment(token);
    super.onComment(token);
  }

  override onDoctype(token: Token.DoctypeToken): void {
    this.addComment(token);
    super.onDoctype(token);
  }

  override onEof(token: Token.EOFToken): void {
    const end = this.content.length;
    const isKept = this.settingIn(this.openNow()).isKept;
    const unended = isKept ? -1 : this.content.slice(this.done).search(/<\/?[A-Za-z]/);
    this.addTextUpTo(unended < 0 ? end : this.done + unended);
    if (this.done < end) this.items.push({ kind: 'unended', start: this.done, end });
    this.done = end;
    super.onEof(token);
  }

  private addComment(token: Token.Token): void {
    const span = this.take(token);
    if (span) this.items.push({ kind: 'comment', ...span });
  }

  /** Nothing for a token that the parser handles a second time. */
  private take({ location }: Token.Token): Span | undefined {
    if (!location || location.startOffset < this.done) return undefined;
    this.addTextUpTo(location.startOffset);
    this.done = Math.min(location.endOffset, this.content.length);
    return { start: location.startOffset, end: this.done };
  }

  private addTextUpTo(end: number): void {
    if (end <= this.done) return;
    this.items.push({ kind: 'text', start: this.done, end, ...this.settingIn(this.openNow()) });
    this.done = end;
  }

  private openNow(): DefaultTreeAdapterMap['element'][] {
    const { items, stackTop } = this.openElements;
    return items.slice(0, stackTop + 1).filter((each) => 'tagName' in each);
  }

  private settingIn(open: readonly DefaultTreeAdapterMap['element'][]): Setting {
    let { isKept, block } = TOP;
    for (const { tagName: name, attrs } of open) {
      isKept = RAW.has(name) || (this.asksToKeep(name, attrs) ?? (isKept || isVerbatim(name)));
      block = blockOf(name) ?? block;
    }
    return { isKept, block };
  }

  /** Nothing where the element leaves it to its parent. */
  private asksToKeep(element: string, attributes: readonly Token.Attribute[]): boolean | undefined {
    let isKept: true | undefined;
    for (const { name, value } of attributes) {
      if (name === 'translate' && /^(?:yes|no|)$/i.test(value)) return /^no$/i.test(value);
      if (name === 'class' && /(?:^|\s)notranslate(?:\s|$)/.test(value)) isKept = true;
      const isMarked = /^(?:xml:)?lang$/.test(name) && /^[a-z]{2}/i.test(value);
      const isForeign = isMarked && !['en', this.language].includes(baseLanguage(value));
      if (isForeign && element !== 'html' && element !== 'body') isKept = true;
    }
    return isKept;
  }
}
