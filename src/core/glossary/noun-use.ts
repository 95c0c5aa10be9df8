import type { Occurrence } from './term-index';

const BEFORE_NOUN =
  /(?:\b(?:the|an?|these|those|my|your|his|its|our|their|each|every|any|no|some|all|another|several|many|of|in|on|for|from|with|without|about|into|by|at|per|\d+)|\p{L}['’]s) $/iu;
const BEFORE_VERB =
  /\b(?:to|i|you|he|she|it|we|they|who|that|which|and|or|not|please|can|cannot|could|will|would|shall|should|may|might|must|\p{L}+n['’]t|is|are|was|were|be|been|very) $/iu;
const AFTER_NOUN =
  /^(?:[.,;:!?)]|$| (?:is|are|was|were|has|have|had|will|can|cannot|could|should|must|may|of|that|which)\b)/i;

/** Whether the words around a term show that it is a noun there: "a bookmark", not "bookmark it". */
export function isUsedAsNoun(text: string, { start, end, form }: Occurrence): boolean {
  const before = text.slice(Math.max(0, start - 20), start);
  if (form === 'verb' || /[-‐‑]$/.test(before) || /^[-‐‑]/.test(text.slice(end))) return false;
  if (BEFORE_NOUN.test(before)) return true;
  return !BEFORE_VERB.test(before) && AFTER_NOUN.test(text.slice(end, end + 20));
}
