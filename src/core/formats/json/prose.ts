import { wordSet } from '../../text/word-set';

const NOT_PROSE = new RegExp(
  `^(?:${[
    String.raw`(?:[a-z][a-z\d+.-]*://|(?:mailto|tel|data|urn):|\.{0,2}/|#)\S+`,
    String.raw`(?:rgb|hsl)a?\([^()]*\)|-?[\d.]+(?:px|r?em|pt|v[hw]|ms)`,
    String.raw`(?=.*\d)[\w-]{12,}|[a-z]{2,3}[-_](?:[A-Z]{2}|[A-Z][a-z]{3})`,
    String.raw`[a-z][\w-]*(?:[.:][a-z][\w-]+)+|true|false|null|ltr|rtl`,
    String.raw`(?=.*(?:YY|yy|MM|DD|dd|HH|:mm))(?:(?:[YyMDdEHhmsLZz]{1,4}|Do|[AaT])(?![a-z])[\s.,:/-]*){1,12}`,
  ].join('|')})$`,
);

/** Keys whose value, if it is one lower-case word, is for the program. */
const TECHNICAL_KEYS =
  wordSet(`background class classname code color colour dir font format href icon id
  image img key kind lang locale path route slug src style target theme type uri url variant`);

/** Whether a string is words for a reader, rather than an address, an id, a colour or a pattern. */
export function isProse(value: string, key: string): boolean {
  if (value.length < 2000 && NOT_PROSE.test(value)) return false;
  const name = key.toLowerCase();
  const isTechnical =
    TECHNICAL_KEYS.has(name) || /[a-z](?:Id|Icon|Url|Colou?r|_id|_icon|_url)$/.test(key);
  return !(isTechnical && /^[a-z][\w-]*$/.test(value) && value !== name);
}

/** Keys that tools add for themselves, and that stand in for comments. */
export function isMetadata(key: string): boolean {
  return /^(?:@[\w@.-]*$|\/\/|\$(?:schema|comment|id)$|_+(?:comment|meta|note|description)|smartling$)|\.comment$/.test(
    key,
  );
}
