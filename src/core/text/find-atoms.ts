import LinkifyIt from 'linkify-it';
import { LRUCache } from 'lru-cache';
import type { Atom } from './rich-text';
import { spanOfMatch, type Span } from './span';

export type AtomSite = Span & Pick<Atom, 'role'>;

// Every repetition is bounded or starts only at the start of a word, so that time stays linear.
const WORD_START = String.raw`(?<![\p{L}\d_./\\@#$%~-])`;
const NAME = String.raw`[\p{L}\d_@+-]{1,100}`;
const FILE = String.raw`\.?${NAME}(?:\.${NAME}){0,8}`;
const EXTENSIONS =
  'md|mdx|txt|pdf|docx?|xlsx?|pptx?|csv|tsv|json|ya?ml|toml|ini|cfg|conf|xml|html?|css|[cm]?jsx?|' +
  'tsx?|py|rb|java|rs|cpp|php|sh|bat|exe|dll|zip|gz|tar|png|jpe?g|gif|svg|mp[34]|log|lock|po|xlf|srt';
const EMOJI = String.raw`(?![©®™])\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}\u{E0020}-\u{E007F}]{0,8}`;

const BREAKS = [String.raw`[ \t]*\t[ \t]*| {3,}`, String.raw`[\v\f\x85\u2028\u2029]`];

const DECORATIONS = [
  String.raw`${EMOJI}(?:\u200D${EMOJI}){0,8}`,
  String.raw`\p{Regional_Indicator}{2}|[\d#*]\uFE0F?\u20E3`,
  String.raw`(?<![\w:]):(?:[a-z][a-z\d_+-]{1,40}|[+-]1):(?![\w:])`,
  String.raw`\[\^[^\]\s]{1,40}\]|(?<=\S)\[\d{1,3}\]`,
  String.raw`</?[A-Za-z][\w:-]{0,40}(?: (?:[\w:-]{1,40} ){0,3}[\w:-]{1,40}=[^<>]{1,1000})? ?/?>`,
  String.raw`</?\d{1,2} ?/?>`,
  String.raw`\{%[^{}]{1,300}%\}`,
  String.raw`\x1B\[[\d;]{0,20}m`,
  String.raw`[\uFFFC\uFFFD\uFEFF\0-\x08\x0E-\x1F]`,
];

/** What follows the `%` and the argument's name: flags, width, precision, size and type. */
const PRINTF = String.raw`[-+#0']{0,3}(?:\d{1,3}|\*)?(?:\.(?:\d{1,2}|\*))?(?:ll?|hh?|[zjtqL])?[sdifuxXeEgGcopr@]`;

const PLACEHOLDERS = [
  String.raw`\{\{\{?[^{}]{1,300}\}\}\}?|[$%#]\{[^{}]{1,200}\}`,
  String.raw`\{[\p{L}\d_.$#:!,<>=+\[\]-]{0,80}\}|\{ ?[\w.]{1,60}(?:, ?[\w:/]{1,30}){0,2} ?\}`,
  String.raw`%(?:\d{1,2}\$)?#@\w{1,60}@|%<\w{1,60}>(?:${PRINTF})?`,
  String.raw`%[A-Za-z_]\w{1,60}%(?!${PRINTF}(?!\p{L}))`,
  String.raw`%(?:\d{1,2}\$|\([\w.]{1,60}\))${PRINTF}|(?<!\d)%${PRINTF}(?!\p{L}{3})`,
  String.raw`(?<!\d)%(?:L?\d{1,2}(?![\d%])|[A-Za-z]\w{0,60})|%%`,
  String.raw`\$t\((?:[^()]|\([^()]{0,100}\)){1,300}\)|\$\(\w{1,60}\)|\$\w{1,60}\$(?!\w)`,
  String.raw`&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,7}|#x[\da-fA-F]{1,6});`,
  String.raw`(?<![^\s("“]):[a-z][a-z_]{1,40}(?![\w:])`,
  String.raw`\$\$[^$]{1,500}\$\$|(?<![\w$])\$(?![\s\d])[^$]{0,200}[^\s$]\$(?![\w$])`,
  String.raw`(?<![\w$])\$[A-Za-z_]\w{0,60}|\[\[[^\[\]]{1,200}\]\]`,
];

