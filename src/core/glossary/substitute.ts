import { ATOM, countAtoms, type Atom, type RichText } from '../text/rich-text';
import { contains, overlaps, type Replacement, type Span } from '../text/span';
import { rewrite } from '../translation/rewrite';
import type { SentenceJob, TranslatedSentence } from '../translation/sentence';

/** Whether the words can be replaced without touching a person or cutting through markup. */
export function isReplaceable({ source, people }: SentenceJob, span: Span): boolean {
  return (
    !source.text.slice(span.start, span.end).includes(ATOM) &&
    !people.some((person) => overlaps(person, span)) &&
    source.wrappers.every((wrapper) => !overlaps(wrapper, span) || contains(wrapper, span))
  );
}

/** The job with other words in its source. An edit with an atom puts that atom there. */
export function rewordJob(
  job: SentenceJob,
  edits: readonly (Replacement & { atom?: Atom })[],
): SentenceJob {
  const atoms = [...job.source.atoms];
  for (const { start, atom } of edits.toSorted((a, b) => b.start - a.start)) {
    if (atom) atoms.splice(countAtoms(job.source.text.slice(0, start)), 0, atom);
  }
  const { reworded, move } = reword({ ...job.source, atoms }, edits);
  const voices = job.voices && { ...job.voices, quoted: job.voices.quoted.map(move) };
  return { source: reworded, people: job.people.map(move), ...(voices && { voices }) };
}

export function rewordResult(
  result: TranslatedSentence,
  edits: readonly Replacement[],
): TranslatedSentence {
  const { reworded, move } = reword(result.target, edits);
  return { ...result, target: reworded, people: result.people.map(move) };
}

/** Writes as words the atoms that stood for them. */
export function spellOut(
  result: TranslatedSentence,
  isWords: (atom: Atom) => boolean,
): TranslatedSentence {
  const { text, atoms } = result.target;
  let start = -1;
  const edits = atoms.flatMap((atom) => {
    start = text.indexOf(ATOM, start + 1);
    return isWords(atom) ? [{ start, end: start + 1, text: atom.display }] : [];
  });
  const target = { ...result.target, atoms: atoms.filter((atom) => !isWords(atom)) };
  return rewordResult({ ...result, target }, edits);
}

function reword(prose: RichText, edits: readonly Replacement[]) {
  const { text, forward } = rewrite(prose.text, edits);
  const move = <Item extends Span>(item: Item): Item => ({ ...item, ...forward(item) });
  return { reworded: { text, atoms: prose.atoms, wrappers: prose.wrappers.map(move) }, move };
}
