import type { Gender } from '../gender';
import { pluralsOf } from '../languages/plurals';
import { countedNoun } from '../text/counted-noun';
import { ATOM, type Atom } from '../text/rich-text';
import type { Replacement, Span } from '../text/span';
import { rewrite } from './rewrite';
import type { SentenceJob, SentencePerson, TranslatedSentence } from './sentence';
import type { Steps } from './steps';
import { findAll, wholeWord } from './words';

/** What the model reads in an atom's place. */
interface Sample extends Replacement {
  atom: Atom;
}

/** Models know their gender, and Romanian does not inflect them. */
const NAMES: Record<Gender, string[]> = {
  feminine: ['Jennifer', 'Margaret', 'Elizabeth'],
  masculine: ['Michael', 'Robert', 'William'],
};
/** From a form's sample on, this many numbers take the same form. */
const ALIKE = 7;
/** The end of a word, a version or a time, which a sample would become part of. */
const JOINED = /(?:[\p{L}\d\uFFFC]|[\d\uFFFC][.,:/])$/u;

/**
 * Translates with a real number or name in each placeholder that is known to hold one. A model
 * reads "X1 files" as files called X1, but makes "25 files" into "25 de fișiere". If a sample does
 * not come back as it went in, the job is translated as it stands.
 */
export function* translateWithSamples(
  job: SentenceJob,
  language: string,
  translate: (job: SentenceJob) => Steps<TranslatedSentence>,
): Steps<TranslatedSentence> {
  const samples = chooseSamples(job);
  if (samples.length === 0) return yield* translate(job);
  const result = yield* translate(withSamples(job, samples));
  return withoutSamples(job, samples, result, language) ?? (yield* translate(job));
}

function chooseSamples({ source: { text, atoms } }: SentenceJob): Sample[] {
  if (!atoms.some(({ count, gender }) => count ?? gender)) return [];
  const samples: Sample[] = [];
  findAll(text, new RegExp(ATOM, 'g')).forEach(({ start, end }, index) => {
    const atom = atoms[index];
    if (!atom || JOINED.test(text.slice(Math.max(0, start - 2), start))) return;
    const free = candidatesFor(atom, text.slice(end, end + 3)).find(
      (each) => !text.includes(each) && !samples.some((sample) => sample.text === each),
    );
    if (free) samples.push({ start, end, text: free, atom });
  });
  return samples;
}

function candidatesFor({ count, gender }: Atom, after: string): string[] {
  if (gender) return /^[\p{L}\d]/u.test(after) ? [] : NAMES[gender];
  if (!count || !/^(?: \p{L}|st|nd|rd|th)/u.test(after)) return [];
  return Array.from({ length: count < 10 ? 1 : ALIKE }, (_, more) => `${count + more}`);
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
  for (const sample of samples) {
    const [place, again] = findAll(target.text, wholeWord(sample.text));
    if (!place || again) return undefined;
    placed.push({ start: place.start, atom: sample.atom });
    edits.push({ ...place, text: ATOM });
    if (sample.atom.gender || !countedNoun(job.source.text.slice(sample.end))) continue;
    edits.push(...joint(target.text, place.end, Number(sample.text), language));
  }
  const { text, forward } = rewrite(target.text, edits);
  const move = <T extends Span>(span: T): T => ({ ...span, ...forward(span) });
  const atoms = placed.sort((a, b) => a.start - b.start).map(({ atom }) => atom);
  return {
    ...rest,
    target: { text, atoms, wrappers: target.wrappers.map(move) },
    people: people.filter(({ person }) => person < job.people.length).map(move),
    flags: flags.map(({ person, ...flag }) => ({
      ...flag,
      ...(person !== undefined && person < job.people.length && { person }),
      message: samples.reduce(
        (message, each) => message.replace(wholeWord(each.text), () => each.atom.display),
        flag.message,
      ),
    })),
  };
}

/** The model often forgets what the language puts between this number and its noun. */
function joint(text: string, start: number, count: number, language: string): Replacement[] {
  const after = text.slice(start);
  const category = new Intl.PluralRules(language).select(count);
  const joined = pluralsOf(language).joinToNoun?.(after, category) ?? after;
  const grown = joined.length - after.length;
  if (grown === 0) return [];
  return [{ start, end: start + Math.max(0, -grown), text: joined.slice(0, Math.max(0, grown)) }];
}