const IDENTIFIERS = [
  String.raw`(?:[A-Za-z]:|\\)(?:\\${FILE}){1,40}\\?`,
  String.raw`(?:~|\.\.?)?(?:/(?:\.\.|${FILE})){1,40}/?`,
  String.raw`(?:${FILE}[/\\]){0,40}${FILE}\.(?:${EXTENSIONS})(?![\p{L}\d])`,
  String.raw`--[a-z][\w-]{0,60}(?:=[\w/:-]{1,100})?|(?<!\S)-[a-zA-Z](?![\p{L}\d'’-])`,
  String.raw`[A-Za-z_][\w.]{0,100}\(\)`,
  String.raw`(?:[A-Za-z]\w{0,60}\.){0,8}_{0,2}[\p{L}\d]{1,60}(?:_{1,2}[\p{L}\d]{1,60}){1,20}(?:__)?`,
  String.raw`(?:[A-Za-z]\w{0,60}\.){0,8}[a-z]{2,40}(?:[A-Z][a-z\d]{1,40}){1,12}(?![\p{L}\d])`,
  String.raw`@[A-Za-z][\w-]{0,60}(?:/[\w-]{1,60})?|#[A-Za-z]\w{1,60}`,
  String.raw`\.[a-z]{2,20}(?![\p{L}\d])`,
];

const PATTERN = new RegExp(
  [
    `(?<gap>(?<![ \\t])(?:${BREAKS[0]})|${BREAKS[1]})`,
    `(?<decoration>${DECORATIONS.join('|')})`,
    ...PLACEHOLDERS,
    `${WORD_START}(?:${IDENTIFIERS.join('|')})`,
  ].join('|'),
  'gu',
);

const linkify = new LinkifyIt();
const LONGEST_LINK = 4000;

/** This search is half the cost of reading a document, and an edit leaves most texts as they were. */
const known = new LRUCache<string, readonly AtomSite[]>({
  max: 20_000,
  maxSize: 1_000_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => searchAtoms(text),
});

/** Finds what must not be translated in running text. The sites ascend and never overlap. */
export function findAtoms(text: string): readonly AtomSite[] {
  return known.memo(text);
}

function searchAtoms(text: string): AtomSite[] {
  const found = findLinks(text);
  for (const match of text.matchAll(PATTERN)) {
    const { gap, decoration } = match.groups ?? {};
    found.push({ role: gap ? 'break' : decoration ? 'decoration' : 'word', ...spanOfMatch(match) });
  }
  const sites: AtomSite[] = [];
  for (const site of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = sites.at(-1);
    if (last && site.start < last.end) last.end = Math.max(last.end, site.end);
    else sites.push(site);
  }
  return sites;
}

/** The library is asked one word at a time, because its time grows faster than the text. */
function findLinks(text: string): AtomSite[] {
  const links: AtomSite[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (!/[.:@][\p{L}\d/]/u.test(word)) continue;
    if (word.length > LONGEST_LINK) {
      if (/^\w+:/.test(word)) links.push({ start: index, end: index + word.length, role: 'word' });
      continue;
    }
    const matches = linkify.match(word) ?? [];
    for (const link of matches) {
      links.push({ start: index + link.index, end: index + link.lastIndex, role: 'word' });
    }
    const unknown = matches.length === 0 && OTHER_ADDRESS.exec(word);
    if (unknown) {
      const start = index + unknown.index;
      links.push({ start, end: start + unknown[0].length, role: 'word' });
    }
  }
  return links;
}

/** Schemes and top-level domains that the library does not list. */
const OTHER_ADDRESS =
  /(?<![\w.+-])(?:(?:[a-z][a-z\d+]*:\/\/|www\.)[^<>"]*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:[a-z\d-]+\.)+(?:dev|app|xyz|cloud|tech|site|online|example)\b(?:\/[^<>"]*[\w/])?)/;
