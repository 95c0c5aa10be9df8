import type { GrammaticalNumber } from '../../../../gender';
import { cliticAt } from '../clitics';
import { keyAt, type Link, type Sentence } from '../sentence';
import type { Clause } from './clauses';
import type { Nominal } from './nominals';
import { subjectOf } from './subjects';

/** A verb's object pronoun of the third person, and whom it stands for. */
export interface Pronoun {
  link: Link;
  number: GrammaticalNumber;
  nominal?: Nominal;
  /** No "pe" ties it to a noun. */
  isFree: boolean;
}

/** `nominals` are the whole sentence's, in its order. */
export function objectOf(
  sentence: Sentence,
  clause: Clause,
  nominals: readonly Nominal[],
): Pronoun | undefined {
  const { verb, units, antecedent } = clause;
  if (!verb) return undefined;
  const isMarked = (nominal: Nominal) => keyAt(sentence, nominal.first - 1) === 'pe';
  for (const number of ['singular', 'plural'] as const) {
    const link = cliticIn(sentence, verb.first, verb.next, number);
    if (!link) continue;
    const fits = ({ cells }: Nominal) => cells.some((cell) => cell.endsWith(number));
    const marked = nominals.filter((each) => isMarked(each) && fits(each));
    const doubled =
      antecedent?.as === 'object'
        ? antecedent.nominal
        : marked.find((each) => units.includes(each) && (each.phrase || each.cells.length > 3));
    if (doubled)
      return fits(doubled) ? { link, number, nominal: doubled, isFree: false } : undefined;
    const subject = subjectOf(sentence, clause, number);
    const candidates = nominals.filter(
      (each) =>
        each.first < verb.first &&
        each.cells.includes(`${link.shows} ${number}`) &&
        (each !== subject?.nominal || subject.isDropped) &&
        (each.phrase !== undefined || each.role === 'plain'),
    );
    // "L-a sunat și l-a invitat pe vecin."
    const ahead = marked.find((each) => each.first > verb.first && each.phrase);
    const earlier = candidates.findLast(isMarked) ?? candidates.at(-1);
    // In the plural it is as often a dative: "le-a spus".
    const isDative = number === 'plural' && !(earlier && isMarked(earlier));
    return isDative ? undefined : { link, number, nominal: earlier ?? ahead, isFree: true };
  }
  return undefined;
}

function cliticIn(sentence: Sentence, first: number, next: number, number: GrammaticalNumber) {
  const end = sentence.tokens[next - 1]?.end ?? 0;
  for (let at = first; at < next; at++) {
    // "O să" is the future.
    if (keyAt(sentence, at) === 'o' && /^s(?:ă|-o)/.test(keyAt(sentence, at + 1))) continue;
    const link = cliticAt(sentence, at, number);
    if (link && link.flip.every((edit) => edit.start < end)) return link;
  }
  return undefined;
}
