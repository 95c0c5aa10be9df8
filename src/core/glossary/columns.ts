import { withoutAccents } from '../translation/words';

const MEANINGS = {
  keep: /^(?:dnt|do not translate|don t translate|(?:un|non ?)translatable|nu se traduce)$/,
  translatable: /^(?:translatable|translate|traductibil)$/,
  partOfSpeech: /^(?:pos|part of speech|word class|parte de vorbire)$/,
  note: /^(?:notes?|comments?|remarks?|definitions?|description|context|usage|nota|comentarii|comentariu|definitie|descriere|observatii)$/,
  forbidden: /^(?:forbidden|avoid|do not use|deprecated|interzis|de evitat)$/,
  status: /^(?:status|stare)$/,
  masculine: /^(?:masculine?|masc|male)$/,
  feminine: /^(?:feminine?|fem|female)$/,
  source: /^(?:source|src|original|sursa)$/,
  target: /^(?:target|tgt|translations?|equivalent|traducere|traducerea|tinta|echivalent)$/,
};

export type Column = keyof typeof MEANINGS | 'foreign' | 'unknown';

const TERM = /^(?:terms?|termen|termeni|termenul|words?|entry|phrase)$/;
const FILLER =
  /^(?:text|language|limba|in|form|forma|approved|preferred|united|states|kingdom|us|uk|romania|india)$/;
const REGION = /\(.*?\)|(?<=\b[a-z]{2})[-_][a-z]{2,4}\b/g;
const LONGEST_NAME = 200;

let languageCodes: Map<string, string> | undefined;

/** What a header cell says of its column: "Source", "ro-RO", "Term (English)", "Traducere". */
export function columnOf(cell: string, language: string): Column {
  if (cell.length > LONGEST_NAME) return 'unknown';
  const name = fold(cell);
  const wordsIn = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsIn(name.replace(REGION, ' '));
  const meaningOf = (some: readonly string[]) =>
    (Object.keys(MEANINGS) as (keyof typeof MEANINGS)[]).find((key) =>
      MEANINGS[key].test(some.filter((word) => !TERM.test(word) && !FILLER.test(word)).join(' ')),
    );
  const plain = meaningOf(words);
  // A bracket holds the language in "Target (French)", and only the region in "English (US)".
  const bracketed = wordsIn(/\((.*?)\)/.exec(name)?.[1] ?? '');
  const own = plain ? undefined : words.find(codeOf);
  const code = codeOf(own ?? bracketed[0] ?? '');
  const rest = words.filter((word) => word !== own);
  const meaning = plain ?? meaningOf(rest);
  if (!meaning && !rest.every((word) => TERM.test(word) || FILLER.test(word))) return 'unknown';
  if (code && code !== 'en' && code !== language) return 'foreign';
  if (meaning && meaning !== 'source' && meaning !== 'target') return meaning;
  if (code) return code === 'en' ? 'source' : 'target';
  return meaning ?? (rest.some((word) => TERM.test(word)) ? 'source' : 'unknown');
}

/** It names the English, and something to go with it. */
export function isHeader(columns: readonly Column[]): boolean {
  const has = (...some: Column[]) => some.some((each) => columns.includes(each));
  const hasTargets = has('target', 'masculine', 'keep', 'translatable');
  return has('source') ? hasTargets || has('foreign', 'note') : has('foreign') && has('target');
}

function fold(text: string): string {
  return withoutAccents(text).toLowerCase();
}

/** By its code, or by its name in English, Romanian or its own words. */
function codeOf(word: string): string | undefined {
  return (languageCodes ??= listLanguages()).get(word);
}

function listLanguages(): Map<string, string> {
  const namesIn = (locale: string) =>
    new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
  const readers = ['en', 'ro', 'hi'].map(namesIn);
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = new Map(Object.entries({ eng: 'en', ron: 'ro', rum: 'ro', hin: 'hi' }));
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    // Retired codes share the names of their successors.
    if (new Intl.Locale(code).language !== code) continue;
    const names = readers.flatMap((reader) => reader.of(code) ?? []);
    if (names.length > 0) for (const name of [code, ...names]) codes.set(fold(name), code);
  }
  return codes;
}
