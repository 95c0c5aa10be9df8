import type { Root } from 'mdast';
import { descendants } from './tree';

const LABEL = /\[((?:[^[\]\\]|\\[^]){1,999})\]/g;

/** The form in which two labels are compared. */
export function normaliseLabel(label: string): string {
  return label
    .replace(/[\r\n][ \t>]*/g, ' ')
    .replace(/[ \t]+/g, ' ')
    .trim()
    .toLowerCase()
    .toUpperCase();
}

/** All that stands in brackets, and would be a link or a footnote if it were defined. */
export function labelsUsedIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(LABEL), ([, label = '']) => normaliseLabel(label)))];
}

export function labelsDefinedIn(tree: Root): string[] {
  return [...descendants(tree)].flatMap(({ node }) => {
    if (node.type === 'definition') return normaliseLabel(node.identifier);
    return node.type === 'footnoteDefinition' ? normaliseLabel(`^${node.identifier}`) : [];
  });
}
