/** Files that exist to be translated. */
const ALWAYS = [
  ...['.xlf', '.xliff', '.sdlxliff', '.mqxliff', '.mxliff', '.po', '.pot'],
  ...['.srt', '.vtt', '.arb'],
];
const PAGES = ['.html', '.htm', '.xhtml'];
export const ARCHIVES = ['.docx'];

/** Told by name, since their language mode depends on the user's other extensions. */
export const TEXT_EXTENSIONS = [...ALWAYS, ...PAGES, '.json'];
export const PROSE_LANGUAGES = ['markdown', 'mdx', 'plaintext'];

/** How much of a file is looked at. */
export const SAMPLE_LENGTH = 32_768;

const LOCALE_FOLDER =
  /\/_?(?:locales?|i18n|l10n|langs?|languages|translations?)\/(?:[^/]+\/){0,2}[^/]+$/;
const CATALOGUE_NAME = /(?:[/._-]en(?:[-_][a-z]{2})?|\/(?:messages|strings)|\.(?:nls|l10n))\.json$/;
const TOOL_FILE =
  /\/(?:package(?:-lock)?|composer|manifest|[jt]sconfig[^/]*|\.[^/]*|[^/]*\.(?:genus|config|schema)|genus-people)\.json$|\/(?:node_modules|\.vscode)\//;
const JSON_VALUE = /"((?:[^"\\]|\\.)*)"(\s*:)?|\b(?:true|false|null|\d[\d.]*)\b/g;
const MESSAGE = /^\W*\p{Lu}\p{Ll}*[.!?…:]*$|\p{L}[,.:]? [\p{L}{%]/u;
const LEAST_MESSAGES = 2;
const LEAST_SHARE_OF_MESSAGES = 0.7;

const TEMPLATE = /\{\{|\{%|<\?php|<%|\s(?:\*ng[A-Z]|v-(?:if|for|bind)\b|th:\w|\[\w+\]=|\(\w+\)=)/;
const HIDDEN = /<(script|style|svg|noscript|head)\b[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi;
const RUN_OF_WORDS = /(?:\p{L}{1,30}[,'’]? ){3}\p{L}/u;

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((each) => path.toLowerCase().endsWith(each));
}

/** Most JSON is configuration or data, and much HTML is a template or an app's empty shell. */
export function isCode(path: string, readSample: () => string): boolean {
  if (hasExtension(path, PAGES)) return !isPage(readSample());
  if (!hasExtension(path, ['.json'])) return false;
  const name = path.toLowerCase();
  if (TOOL_FILE.test(name)) return true;
  return !LOCALE_FOLDER.test(name) && !CATALOGUE_NAME.test(name) && !isCatalogue(readSample());
}

function isCatalogue(json: string): boolean {
  if (!json.trimStart().startsWith('{') || json.includes('"$schema"')) return false;
  const values = [...json.matchAll(JSON_VALUE)].filter(([, , colon]) => !colon);
  const messages = values.filter(([, text = '']) => MESSAGE.test(text)).length;
  return messages >= LEAST_MESSAGES && messages >= LEAST_SHARE_OF_MESSAGES * values.length;
}

function isPage(html: string): boolean {
  const body = html.replace(HIDDEN, ' ');
  const text = body.replace(/<[^<>]*>/g, ' ').replace(/\s+/g, ' ');
  // A long head of styles may fill the sample, as it does in a page saved from a word processor.
  const endsInHead =
    html.length >= SAMPLE_LENGTH && !/<body\b/i.test(html) && /<head\b/i.test(html);
  return !TEMPLATE.test(body) && (endsInHead || RUN_OF_WORDS.test(text));
}
