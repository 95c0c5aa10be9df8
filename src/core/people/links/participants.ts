import { CONFIDENCE } from '../confidence';
import { agreeInNumber, isName, isNoun, isParticipant } from '../syntax/phrase';
import type { Phrase, Quote, Syntax } from '../syntax/phrase';
import type { LocalLink } from './link';

const GREETING = /^(?:dear|hello|hi|hey|oh|yes|no|please|thanks)$/;

/**
 * "I" is one person through a paragraph or a quotation, and in a quotation it is whoever speaks.
 * "We" and "you" shift more easily: outside quotations they hold for one sentence.
 */
export function linkParticipants(syntax: Syntax): LocalLink[] {
  const links: LocalLink[] = [];
  const latest = new Map<string, Phrase>();
  const join = (from: Phrase, to: Phrase | undefined, confidence: number) => {
    if (to && agreeInNumber(from, to)) links.push({ from, to, kind: 'participant', confidence });
  };
  for (const phrase of syntax.people.filter(isParticipant)) {
    const key = voiceOf(
      phrase,
      phrase.pronoun?.person === 2 ? 'you' : phrase.number === 'plural' ? 'we' : 'I',
    );
    const earlier = latest.get(key);
    latest.set(key, phrase);
    if (earlier) join(phrase, earlier, CONFIDENCE.unrivalled);
    else join(phrase, partyOf(phrase, phrase.quote), CONFIDENCE.unrivalled);
  }
  for (const phrase of syntax.phrases) {
    if (isVocative(phrase, syntax))
      join(phrase, latest.get(voiceOf(phrase, 'you')), CONFIDENCE.customary);
  }
  return links;
}

function voiceOf({ quote, sentence }: Phrase, who: 'I' | 'we' | 'you'): string {
  const lasts = who === 'I' || (who === 'you' && quote);
  return `${who} ${quote?.open} ${lasts ? '' : sentence}`;
}

function partyOf({ pronoun }: Phrase, quote: Quote | undefined): Phrase | undefined {
  if (pronoun?.person === 2)
    return quote?.addressee?.number === 'singular' ? quote.addressee : undefined;
  return pronoun?.number === 'singular' ? quote?.speaker : undefined;
}

/** A name or a bare noun set off at either end of a sentence: "You are a fine nurse, Ann." */
function isVocative(phrase: Phrase, { tokens }: Syntax): boolean {
  const bare = phrase.determiner === 'none' || phrase.modifiers.includes('dear');
  if (!(isName(phrase) || isNoun(phrase)) || !bare || phrase.role === 'subject') return false;
  const wordAt = (at: number) =>
    tokens[at]?.sentence === phrase.sentence ? tokens[at].normal : '';
  const [before, after] = [wordAt(phrase.firstToken - 1), wordAt(phrase.lastToken + 1)];
  if (/^["“‘']?$/.test(before) || GREETING.test(before)) return /^[,!]$/.test(after);
  const closes =
    /^[.!?]?$/.test(after) || (after === ',' && phrase.quote?.close === phrase.lastToken + 2);
  return before === ',' && closes;
}
