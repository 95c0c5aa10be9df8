import { wordSet } from '../../text/word-set';
import { isMetadata, isProse } from './prose';
import { propertiesOf, stringOf, valueOf, type Node, type Property } from './tree';

/** A string for the reader. */
export interface JsonString {
  /** "menu.items.0" */
  key: string;
  node: Node;
  text: string;
  notes: string[];
  /** Missing in an array, and in an object that describes one message. */
  property?: Property;
}

export type Flavour = 'arb' | 'formatjs' | 'described' | 'plain';

const MESSAGE_KEYS = ['defaultMessage', 'message', 'string', 'translation'];
const NOTE_KEYS = ['description', 'context', 'meaning', 'comment', 'developer_comment'];
const OTHER_KEYS = wordSet('id placeholders character_limit file start end line col origin hash');

/** Finds the messages. Those that share an object share a list, since they may be forms of one. */
export function findStrings(
  root: Node,
  isArb: boolean,
): { flavour: Flavour; lists: JsonString[][] } {
  const properties = propertiesOf(root);
  const describes = ({ name, value }: Property) =>
    /^@(?!metadata$)/.test(name) && value.type === 'object';
  if (isArb || valueOf(root, '@@locale') || properties.some(describes)) {
    return { flavour: 'arb', lists: [arbStrings(properties)] };
  }
  const members =
    root.type === 'array'
      ? (root.children ?? []).map((value, index) => ({
          name: stringOf(valueOf(value, 'id')) ?? `${index}`,
          value,
        }))
      : properties.filter(({ name }) => !isMetadata(name));
  const described = members.flatMap(({ name, value }) => describedString(name, value) ?? []);
  if (described.length === 0 || described.length < members.length) {
    const lists: JsonString[][] = [];
    collect(root, '', lists);
    return { flavour: 'plain', lists };
  }
  const flavour = valueOf(members[0]?.value, 'defaultMessage') ? 'formatjs' : 'described';
  return { flavour, lists: [described.filter(({ text }) => isProse(text, ''))] };
}

function arbStrings(properties: readonly Property[]): JsonString[] {
  const byName = new Map(properties.map(({ name, value }) => [name, value]));
  return properties.flatMap((property) => {
    const { name: key, value: node } = property;
    const [text, metadata] = [stringOf(node), byName.get(`@${key}`)];
    const isText = (stringOf(valueOf(metadata, 'type')) ?? 'text') === 'text';
    if (text === undefined || key.startsWith('@') || !isText || !isProse(text, '')) return [];
    return { key, node, text, notes: notesIn(metadata) };
  });
}

/** `{ "message": "…", "description": "…" }`, as WebExtensions, FormatJS and others write it. */
function describedString(key: string, object: Node): JsonString | undefined {
  const names = propertiesOf(object).map(({ name }) => name);
  const name = MESSAGE_KEYS.find((each) => names.includes(each));
  const node = valueOf(object, name ?? '');
  const text = stringOf(node);
  const isKnown = (each: string) =>
    MESSAGE_KEYS.includes(each) || NOTE_KEYS.includes(each) || OTHER_KEYS.has(each);
  return node && text !== undefined && names.every(isKnown)
    ? { key, node, text, notes: notesIn(object) }
    : undefined;
}

function notesIn(metadata?: Node): string[] {
  const placeholders = propertiesOf(valueOf(metadata, 'placeholders')).flatMap(
    ({ name, value }) => {
      const [description, example] = ['description', 'example'].map((key) =>
        stringOf(valueOf(value, key)),
      );
      const parts = [description, example && `e.g. ${example}`].filter(Boolean);
      return parts.length > 0 ? `${name}: ${parts.join(', ')}` : [];
    },
  );
  return [...NOTE_KEYS.flatMap((key) => stringOf(valueOf(metadata, key)) || []), ...placeholders];
}

function collect(parent: Node, path: string, lists: JsonString[][]): void {
  const list: JsonString[] = [];
  lists.push(list);
  const visit = (node: Node, name: string, property?: Property) => {
    const key = path && name ? `${path}.${name}` : path + name;
    const text = stringOf(node);
    if (node.children) collect(node, key, lists);
    else if (text !== undefined && isProse(text, name))
      list.push({ key, node, text, notes: [], property });
  };
  if (parent.type === 'array') parent.children?.forEach((node, index) => visit(node, `${index}`));
  for (const property of propertiesOf(parent)) {
    if (!isMetadata(property.name)) visit(property.value, property.name, property);
  }
}
