import { oppositeGender, type Gender, type GrammaticalNumber } from '../../../gender';
import { shiftSpan, splice } from '../../../text/span';
import type { Phrase } from '../grammar/phrases';
import { nounFlip } from '../grammar/phrases/flip';
import { keyAt, wordOf, type Link, type Sentence } from '../grammar/sentence';
import type { Problem } from './problem';

/** The gender that a noun must show, and why. */
export interface Demand {
  gender: Gender;
  reason: string;
  /** It says what somebody is, where a masculine may serve a woman. */
  isPredicate: boolean;
  number?: GrammaticalNumber;
}

export function faults(links: readonly Link[], gender: Gender): Link[] {
  return links.filter(({ shows, doubtful }) => shows !== gender && !doubtful);
}

export function linkProblem(link: Link, kind: Problem['kind'], reason: string): Problem {
  const { start, end, text, shows, flip } = link;
  const mended = splice(
    text,
    flip.map((edit) => ({ ...edit, ...shiftSpan(edit, -start) })),
  );
  const message = `“${text}” is ${shows}, but ${reason}. Write “${mended}”.`;
  return { start, end, kind, message, fix: flip, certain: true };
}

export function agreementProblems(sentence: Sentence, phrase: Phrase, known?: Gender): Problem[] {
  const { head, links, person } = phrase;
  const noun = wordOf(sentence, head).text;
  const wrong = faults(links, head.gender);
  // A woman may be "ministrul", and what is said of her is then feminine or masculine.
  if (
    known === 'feminine' &&
    head.gender === 'masculine' &&
    head.reading?.pair.status === 'disputed'
  )
    return [];
  const outvoted =
    !known &&
    wrong.length === links.length &&
    wrong.filter(({ text }) => !/^(?:al?|cel|cea)$/i.test(text)).length > 1;
  const demand = {
    gender: oppositeGender(head.gender),
    reason: 'the words that agree with it are not',
    isPredicate: false,
  };
  const renamed = outvoted && nounProblem(sentence, phrase, demand);
  if (renamed) return [{ ...renamed, kind: 'agreement', certain: false }];
  const reason = `it agrees with “${noun}”, which is ${head.gender}`;
  // Where nothing is known of the person, it may be the noun or pronoun that is wrong.
  const certain =
    known !== undefined ||
    head.reading?.pair.status === 'fixed' ||
    (head.kind === 'noun' && head.gender === 'feminine') ||
    links.length > 2 * wrong.length;
  return wrong.map((link) => {
    const problem = linkProblem(withFollowers(sentence, link, links), 'agreement', reason);
    return { ...problem, person, certain };
  });
}

/** Doubtful words straight after a wrong one share its mistake: "considerat cel mai bun". */
function withFollowers({ text }: Sentence, link: Link, links: readonly Link[]): Link {
  let whole = link;
  for (const next of links.toSorted((a, b) => a.start - b.start)) {
    const follows = /^ (?:mai )?$/.test(text.slice(whole.end, next.start));
    if (!follows || !next.doubtful || next.shows !== link.shows) continue;
    const { end, flip } = next;
    whole = { ...whole, end, text: text.slice(link.start, end), flip: [...whole.flip, ...flip] };
  }
  return whole;
}

/** The noun shows the wrong gender, so it changes with all that agrees with it. */
export function nounProblem(
  sentence: Sentence,
  phrase: Phrase,
  demand: Demand,
): Problem | undefined {
  const { head, links, person } = phrase;
  const { reading } = head;
  if (!reading || reading.pair.status === 'fixed' || reading.gender === demand.gender)
    return undefined;
  if (demand.number && (demand.number !== head.number || head.isOblique)) return undefined;
  const { pair } = reading;
  // "Angajat al firmei" names a post, which a woman may hold.
  const isPost =
    sentence.servesBoth(pair) || (!head.definite && keyAt(sentence, head.last + 1) === 'al');
  const mayStay = pair.status === 'disputed' || (demand.isPredicate && isPost);
  if (reading.gender === 'masculine' && mayStay) return undefined;
  const word = wordOf(sentence, head);
  const stale = links.filter(({ shows }) => shows !== demand.gender);
  const fix = nounFlip(sentence, phrase, reading);
  return {
    start: word.start,
    end: word.end,
    kind: 'gender',
    message: `“${word.text}” is ${reading.gender}, but ${demand.reason}. Write “${fix[0]?.text}”.`,
    person,
    fix: fix.sort((a, b) => a.start - b.start),
    certain: person !== undefined && !stale.some(({ doubtful }) => doubtful),
  };
}
