import { sliceSpan, type Span } from '../../../../text/span';
import { casedLike, findWhole, isCapitalised, type Word } from '../../../../translation/words';
import { isPossessive } from '../../inflection/agreeing-words';
import { sideOf, type Noun, type NounFeatures } from '../../inflection/noun';
import type { NounReading } from '../../lexicon/readings';
import { isAddressed } from '../participants';
import { isPredicate } from './predicate';
import type { Subject } from './subject';

/** What to write over a span of a draft. */
export interface Rendering extends Span {
  subject: Subject;
  text: string;
  features: NounFeatures;
  /** Only a noun that was written anew has one. */
  reading?: NounReading;
  /** The words that it replaces were picked by their links alone. */
  guessed?: boolean;
}

const NAME_FEATURES: NounFeatures = { number: 'singular', definite: true, case: 'direct' };

/** Writes the subject's noun in the place and the form of the word at `span`. */
export function renderNoun(
  source: string,
  target: string,
  span: Span,
  subject: Subject,
  noun: Noun,
  read: NounFeatures,
): Rendering {
  const { person, pair } = subject;
  let features = needsArticle(source, target, span, subject, noun)
    ? { ...read, definite: true }
    : read;
  let text = noun.form(features);
  if (noun.withoutTitle) {
    const [next = '', possessive = ''] = /^ (\p{L}+)/u.exec(target.slice(span.end)) ?? [];
    if (isAddressed(source, person)) {
      features = { ...read, case: 'vocative' };
      text = noun.form(features);
    } else if (!read.definite && read.case === 'direct' && isPredicate(target, span.start)) {
      return renderNoun(source, target, span, subject, noun.withoutTitle, read);
    } else if (isPossessive(possessive)) {
      // "Doamna medic mea" is not Romanian.
      if (pair?.otherFeminine)
        return renderNoun(source, target, span, subject, pair.otherFeminine, read);
      text = text.replace(' ', `${next} `);
      span = { start: span.start, end: span.end + next.length };
    }
  }
  const cased = casedLike(sliceSpan(target, span), text);
  const reading = pair && { pair, noun, gender: sideOf(noun), features };
  return { ...span, subject, features, text: cased, reading };
}

/** A lone noun drops its article after a preposition, and a phrase keeps it: "pe doamna ministru". */
function needsArticle(
  source: string,
  target: string,
  span: Span,
  { person }: Subject,
  noun: Noun,
): boolean {
  return (
    noun.lemma.includes(' ') &&
    /\bthe $/i.test(source.slice(0, person.start)) &&
    /(?<!\p{L})(?:pe|de|la|pentru|despre|către|lângă|după|fără|în|din|prin|spre) $/iu.test(
      target.slice(0, span.start),
    )
  );
}

/** "Mariei", "Ancăi", "Andreei". Other names take "lui" and stay as they are. */
function obliqueOf(name: string, { person, gender }: Subject): string | undefined {
  const [first = ''] = name.split(' ');
  if (gender !== 'feminine' || person.ownGender !== 'feminine' || !/^\p{L}{2,}a$/u.test(first)) {
    return undefined;
  }
  return first.replace(/(?<=[cg])a$/, 'ăi').replace(/e?a$/, 'ei') + name.slice(first.length);
}

/** The places where the translation has the name, declined or not. */
export function findName(source: string, target: string, subject: Subject): Word[] {
  const name = sliceSpan(source, subject.person);
  const declined = name.replace(/^(\p{L}+?)(e?a)(?!\p{L})/u, '$1\0');
  const forms = [
    name,
    ...(declined === name ? [] : ['ei', 'ăi'].map((each) => declined.replace('\0', each))),
  ];
  return forms.flatMap((form) => findWhole(target, form)).sort((a, b) => a.start - b.start);
}

/** The model learnt from parliament to put one before a bare name, which also guesses a gender. */
const COURTESY_TITLE = /(?<![\p{L}-])(?:domnul(?:ui)?|doamn(?:a|ei)|d-?(?:l|lui|na|nei)\.?) $/iu;

/**
 * Writes the name over its stand-in or over itself, declined if it follows "lui" and can be, and
 * without a title that the source lacks.
 */
export function renderName(
  source: string,
  target: string,
  span: Span,
  subject: Subject,
): Rendering {
  const name = sliceSpan(source, subject.person);
  const rendering = { ...span, subject, features: NAME_FEATURES };
  const written = sliceSpan(target, span);
  if (written !== name && findName(source, written, subject).length > 0) {
    return { ...rendering, text: written, features: { ...NAME_FEATURES, case: 'oblique' } };
  }
  const before = target.slice(0, span.start);
  const title = hasTitle(source, subject.person) ? null : COURTESY_TITLE.exec(before);
  const marker = title ?? /(?<![\p{L}-])lui $/iu.exec(before);
  if (!marker) return { ...rendering, text: name };
  if (!/[ue]i\.? $/i.test(marker[0])) return { ...rendering, start: marker.index, text: name };
  const declined = isCapitalised(name) && obliqueOf(name, subject);
  if (!declined && !title) return { ...rendering, text: name };
  return {
    ...rendering,
    start: marker.index,
    text: declined || `${casedLike(marker[0], 'lui')} ${name}`,
    features: { ...NAME_FEATURES, case: 'oblique' },
  };
}

/** Whether any word of the source could have become "domnul" or "doamna". */
function hasTitle(source: string, { start }: Span): boolean {
  return (
    /\b(?:m[rsx]|mrs|miss|sir|madame?|lady|lord|gentleman)\b/i.test(source) ||
    /(?<!\p{L})(?!Dear|Hello|Hi\b)\p{Lu}\p{L}*\.? $/u.test(source.slice(0, start))
  );
}
