import { loadPlurals, type PluralsOf } from '../people/english/plurals';
import type { ReadResource } from '../resources';
import { ATOM } from '../text/rich-text';
import { contains, sliceSpan, type Span } from '../text/span';
import { findWhole } from '../translation/words';
import { isTermSized } from './overlong';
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

/** What a translation has of one term. */
interface Search {
  found: Span[];
  banned?: string;
  uses: number;
}

const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Of two entries for one term, the earlier is preferred and the later is accepted. */
export function createGlossary(
  entries: readonly Term[],
  terminology: Terminology,
  read: ReadResource,
): Glossary {
  const terms = entries
    .filter(isTermSized)
    .map((term) => withForms(withoutObjects(term), terminology));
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
      const searches = new Map<Term | undefined, Search>();
      return occurrencesIn(source).map(({ start, end, terms: own }) => {
        const wanted = [...new Set(own.flatMap(({ targets }) => targets))];
        const note = own.find((term) => term.note)?.note;
        const use: TermUse = { source: { start, end }, wanted, ...(note && { note }) };
        if (target === undefined) return use;
        const search = searches.get(own[0]) ?? searchFor(own, target, terminology);
        searches.set(own[0], search);
        // A translation may well name a thing once where the English does so twice.
        const place = search.found[search.uses++] ?? search.found[0];
        const english = sliceSpan(source, use.source);
        const problem = search.banned
          ? `The glossary forbids “${search.banned}” for “${english}”.${adviceOf(wanted)}`
          : !place && wanted.length > 0 && missing(english, wanted, own);
        return { ...use, ...(place && { target: place }), ...(problem && { problem }) };
      });
    },
  };
}

function searchFor(terms: readonly Term[], target: string, terminology: Terminology): Search {
  const found = terms
    .flatMap(({ targets, keep = false }) =>
      targets.flatMap((each) => findIn(target, each, keep, terminology)),
    )
    .sort((a, b) => a.start - b.start);
  const banned = terms
    .flatMap(({ forbidden = [] }) => forbidden.flatMap((each) => terminology.find(each, target)))
    .find((span) => !found.some((each) => contains(each, span)));
  return { found, banned: banned && sliceSpan(target, banned), uses: 0 };
}

/** A cell that was pasted from a document may hold the character that stands for markup here. */
function withoutObjects({ targets, forms, ...term }: Term): Term {
  const clean = (words: string) => words.replaceAll(ATOM, '').trim();
  return {
    ...term,
    targets: targets.map(clean).filter(Boolean),
    ...(forms && { forms: { masculine: clean(forms.masculine), feminine: clean(forms.feminine) } }),
  };
}

function withForms(term: Term, terminology: Terminology): Term {
  const forms = term.keep ? undefined : (term.forms ?? terminology.formsOf(term));
  if (!forms) return term;
  const targets = [...new Set([...term.targets, forms.masculine, forms.feminine])];
  return { ...term, forms, targets };
}

function findIn(text: string, words: string, keep: boolean, terminology: Terminology): Span[] {
  const spans = keep ? findWhole(text, words) : terminology.find(words, text);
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
