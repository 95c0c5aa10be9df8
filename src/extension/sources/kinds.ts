import { looksLikeCatalogue } from '../../core/formats/json/recognise';

/** Files that exist to be translated. */
const ALWAYS = [
  ...['.xlf', '.xliff', '.sdlxliff', '.mqxliff', '.po', '.pot'],
  ...['.srt', '.vtt', '.arb'],
];
const PAGES = ['.html', '.htm', '.xhtml'];
const CATALOGUES = ['.json', '.jsonc'];
export const ARCHIVES = ['.docx', '.docm', '.dotx'];

/** Told by name, since their language mode depends on the user's other extensions. */
export const TEXT_EXTENSIONS = [...ALWAYS, ...PAGES, ...CATALOGUES];
export const PROSE_LANGUAGES = ['markdown', 'mdx', 'plaintext'];

/** How much of a file is looked at. */
export const SAMPLE_LENGTH = 32_768;

const TEMPLATE = /\{\{|\{%|<\?php|<%|\s(?:\*ng[A-Z]|v-(?:if|for|bind)\b|th:\w|\[\w+\]=|\(\w+\)=)/;
const HIDDEN = /<(script|style|svg|noscript|head|title)\b[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi;
const RUN_OF_WORDS = /(?:\p{L}{1,30}[,'’]? ){3}\p{L}/u;

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((each) => path.toLowerCase().endsWith(each));
}

/** Most JSON is configuration or data, and much HTML is a template or an app's empty shell. */
export function isCode(path: string, readSample: () => string): boolean {
  if (hasExtension(path, PAGES)) return !isPage(readSample());
  return hasExtension(path, CATALOGUES) && !looksLikeCatalogue(path, readSample());
}

function isPage(html: string): boolean {
  const body = html.replace(HIDDEN, ' ');
  const text = body.replace(/<[^<>]*>/g, ' ').replace(/\s+/g, ' ');
  // A long head of styles may fill the sample, as it does in a page saved from a word processor.
  const endsInHead =
    html.length >= SAMPLE_LENGTH && !/<body\b/i.test(html) && /<head\b/i.test(html);
  return !TEMPLATE.test(body) && (endsInHead || RUN_OF_WORDS.test(text));
}
