import type { Clause, Syntax } from './phrase';
import { verbForms } from './words';

const BELIEF = verbForms('think assume believe suppose imagine expect suspect pretend', 'thought');
const SUPPOSING = /^(?:if|whether|unless)$/;
const QUESTION_REACH = 30;

/**
 * How far a clause says that its content is so: `open` in a question or after "if", `hedged` with
 * a modal or as somebody's belief.
 */
export function standingOf(clause: Clause, { tokens }: Syntax): 'asserted' | 'hedged' | 'open' {
  const { subject, firstToken, lastToken, tense } = clause;
  const start = Math.min(subject?.firstToken ?? firstToken, firstToken);
  const sentence = tokens[start]?.sentence;
  const wordAt = (at: number) =>
    (tokens[at]?.sentence === sentence ? tokens[at]?.normal : '') ?? '';
  const end = tokens
    .slice(lastToken, lastToken + QUESTION_REACH)
    .find(({ normal }) => /^[.,;:!?]$/.test(normal));
  const opener = wordAt(wordAt(start - 1) === 'that' ? start - 2 : start - 1);
  const isAsked = end?.normal === '?' && end.sentence === sentence && opener !== 'who';
  if (isAsked || SUPPOSING.test(opener)) return 'open';
  const isPossibility =
    tense === 'modal' &&
    tokens
      .slice(firstToken, lastToken + 1)
      .some(({ normal }) => /^(?:may|might|can|could|should|must)$/.test(normal));
  return isPossibility || BELIEF.has(opener) ? 'hedged' : 'asserted';
}
