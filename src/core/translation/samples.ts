import type { Gender } from '../gender';
import { pluralsOf } from '../languages/plurals';
import { countedNoun } from '../text/counted-noun';
import { ATOM, type Atom } from '../text/rich-text';
import type { Replacement, Span } from '../text/span';
import { rewrite } from './rewrite';
import type { Flag, SentenceJob, SentencePerson, TranslatedSentence } from './sentence';
import type { Steps } from './steps';
import { findAll, findWhole } from './words';

/** What the model reads in an atom's place. */
interface Sample extends Replacement {
  atom: Atom;
  countsNoun: boolean;
}

/** Models know their gender, and Romanian does not inflect them. */
const NAMES: Record<Gender, string[]> = {
  feminine: ['Jennifer', 'Margaret', 'Elizabeth'],
  masculine: ['Michael', 'Robert', 'William'],
};
/** Before a noun, all plurals read these, so that they differ only in what joins the two. */
const SEVERAL = ['12', '13', '14', '15', '16', '17'];
/** The end of a word, a version or a time, which a sample would become part of. */
const JOINED = /(?:[\p{L}\d\uFFFC]|[\d\uFFFC][.,:/])$/u;

/**
 * Translates with a real number or name in each placeholder that is known to hold one. A model
 * reads "X1 files" as files called X1, but makes "12 files" into "12 fișiere". If a sample does not
 * come back as it went in, the job is translated as it stands, and flagged.
 */
export function* translateWithSamples(
  job: SentenceJob,
  language: string,
  translate: (job: SentenceJob) => Steps<TranslatedSentence>,
): Steps<TranslatedSentence> {
  const samples = chooseSamples(job);
  if (samples.length === 0) return yield* translate(job);
  for (const tried of [...spellingOutOne(job, samples), samples]) {
    const restored = withoutSamples(
      job,
      tried,
      yield* translate(withSamples(job, tried)),
      language,
    );
    if (restored) return restored;
  }
  const result = yield* translate(job);
  const names = samples.map(({ atom }) => atom.display).join(', ');
  const flag: Flag = { kind: 'agreement', message: `Check the words that go with ${names}.` };
  return { ...result, flags: [...result.flags, flag] };
}

function chooseSamples({ source: { text, atoms } }: SentenceJob): Sample[] {
  if (!atoms.some(({ count, gender }) => count ?? gender)) return [];
  const samples: Sample[] = [];
  findAll(text, new RegExp(ATOM, 'g')).forEach(({ start, end }, index) => {
    const atom = atoms[index];
    if (!atom || JOINED.test(text.slice(Math.max(0, start - 2), start))) return;
    const after = text.slice(end, end + 120);
    const countsNoun = !atom.gender && countedNoun(after) !== undefined;
    const free = candidatesFor(atom, after, countsNoun).find(
      (each) => !text.includes(each) && !samples.some((sample) => sample.text === each),
    );
    if (free) samples.push({ start, end, text: free, atom, countsNoun });
  });
  return samples;
}

function candidatesFor({ count, gender }: Atom, after: string, countsNoun: boolean): string[] {
  if (gender) return /^[\p{L}\d]/u.test(after) ? [] : NAMES[gender];
  if (!count || !/^(?: \p{L}|st|nd|rd|th)/u.test(after)) return [];
  if (count > 1 && countsNoun) return SEVERAL;
  return (count < 10 ? [count] : [count, count + 1, count + 2]).map(String);
}

/** A model takes "1 message" for "message 1", and "one message" for what it is. */
function spellingOutOne({ source: { text } }: SentenceJob, samples: Sample[]): Sample[][] {
  const one = samples.find((sample) => sample.text === '1' && text[sample.end] === ' ');
  if (!one || /\b(?:an?|one)\b/i.test(text)) return [];
  const word = /\p{Ll}/u.test(text) ? (one.start === 0 ? 'One' : 'one') : 'ONE';
  return [samples.map((sample) => (sample === one ? { ...one, text: word } : sample))];
}

function withSamples(job: SentenceJob, samples: readonly Sample[]): SentenceJob {
  const { text, forward } = rewrite(job.source.text, samples);
  const move = <T extends Span>(span: T): T => ({ ...span, ...forward(span) });
  const named = samples.flatMap(({ atom: { gender }, start, end, text }): SentencePerson[] => {
    if (!gender) return [];
    const name = {
      kind: 'name',
      text,
      lemma: text,
      number: 'singular',
      possessive: false,
    } as const;
    return [{ start, end, ...name, ownGender: gender, gender, undecided: false, chosen: true }];
  });
  const atoms = job.source.atoms.filter((atom) => !samples.some((each) => each.atom === atom));
  return {
    ...job,
    source: { text, atoms, wrappers: job.source.wrappers.map(move) },
    people: [...job.people, ...named].map(move),
  };
}

function withoutSamples(
  job: SentenceJob,
  samples: readonly Sample[],
  { target, people, flags, ...rest }: TranslatedSentence,
  language: string,
): TranslatedSentence | undefined {
  const placed = findAll(target.text, new RegExp(ATOM, 'g')).flatMap(({ start }, index) => {
    const atom = target.atoms[index];
    return atom ? { start, atom } : [];
  });
  const edits: Replacement[] = [];
  for (const { text, atom, countsNoun } of samples) {
    const [place, again] = /^one$/i.test(text)
      ? findAll(target.text, pluralsOf(language).wordForOne)
      : findWhole(target.text, text);
    if (!place || again) return undefined;
    placed.push({ start: place.start, atom });
    edits.push({ ...place, text: ATOM });
    if (countsNoun) edits.push(...joint(target.text, place.end, atom.count ?? 1, language));
  }
  const { text, forward } = rewrite(target.text, edits);
  const move = <T extends Span>(span: T): T => ({ ...span, ...forward(span) });
  const atoms = placed.sort((a, b) => a.start - b.start).map(({ atom }) => atom);
  const isOwn = (person?: number) => person !== undefined && person < job.people.length;
  const named = samples.filter(({ atom }) => atom.gender);
  return {
    ...rest,
    target: { text, atoms, wrappers: target.wrappers.map(move) },
    people: people.filter(({ person }) => isOwn(person)).map(move),
    flags: flags.map(({ person, kind, message }) => ({
      kind,
      message: named.reduce(
        (said, each) => said.replace(each.text, () => each.atom.display),
        message,
      ),
      ...(isOwn(person) && { person }),
    })),
  };
}

/** What the language puts between this number and its noun. */
function joint(text: string, start: number, count: number, language: string): Replacement[] {
  const after = text.slice(start);
  const category = new Intl.PluralRules(language).select(count);
  const joined = pluralsOf(language).joinToNoun?.(after, category) ?? after;
  const grown = joined.length - after.length;
  if (grown === 0) return [];
  return [{ start, end: start + Math.max(0, -grown), text: joined.slice(0, Math.max(0, grown)) }];
}
