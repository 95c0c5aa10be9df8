import { decodeHTML, decodeHTMLStrict } from 'entities/decode';
import { escapeHtml } from '../markdown/escape';

/** How SRT and WebVTT differ inside a cue. */
export interface Spelling {
  /** Finds all that is not plain text, in the groups `tag`, `space` and `entity`. */
  special: RegExp;
  decode(entity: string): string;
  escape(text: string): string;
  /** What stands for "-->", which would start a cue. */
  arrow: string;
}

const SPACE = String.raw`(?<space>[ \t\r\n]{2,}|[\t\r\n])`;
/** A ruby's reading is no part of the sentence. The last one goes with the closing tag. */
const READING = String.raw`<rt(?:\.[^<>\s]{1,100})?>(?:(?!</?r(?:t|uby)\b)[^]){0,200}(?:(?:</rt>)? ?</ruby>|</rt>)`;
/** Only ">" ends a voice's name. */
const ANNOTATED = String.raw`<(?:v|lang)[ .][^>\r\n]{0,500}>`;
const OVERRIDE = String.raw`\{(?:\\|[A-Za-z]:)[^{}\r\n]{0,500}\}`;
const INVISIBLE: Record<string, string> = {
  '\u00A0': '&nbsp;',
  '\u200E': '&lrm;',
  '\u200F': '&rlm;',
};

export const VTT_SPELLING: Spelling = {
  special: new RegExp(
    String.raw`(?<tag>${READING}|${ANNOTATED}|</?[A-Za-z\d][^<>\r\n]{0,500}>|${OVERRIDE})|${SPACE}|(?<entity>&#?\w{1,32};?)`,
    'g',
  ),
  decode: (entity) => decodeHTML(entity),
  escape: (text) =>
    escapeHtml(text).replace(/[\u00A0\u200E\u200F]/g, (found) => INVISIBLE[found] ?? found),
  arrow: '--&gt;',
};

const IN_SRT = new RegExp(
  String.raw`(?<tag></?[A-Za-z][^<>\r\n]{0,500}>|\{/?[biu]\}|${OVERRIDE})|${SPACE}|(?<entity>&#?\w{1,32};|\\[Nh])`,
  'g',
);
const SRT_CODES: Record<string, string> = { '\\N': '\v', '\\h': '\u00A0' };

/** Many players show an entity in SRT as it is spelt, so only a file that has them gets more. */
export function srtSpelling(content: string): Spelling {
  const unsafe = /&(?:amp|lt|gt);/.test(content) ? /[&<]/g : /<(?=\/?[A-Za-z])/g;
  return {
    special: IN_SRT,
    decode: (entity) => SRT_CODES[entity] ?? decodeHTMLStrict(entity),
    escape: (text) => text.replace(unsafe, (found) => escapeHtml(found)),
    arrow: '->',
  };
}
