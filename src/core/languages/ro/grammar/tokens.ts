import type { Replacement } from '../../../text/span';
import { casedLike, findAll, type Word } from '../../../translation/words';
import { formKey } from '../lexicon/readings';

/** A word or a mark of punctuation. */
export interface Token extends Word {
  /** In lower case, and with commas under ș and ț. */
  key: string;
  isWord: boolean;
  /** It has a capital that the start of the sentence does not explain. */
  isName: boolean;
  isQuoted: boolean;
}

const TOKEN = /(?:î|di|pri)ntr-|[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*|\S/giu;
const OPENS_SENTENCE = /^[.!?:…„“«"—–(-]$/;

export function tokensOf(text: string): Token[] {
  let isQuoted = false;
  const hasLowerCase = /\p{Ll}/u.test(text);
  return findAll(text, TOKEN).map((word, index, words) => {
    if (/^[„«”»]$/.test(word.text)) isQuoted = /[„«]/.test(word.text);
    else if (/^["“]$/.test(word.text)) isQuoted = !isQuoted;
    const opens = OPENS_SENTENCE.test(words[index - 1]?.text ?? '.');
    return {
      ...word,
      key: formKey(word.text),
      isWord: /^[\p{L}\p{N}]/u.test(word.text),
      isName: hasLowerCase && !opens && /^\p{Lu}/u.test(word.text),
      isQuoted,
    };
  });
}

/** The edit that writes other words in this one's place, in its letter case. */
export function respell({ start, end, text }: Word, form: string): Replacement {
  const isUpperCase = /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(text);
  return { start, end, text: isUpperCase ? form.toUpperCase() : casedLike(text, form) };
}
