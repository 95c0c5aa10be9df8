import { wordSet } from '../../text/word-set';
import type { Draft, OpenPiece } from '../draft';
import { inlineStyleOf } from '../markdown/html';

/** What they hold is not prose in any case. */
export const RAW = wordSet('script style textarea iframe noembed noframes xmp plaintext');

/** What they hold is left alone unless they say `translate="yes"`. */
const VERBATIM = wordSet('pre listing svg math rt rp');

/** They may stand in a sentence, but are no word of it. */
export const SILENT = wordSet('img wbr svg rt rp script style source');

const MORE_INLINE = wordSet('acronym bdo data math nobr output picture rb ruby slot');

const BLOCKS: [RegExp, Draft['block']][] = [
  [/^(?:h[1-6]|title|summary|caption|legend)$/, 'heading'],
  [/^t[dh]$/, 'cell'],
  [/^(?:li|dt|dd|option)$/, 'list-item'],
  [/^blockquote$/, 'quote'],
];

export function isVerbatim(name: string): boolean {
  return VERBATIM.has(name) || inlineStyleOf(name) === 'code';
}

/** Nothing for an element that ends the sentence before it. */
export function styleOf(name: string): OpenPiece['style'] | undefined {
  if (name === 'button') return 'link';
  const style = inlineStyleOf(name);
  // Code that gets this far has asked to be translated.
  if (style) return style === 'code' ? 'other' : style;
  return MORE_INLINE.has(name) || SILENT.has(name) || /[-:]/.test(name) ? 'other' : undefined;
}

export function blockOf(name: string): Draft['block'] | undefined {
  return BLOCKS.find(([names]) => names.test(name))?.[1];
}
