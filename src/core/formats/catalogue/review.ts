import { agreeingWord } from '../../languages/placeholder-agreement';
import { pluralsOf } from '../../languages/plurals';
import { countedNoun } from '../../text/counted-noun';
import { ATOM, type Atom, type RichText } from '../../text/rich-text';
import type { IcuForm } from '../icu';
import type { FormatRemark } from '../segment';
import type { Form, Translations } from './message';
import { genderOfSelector, mayBePerson } from './person-placeholder';

type Reviewed = Pick<IcuForm, 'plural' | 'path' | 'isFragment'>;

/** What only people are: it shows that an unnamed placeholder before it is one. */
const SAID_OF_PEOPLE =
  /^ (?:is|was|has been|will be)(?: not| now| already)? (?:invited|banned|promoted|kicked|muted|mentioned|hired|(?:logged|signed) (?:in|out)|away|ready to play)\b/;

export function reviewForms(translations: Translations, language?: string): FormatRemark[] {
  return [...translations].flatMap(([form, { segment, target }]) =>
    [
      ...(language ? reviewForm(form, segment, target, language) : []),
      ...syntaxRemarks(form, target),
    ].map((message) => ({ segment: segment.id, message })),
  );
}

/** What a translator should look at in the translation of one form of a message. */
export function reviewForm(
  form: Reviewed,
  source: RichText,
  target: RichText,
  language: string,
): string[] {
  const remarks = [...pluralRemarks(form, source, target, language)];
  if (form.isFragment)
    remarks.push('This is only part of a sentence. Check it with the other parts.');
  if (hasGenderChoice(form)) return remarks;
  const people = new Set(
    placesOf(source)
      .filter(
        ({ atom, after }) =>
          !atom.gender && (mayBePerson(atom.display) || SAID_OF_PEOPLE.test(after)),
      )
      .map(({ atom }) => atom.source),
  );
  for (const { atom, before, after } of placesOf(target)) {
    if (!people.has(atom.source)) continue;
    const word = agreeingWord(language, before, after);
    if (!word) continue;
    remarks.push(
      `${atom.display} may be a person of either gender, but “${word}” shows one. ` +
        'Reword it, or give the message a form for each gender.',
    );
  }
  return [...new Set(remarks)];
}

export function hasGenderChoice({ path }: Pick<Reviewed, 'path'>): boolean {
  return path.some(({ name, selector }) => /gender|sex/i.test(name) || genderOfSelector(selector));
}

function* pluralRemarks(
  { plural }: Reviewed,
  source: RichText,
  target: RichText,
  language: string,
) {
  if (!plural || target.text === source.text) return;
  const plurals = pluralsOf(language);
  const counter = placesOf(source).find(({ atom }) => atom.count === plural.sample);
  if (
    plural.category === 'one' &&
    !plurals.oneIsOnlyOne &&
    !counter &&
    /\b(?:1|one)\b/i.test(source.text)
  ) {
    yield `This form is for ${plural.numbers}, so it should show the number instead of “one”.`;
  }
  if (!counter || !countedNoun(counter.after)) return;
  for (const { atom, after } of placesOf(target)) {
    const joined = plurals.joinToNoun?.(after, plural.category) ?? after;
    if (atom.source !== counter.atom.source || joined === after) continue;
    const opening = /^(?: +\p{L}{1,2}(?= ))? +[\p{L}-]+/u.exec(joined)?.[0] ?? '';
    yield `The form for ${plural.numbers} should read “${atom.display}${opening}”.`;
  }
}

function* syntaxRemarks(form: Form, target: RichText) {
  if (form.dialect.icu?.quoting === false && /[{}]/.test(target.text)) {
    yield 'A brace that is not a placeholder breaks this message, and this file cannot quote one.';
  }
  if (form.dialect.printf === 'numbered' || !form.reorders(target)) return;
  yield form.dialect.printf
    ? 'The placeholders are filled in order and cannot be numbered. Keep them in the order of the source.'
    : 'The placeholders have changed places and are now numbered. Check that the program allows it.';
}

/** Enough to hold a clause's verb. */
const REACH = 120;

function placesOf({ text, atoms }: RichText): { atom: Atom; before: string; after: string }[] {
  let at = -1;
  return atoms.map((atom) => {
    at = text.indexOf(ATOM, at + 1);
    return {
      atom,
      before: text.slice(Math.max(0, at - REACH), at),
      after: text.slice(at + 1, at + REACH),
    };
  });
}
