import { ATOM, type Atom } from '../text/rich-text';
import { overlaps, sliceSpan, type Replacement } from '../text/span';
import type { SentenceJob, SentencePerson, TranslatedSentence } from '../translation/sentence';
import { pairWords } from '../translation/word-diff';
import { casedLike, compoundsOf, isCapitalised } from '../translation/words';
import type { Glossary } from './glossary';
import { isUsedAsNoun } from './noun-use';
import { isReplaceable, rewordJob, rewordResult, spellOut } from './substitute';
import type { StandIn } from './term';
import type { Occurrence } from './term-index';

/** Yields each job that it wants translated, and is given its translation. */
export type Attempts = Generator<SentenceJob, TranslatedSentence, TranslatedSentence>;

interface Substitute {
  edits: (Replacement & { atom?: Atom })[];
  standIn?: StandIn;
  /** A person who is to have the lexicon's noun, whatever the model calls them. */
  person?: SentencePerson;
}

/** Each costs one more translation. */
const MOST_TERMS = 4;
/** In characters. Comparing two translations takes the square of their length. */
const LONGEST_STEERED = 1000;
/** No file can write this, so it tells a term's atom from the file's. */
const TERM_MARKUP = '\0term';

/** Translates plainly, and then tries each missing term in turn. A doubtful try is dropped. */
export function* steerTerms(job: SentenceJob, glossary: Glossary): Attempts {
  const { text } = job.source;
  let best = yield job;
  if (text.length > LONGEST_STEERED) return best;
  const problemsOf = ({ target }: TranslatedSentence) =>
    glossary.termsIn(text, target.text).map(({ problem }) => problem !== undefined);
  const taken: Substitute[] = [];
  let tries = 0;
  for (const [index, occurrence] of glossary.occurrencesIn(text).entries()) {
    const problems = problemsOf(best);
    if (!problems[index]) continue;
    const isFree = isReplaceable(job, occurrence);
    const label = isFree && asLabel(job, occurrence, glossary);
    if (label) return label;
    const substitute = isFree
      ? substituteFor(text, occurrence, glossary, taken, best.target.text)
      : asRole(job, occurrence);
    if (!substitute) continue;
    if (++tries > MOST_TERMS) break;
    const all = [...taken, substitute];
    const steered = withTerms(yield withSubstitutes(job, all), all);
    if (!steered || steered.flags.length > best.flags.length) continue;
    const isBetter = problemsOf(steered).every((is, at) => !is || (at !== index && problems[at]));
    if (!isBetter) continue;
    if (substitute.standIn && !differsOnlyInTerm(best, steered, occurrence, glossary)) continue;
    taken.push(substitute);
    best = steered;
  }
  return best;
}

/** A button or a heading that is the term and nothing else. */
function asLabel(job: SentenceJob, found: Occurrence, { terminology }: Glossary) {
  const { text, atoms, wrappers } = job.source;
  const [wanted] = found.terms.flatMap(({ targets }) => targets);
  const isAlone = !/[\p{L}\p{N}]/u.test(text.slice(0, found.start) + text.slice(found.end));
  const isWhole =
    isAlone && found.form === 'singular' && atoms.every(({ role }) => role !== 'word');
  if (!wanted || !isWhole || terminology.isVerb(wanted)) return undefined;
  const english = sliceSpan(text, found);
  const isShouted = /^\P{Ll}{2,}$/u.test(english) && english !== found.terms[0]?.source;
  const words = isShouted ? wanted.toUpperCase() : casedLike(english, wanted);
  const copy = { target: { text, atoms, wrappers }, people: [], flags: [] };
  return rewordResult(copy, [{ start: found.start, end: found.end, text: words }]);
}

function substituteFor(
  text: string,
  occurrence: Occurrence,
  { terminology }: Glossary,
  taken: readonly Substitute[],
  translation: string,
): Substitute | undefined {
  const { start, end, form, terms } = occurrence;
  const english = sliceSpan(text, occurrence);
  const [term] = terms;
  const wanted = term?.targets[0];
  if (!term || !wanted) return undefined;
  if (term.keep || (wanted === english && isCapitalised(english) && start > 0)) {
    const atom: Atom = { role: 'word', source: TERM_MARKUP, display: english };
    return { edits: [{ start, end, text: ATOM, atom }] };
  }
  const isNoun = /^(?:n|s|$)/i.test(term.partOfSpeech ?? '') && isUsedAsNoun(text, occurrence);
  if (form === 'verb' || !isNoun) return undefined;
  // "Settings" may be an entry in its own right, and is plural all the same.
  const number = /[^su'’]s$/.test(english) ? 'plural' : form;
  const standIn = terminology
    .standInsFor(wanted, number)
    .find(
      (each) =>
        !taken.some(({ standIn }) => standIn?.english.slice(0, 5) === each.english.slice(0, 5)) &&
        !text.toLowerCase().includes(each.english.slice(0, 5)) &&
        !each.replaceIn(translation),
    );
  if (!standIn) return undefined;
  const word = start === 0 ? casedLike(english, standIn.english) : standIn.english;
  const article = /\ban $/i.test(text.slice(0, start)) && { start: start - 2, end: start - 1 };
  return {
    standIn,
    edits: [...(article ? [{ ...article, text: '' }] : []), { start, end, text: word }],
  };
}

/** The lexicon has a glossary's roles, but lets the model's synonym stand unless it is chosen. */
function asRole({ people }: SentenceJob, occurrence: Occurrence): Substitute | undefined {
  const person = people.find((each) => overlaps(each, occurrence) && !each.chosen);
  return person && occurrence.terms.some(({ forms }) => forms) ? { edits: [], person } : undefined;
}

function withSubstitutes(job: SentenceJob, substitutes: readonly Substitute[]): SentenceJob {
  const people = job.people.map((each) =>
    substitutes.some(({ person }) => person === each) ? { ...each, chosen: true } : each,
  );
  const edits = substitutes.flatMap((each) => each.edits);
  return rewordJob({ ...job, people }, edits);
}

function withTerms(result: TranslatedSentence, substitutes: readonly Substitute[]) {
  const edits: Replacement[] = [];
  for (const { standIn } of substitutes) {
    const edit = standIn?.replaceIn(result.target.text);
    if (standIn && !edit) return undefined;
    if (edit) edits.push(edit);
  }
  return spellOut(rewordResult(result, edits), ({ source }) => source === TERM_MARKUP);
}

/** A stand-in can colour the words near it, and then the sentence no longer says the same. */
function differsOnlyInTerm(
  before: TranslatedSentence,
  after: TranslatedSentence,
  { terms }: Occurrence,
  { terminology }: Glossary,
): boolean {
  const places = terminology.find(terms[0]?.targets[0] ?? '', after.target.text);
  const [first, second] = [before, after].map(({ target }) => {
    return { text: target.text, links: [], people: [], flags: [] };
  });
  if (!first || !second) return false;
  const changes = pairWords(first, second, (a, b) => terminology.agreeAlike(a, b)).filter(
    ({ kind }) => kind === 'other' || kind === 'unpaired',
  );
  const gained = changes.filter(({ b }) => b && !places.some((place) => overlaps(place, b)));
  const lost = changes.filter(({ a }) => a);
  // The model's own wording for the term goes, and may have been a word or two longer.
  return gained.length === 0 && lost.length <= compoundsOf(terms[0]?.source ?? '').length * 2 + 1;
}
