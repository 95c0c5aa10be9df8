import type { Gender } from '../../gender';
import { append } from '../collections';
import { CONFIDENCE } from '../confidence';
import { keyOf, withoutAccents } from '../english/spelling';
import type { Reference } from '../references';
import { isName } from '../syntax/phrase';
import type { Link } from './link';
import { followsRelative, genderAtHand, isRelative } from './surnames';

/** More people than this with one name cannot be told apart anyway. */
const MOST_NAMESAKES = 12;

/** One way in which a document writes a name, and everywhere it does. */
interface NameForm {
  words: string[];
  titled: boolean;
  gender?: Gender;
  first: Reference;
  others: Reference[];
}

export interface NameLinks {
  links: Link[];
  /** One-word names that are a surname here, so that "James" says nothing after "Mary James". */
  surnames: Set<Reference>;
}

/** Joins equal names, and a short name to the one fuller name that it fits. */
export function linkNames(references: readonly Reference[]): NameLinks {
  const forms = formsOf(references);
  const byWord = new Map<string, NameForm[]>();
  for (const form of forms) for (const word of new Set(form.words)) append(byWord, word, form);
  const links: Link[] = [];
  const surnames = new Set<Reference>();
  for (const form of forms) {
    const namesakes = byWord.get(form.words.at(-1) ?? '')?.slice(0, MOST_NAMESAKES) ?? [];
    const fuller = namesakes.filter((other) => isFuller(other, form));
    const isSurname = form.words.length === 1 && fuller.some((other) => endsIn(other, form));
    const fitting = fuller.filter((other) => !contradict(other, form, isSurname));
    const [owner, rival] = fitting.filter((one) => !fitting.some((other) => absorbs(other, one)));
    const all = [form.first, ...form.others];
    if (isSurname) for (const reference of all) surnames.add(reference);
    const bearer = rival ? undefined : owner;
    const isBare = form.words.length === 1 && !form.titled && (isSurname || !form.gender);
    const odd = new Set(isBare ? withOtherGender(all, bearer, references) : []);
    const isShared = [...odd].some((each) => followsRelative(each, references));
    const [first, ...others] = all.filter((each) => !odd.has(each));
    const join = (from: Reference, to: Reference | undefined, confidence: number) => {
      if (to) links.push({ from, to, kind: 'name', confidence });
    };
    const most = rival || isShared ? CONFIDENCE.probable : CONFIDENCE.grammatical;
    if (first && bearer) join(first, bearer.first, Math.min(most, trust(form, bearer, references)));
    others.forEach((from, at) => {
      join(from, others[at - 1] ?? first, most);
    });
    if (!isShared) for (const from of odd) join(from, bearer?.first ?? first, CONFIDENCE.probable);
  }
  return { links, surnames };
}

/** Where a bare surname goes with the other gender's pronoun, it may be a relative's. */
function withOtherGender(
  all: readonly Reference[],
  bearer: NameForm | undefined,
  references: readonly Reference[],
): Reference[] {
  const shown = all.map((each) => genderAtHand(each, references));
  const usual = bearer?.gender ?? shown.find(Boolean);
  return all.filter((_, at) => shown[at] !== undefined && shown[at] !== usual);
}

function formsOf(references: readonly Reference[]): NameForm[] {
  const forms = new Map<string, NameForm>();
  for (const reference of references) {
    const { mention } = reference.phrase;
    if (!mention || !isName(reference.phrase)) continue;
    const { title, ownGender, number } = mention;
    const name = withoutAccents(keyOf(mention.text)).replaceAll('.', '');
    const key = [name, number, title && (title.gender ?? 'titled')].join('\n');
    const known = forms.get(key);
    if (known) known.others.push(reference);
    else {
      const gender = title?.gender ?? ownGender;
      forms.set(key, {
        words: name.split(' '),
        titled: !!title,
        gender,
        first: reference,
        others: [],
      });
    }
  }
  return [...forms.values()];
}

function isFuller(full: NameForm, short: NameForm): boolean {
  if (full === short || full.first.phrase.number !== short.first.phrase.number) return false;
  if (full.words.length === short.words.length) {
    const same = full.words.every((word, at) => word === short.words[at]);
    // "Dr Smith" and "Mrs Smith" may be a couple; "Dr Ann Smith" and "Mrs Ann Smith" are not.
    const moreTitled = !short.titled || (short.words.length > 1 && !short.gender);
    return same && full.titled && moreTitled;
  }
  if (full.words.length < short.words.length) return false;
  const starts = short.words[0] === full.words[0];
  if (short.words.length === 1) return starts || endsIn(full, short);
  return short.words.every((word) => full.words.includes(word)) && (starts || endsIn(full, short));
}

function endsIn(full: NameForm, short: NameForm): boolean {
  const isLast = full.words.at(-1) === short.words.at(-1);
  return isLast && (full.words.length > 1 || (full.titled && full.gender !== short.gender));
}

function contradict(full: NameForm, short: NameForm, isSurname: boolean): boolean {
  const gender = isSurname && !short.titled ? undefined : short.gender;
  return gender !== undefined && full.gender !== undefined && gender !== full.gender;
}

/** "John Smith" accounts for "Mr Smith", so the two are no rivals for "Smith". */
function absorbs(full: NameForm, short: NameForm): boolean {
  return isFuller(full, short) && !contradict(full, short, false);
}

function trust(short: NameForm, full: NameForm, references: readonly Reference[]): number {
  // In one sentence, "Alex Smith and Mrs Smith" are more likely two people than one.
  const together = short.titled && short.first.sentence === full.first.sentence;
  if (together) return 0;
  // A surname may be the family's if it is in use before the full name, or that names a relative.
  const introduced = full.first.id < short.first.id;
  const bySurname = short.words.length === 1 && endsIn(full, short);
  // "Mrs Lee came with her husband. Lee…"
  const hasSpouse = full.words.length === 1 && followsRelative(short.first, references);
  const shared = !introduced || hasSpouse || isRelative(full.first.phrase);
  if (bySurname && shared && !short.titled) return CONFIDENCE.probable;
  // "Captain Smith" and "Miss Smith"
  const twoTitles = full.words.length === 1 && short.first.phrase.prefix !== undefined;
  return twoTitles ? CONFIDENCE.probable : CONFIDENCE.unrivalled;
}
