import type { Replacement } from '../../text/span';
import type { JsonCatalogue } from './units';
import { insertBefore, insideQuotes, propertiesOf, stringOf, valueOf, type Node } from './tree';

const ENGLISH = /^en(?:[-_][A-Za-z]{2,4})?$/;

/** The strings that name the file's language: `@@locale`, a `locale` key, or a lone `en` around all. */
export function localeNodes(root: Node): Node[] {
  const properties = propertiesOf(root);
  const named = [...properties, ...propertiesOf(valueOf(root, '@metadata'))].filter(
    ({ name, value }) =>
      (name === '@@locale' && value.type === 'string') ||
      (/^_?(?:locale|lang|language)$/.test(name) && ENGLISH.test(stringOf(value) ?? '')),
  );
  const [only] = properties;
  const isWrapper =
    only && properties.length === 1 && only.value.type === 'object' && ENGLISH.test(only.name);
  return isWrapper ? [only.key] : named.map(({ value }) => value);
}

export function localeEdits(
  { content, root, flavour }: JsonCatalogue,
  language: string,
): Replacement[] {
  const edits = localeNodes(root).map((node) => ({ ...insideQuotes(node), text: language }));
  const [first] = propertiesOf(root);
  if (flavour !== 'arb' || !first || valueOf(root, '@@locale')) return edits;
  return [insertBefore(content, first, '@@locale', JSON.stringify(language)), ...edits];
}
