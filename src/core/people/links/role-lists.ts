import { chainOf, endOfComplements, isPerson, type Phrase, type Syntax } from '../syntax/phrase';

const MOST_ROLES = 10;

/** The next phrase of the sentence after a token, with the few words between them. */
export function phraseAfter({ tokens, startingAt }: Syntax, last: number) {
  let between = '';
  for (let at = last + 1; at <= last + 3 && tokens[at]?.sentence === tokens[last]?.sentence; at++) {
    const phrase = startingAt.get(at);
    if (phrase) return { phrase, between };
    between += tokens[at]?.normal ?? '';
  }
  return undefined;
}

/** All of "a singer, writer and the mother of two", from its first phrase. */
export function roleList(syntax: Syntax, first: Phrase, fits: (next: Phrase) => boolean): Phrase[] {
  const roles = [first];
  for (let last = first; roles.length < MOST_ROLES;) {
    const end = endOfComplements(last);
    const next = phraseAfter(syntax, end);
    if (!next || !/^(?:,|,?(?:and|&|but)(?:also|later)?)$/.test(next.between)) break;
    const { phrase, between } = next;
    if (phrase.role === 'subject' || phrase.pronoun || !fits(phrase)) break;
    // In "the child of a doctor and a nurse" the list belongs to the complement.
    const complements = chainOf(syntax.endingAt.get(end) ?? last).filter(
      (each) => each.start > last.start,
    );
    if (complements.some((each) => each.mention && isPerson(each))) break;
    roles.push(phrase);
    if (between !== ',') break;
    last = phrase;
  }
  return roles;
}
