import { loadPlurals, type PluralsOf } from '../people/english/plurals';
import type { ReadResource } from '../resources';
import { contains, sliceSpan, type Span } from '../text/span';
import { findAll, wholeWord } from '../translation/words';
import type { Role, Term, Terminology } from './term';
import { indexTerms, type Occurrence } from './term-index';

/** A term of a sentence, and what its translation makes of it. */
export interface TermUse {
  source: Span;
  wanted: string[];
  note?: string;
  target?: Span;
  /** The term is missing, or a forbidden word is used. */
  problem?: string;
}

export interface Glossary {
  /** The terms that name people. */
  roles: Role[];
  terminology: Terminology;
  occurrencesIn(source: string): Occurrence[];
  termsIn(source: string, target?: string): TermUse[];
}

const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Of two entries for one term, the earlier is preferred and the later is accepted. */
export function createGlossary(
  entries: readonly Term[],
  terminology: Terminology,
  read: ReadResource,
): Glossary {
  const terms = entries.map((term) => withForms(term, terminology));
  let loaded: PluralsOf | undefined;
  const occurrencesIn = indexTerms(terms, {
    pluralsOf: (lemma) => (loaded ??= loadPlurals(read))(lemma),
    isVerb: ({ partOfSpeech = '', targets }) =>
      /^v(?:erb|b|\.|$)/i.test(partOfSpeech) || targets.some((each) => terminology.isVerb(each)),
  });
  const roles = terms.flatMap(({ source, forms }) => (forms ? { english: source, ...forms } : []));
  return {
    // Of two roles for one word, a lexicon keeps the later.
    roles: roles.reverse(),
    terminology,
    occurrencesIn,
    termsIn(source, target) {
      const seen = new Map<string, number>();
      const searches = new Map<string, Span[]>();
      const find = (words: string, keep = false): Span[] => {
        const spans = searches.get(words) ?? findIn(target ?? '', words, keep, terminology);
        searches.set(words, spans);
        return spans;
      };
      return occurrencesIn(source).map(({ start, end, terms: own }) => {
        const wanted = [...new Set(own.flatMap(({ targets }) => targets))];
        const note = own.find((term) => term.note)?.note;
        const use: TermUse = { source: { start, end }, wanted, ...(note && { note }) };
        if (target === undefined) return use;
        const found = own.flatMap(({ targets, keep }) =>
          targets.flatMap((each) => find(each, keep)),
        );
        const earlier = seen.get(wanted.join()) ?? 0;
        seen.set(wanted.join(), earlier + 1);
        const place = found.sort((a, b) => a.start - b.start)[earlier] ?? found[0];
        const banned = own
          .flatMap(({ forbidden = [] }) => forbidden.flatMap((each) => find(each)))
          .find((span) => !found.some((each) => contains(each, span)));
        const english = sliceSpan(source, use.source);
        const problem = banned
          ? `The glossary forbids “${sliceSpan(target, banned)}” for “${english}”.${adviceOf(wanted)}`
          : !place && wanted.length > 0 && missing(english, wanted, own);
        return { ...use, ...(place && { target: place }), ...(problem && { problem }) };
      });
    },
  };
}

function withForms(term: Term, terminology: Terminology): Term {
  const forms = term.keep ? undefined : (term.forms ?? terminology.formsOf(term));
  if (!forms) return term;
  const targets = [...new Set([...term.targets, forms.masculine, forms.feminine])];
  return { ...term, forms, targets };
}

function findIn(text: string, words: string, keep: boolean, terminology: Terminology): Span[] {
  const spans = keep ? findAll(text, wholeWord(words)) : terminology.find(words, text);
  // A kept name may still take an ending, but keeps its letters.
  if (!keep || spans.length > 0) return spans.map(({ start, end }) => ({ start, end }));
  return terminology.find(words, text).filter((span) => sliceSpan(text, span).startsWith(words));
}

function missing(english: string, wanted: readonly string[], terms: readonly Term[]): string {
  return terms.every(({ keep }) => keep)
    ? `The glossary keeps “${english}” as it is, but the translation lacks it.`
    : `The glossary has ${listOf(wanted)} for “${english}”, but the translation lacks it.`;
}

function adviceOf(wanted: readonly string[]): string {
  return wanted.length > 0 ? ` Write ${listOf(wanted)}.` : '';
}

function listOf(words: readonly string[]): string {
  return CHOICES.format(words.map((each) => `“${each}”`));
}
