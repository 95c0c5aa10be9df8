import { baseLanguage } from '../../languages/plurals';
import { sliceSpan, type Replacement, type Span } from '../../text/span';
import { wordSet } from '../../text/word-set';
import type { Draft } from '../draft';
import { layOut } from '../layout';
import { localeLike } from '../locale';
import { displayOf } from '../pair-markup';
import { escapeText, readText, type Page } from './page';
import type { Tag } from './scan';

type Attribute = Tag['attributes'][number];

const SHOWN = wordSet(`alt title placeholder aria-label aria-description aria-placeholder
  aria-roledescription aria-valuetext`);
const SHOWN_ON = wordSet('option.label optgroup.label track.label th.abbr table.summary');
const SHOWN_META = /^(?:description|keywords|(?:og|twitter):(?:title|description|image:alt))$/i;
/** HTML has fewer kinds of white space than `\s`: a no-break space is part of a name or value. */
const VALUE = /[^ \t\n\f\r=>/]+[ \t\n\f\r]*=[ \t\n\f\r]*(?:(["'])([^]*?)\1|([^ \t\n\f\r>]+))/dy;
const LOCALE = /^(?:[a-z]{2,3}(?:[-_][a-z\d]+)*)?$/i;

export function attributeDrafts(page: Page, tag: Tag): Draft[] {
  if (tag.keepsAttributes) return [];
  return tag.attributes.flatMap((attribute): Draft[] => {
    const value = isShown(tag, attribute) && valueOf(page, attribute);
    if (!value) return [];
    const pieces = readText(page, value, true);
    // Quotes can only be added if the translation replaces the whole value, and no atom holds one.
    const added =
      !value.quote &&
      !sliceSpan(page.masked, value).includes('"') &&
      !/^\s|\s$/.test(pieces.map(displayOf).join(''));
    const unsafe = added ? /"/g : value.quote ? new RegExp(value.quote, 'g') : /[\s"'=`]/g;
    const escape = (text: string) =>
      escapeText(page, text).replace(unsafe, (found) =>
        found === '"' ? '&quot;' : `&#${found.charCodeAt(0)};`,
      );
    const render: Draft['render'] = (target) =>
      added ? `"${layOut(target, { escape })}"` : layOut(target, { escape });
    return [{ block: 'attribute', pieces, render }];
  });
}

function isShown(tag: Tag, { name }: Attribute): boolean {
  // A style sheet's title is the name by which it is chosen.
  if (tag.name === 'link' || tag.name === 'style') return false;
  if (tag.name === 'input' && name === 'value') {
    return /^(?:button|submit|reset)$/i.test(named(tag, 'type')?.value ?? '');
  }
  if (tag.name === 'meta' && name === 'content') {
    return ['name', 'property'].some((key) => SHOWN_META.test(named(tag, key)?.value ?? ''));
  }
  return SHOWN.has(name) || SHOWN_ON.has(`${tag.name}.${name}`);
}

function named({ attributes }: Tag, name: string): Attribute | undefined {
  return attributes.find((each) => each.name === name);
}

function valueOf({ masked }: Page, { start }: Attribute): (Span & { quote: string }) | undefined {
  VALUE.lastIndex = start;
  const match = VALUE.exec(masked);
  const indices = match?.indices?.[2] ?? match?.indices?.[3];
  return indices && { start: indices[0], end: indices[1], quote: match?.[1] ?? '' };
}

export function declaredLanguage(tags: readonly Tag[]): string | undefined {
  const root = tags.find(({ name }) => name === 'html');
  return root && localesOf(root).find(({ value }) => value)?.value;
}

/** Sets the language of the page, and of each translated element that repeats it. */
export function languageEdits(page: Page, tags: readonly Tag[], language: string): Replacement[] {
  const root = tags.find(({ name }) => name === 'html');
  const sources = ['en', baseLanguage(declaredLanguage(tags) ?? 'en')];
  const edits = tags.flatMap((tag) =>
    localesOf(tag).flatMap((attribute) => {
      const isOwn = !tag.keepsAttributes && sources.includes(baseLanguage(attribute.value));
      const value = (tag === root || isOwn) && valueOf(page, attribute);
      return value ? { ...value, text: localeLike(attribute.value, language) } : [];
    }),
  );
  if (!root || named(root, 'lang') || named(root, 'xml:lang')) return edits;
  const at = root.start + '<html'.length;
  return [{ start: at, end: at, text: ` lang="${language}"` }, ...edits];
}

function localesOf(tag: Tag): Attribute[] {
  const header = named(tag, 'http-equiv') ?? named(tag, 'name');
  const isHeader = tag.name === 'meta' && /^content-language$/i.test(header?.value ?? '');
  const names = isHeader ? ['content'] : ['lang', 'xml:lang'];
  return tag.attributes.filter(({ name, value }) => names.includes(name) && LOCALE.test(value));
}
