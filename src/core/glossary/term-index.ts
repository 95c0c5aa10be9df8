import type { GrammaticalNumber } from '../gender';
import { append } from '../people/collections';
import type { PluralsOf } from '../people/english/plurals';
import { normalise } from '../people/english/spelling';
import type { Span } from '../text/span';
import { findAll } from '../translation/words';
import type { Term } from './term';

/** A place where the English has a term. */
export interface Occurrence extends Span {
  /** The entries for these words. Any of their translations will do. */
  terms: Term[];
  form: GrammaticalNumber | 'verb';
}

interface Spelling extends Pick<Occurrence, 'form'> {
  term: Term;
  /** The tokens as they must be written, for "IT" and for a product named "Word". */
  exact?: string;
}

/** A hyphen counts as a space, and any other sign as a word: "C++", ".NET". */
const TOKEN = /[\p{L}\p{M}\p{N}]+|[^\s\-‐‑]/gu;

const tokensOf = (text: string) => findAll(text, TOKEN);
const joined = (text: string) => text.match(TOKEN)?.join(' ') ?? '';

/** Finds terms from left to right, the longest first. */
export function indexTerms(
  terms: readonly Term[],
  { pluralsOf, isVerb }: { pluralsOf: PluralsOf; isVerb: (term: Term) => boolean },
): (text: string) => Occurrence[] {
  const spellings = new Map<string, Spelling[]>();
  const beginnings = new Set<string>();
  for (const term of terms) {
    const source = isVerb(term) ? term.source.replace(/^to /i, '') : term.source;
    const isCased = /\p{Lu}/u.test(source) && (term.keep || /^\P{Ll}{2,}$/u.test(source));
    const add = (form: Spelling['form'], words: string) => {
      const key = normalise(joined(words));
      append(spellings, key, { term, form, ...(isCased && { exact: joined(words) }) });
      for (const { index } of key.matchAll(/ /g)) beginnings.add(key.slice(0, index));
    };
    add('singular', source);
    if (isVerb(term)) for (const words of verbForms(source)) add('verb', words);
    else if (isCased) add('plural', `${source}s`);
    else for (const words of pluralsOf(source.toLowerCase())) add('plural', words);
  }

  return (text) => {
    const tokens = spellings.size > 0 ? tokensOf(text) : [];
    const found: Occurrence[] = [];
    tokens.forEach(({ start }, first) => {
      if (start < (found.at(-1)?.end ?? 0)) return;
      let longest: Occurrence | undefined;
      let written = '';
      for (let at = first, token; (token = tokens[at]); at++) {
        written += written ? ` ${token.text}` : token.text;
        const key = normalise(written);
        const all = spellings.get(key)?.filter(({ exact = written }) => exact === written) ?? [];
        // "Settings" as an entry of its own outranks the plural of "setting".
        const own = all.filter(({ form }) => form === 'singular');
        const best = own.length > 0 ? own : all;
        const form = best[0]?.form;
        if (form) longest = { start, end: token.end, form, terms: best.map(({ term }) => term) };
        if (!beginnings.has(key)) break;
      }
      if (longest) found.push(longest);
    });
    return found;
  };
}

/** Some are no words, and so are never met. */
function verbForms(phrase: string): string[] {
  const [, verb = '', rest = ''] = /^(\S*)(.*)$/s.exec(phrase) ?? [];
  const stems = [verb.replace(/e$/, ''), verb + verb.slice(-1), verb.replace(/y$/, 'i')];
  const forms = stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`]);
  return [...new Set([`${verb}s`, ...forms])].map((form) => form + rest);
}
