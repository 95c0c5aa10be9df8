import type { Token } from '../mention';
import { isPerson, type Clause, type Phrase, type Quote } from './phrase';
import { SPEECH_VERBS } from './words';

const DOUBLE_MARKS = /^["“”„«»]$/;
/** The most tokens between a quotation and the verb that introduces or follows it. */
const REACH = 8;

/** Finds the outermost quotations, and who speaks to whom in each. */
export function findQuotes(
  tokens: readonly Token[],
  clauses: readonly Clause[],
  startingAt: ReadonlyMap<number, Phrase>,
): Quote[] {
  const quotes = pairMarks(tokens);
  const speech = new Map(
    clauses.filter(({ verb }) => SPEECH_VERBS.has(verb)).map((each) => [each.lastToken, each]),
  );
  const speechAmong = (from: number, count: number, step: 1 | -1): Clause | undefined => {
    for (let at = from; Math.abs(at - from) < Math.min(count, REACH); at += step) {
      if (/^[.!?]$/.test(tokens[at]?.normal ?? '')) return undefined;
      if (speech.has(at)) return speech.get(at);
    }
    return undefined;
  };
  quotes.forEach((quote, index) => {
    const previous = quotes[index - 1];
    const roomBefore = quote.open - 1 - (previous?.close ?? -1);
    const roomAfter = (quotes[index + 1]?.open ?? tokens.length) - quote.close - 1;
    const endsSentence = tokens[quote.close - 1]?.normal === '.';
    const before = speechAmong(quote.open - 1, roomBefore, -1);
    const after = endsSentence ? undefined : speechAmong(quote.close + 1, roomAfter, 1);
    const clause = before ?? after;
    if (clause) Object.assign(quote, partiesOf(clause, startingAt));
    else if (previous?.speaker && resumes(previous, quote)) {
      Object.assign(quote, { speaker: previous.speaker, addressee: previous.addressee });
    }
  });
  return quotes;

  /** "Yes," she said. "I am a doctor." */
  function resumes(previous: Quote, quote: Quote): boolean {
    const { speaker } = previous;
    if (!speaker || speaker.firstToken < previous.close) return false;
    return tokens[quote.open - 1]?.sentence === speaker.sentence;
  }
}

function partiesOf(clause: Clause, startingAt: ReadonlyMap<number, Phrase>) {
  const speaker = clause.subject ?? startingAt.get(clause.lastToken + 1);
  const other = clause.complements.find((each) => each !== speaker);
  const adjacent =
    other && other.firstToken <= Math.max(clause.lastToken, speaker?.lastToken ?? 0) + 3;
  const addressed = adjacent && (other.role === 'object' || other.preposition === 'to');
  return {
    speaker: isPerson(speaker) ? speaker : undefined,
    addressee: addressed && isPerson(other) ? other : undefined,
  };
}

/** A quotation that is never closed runs to the end of its segment, as in a long speech. */
function pairMarks(tokens: readonly Token[]): Quote[] {
  const quotes: Quote[] = [];
  let open: { at: number; double: boolean } | undefined;
  tokens.forEach((token, at) => {
    const double = DOUBLE_MARKS.test(token.text);
    if (!double && token.normal !== "'") return;
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const afterWord = before?.end === token.start && !/^[([—–:]$/.test(before.text);
    if (!open) {
      if (!afterWord && (double || after?.start === token.end)) open = { at, double };
    } else if (open.double === double && (double || (afterWord && !isPossessive(before)))) {
      quotes.push({ open: open.at, close: at });
      open = undefined;
    }
  });
  if (open?.double) quotes.push({ open: open.at, close: tokens.length });
  return quotes;
}

function isPossessive(before: Token | undefined): boolean {
  return before?.pos === 'NOUN' && before.normal.endsWith('s');
}
