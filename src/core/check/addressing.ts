import { hasYou, partyOfYou, statesOfYou } from '../voices/english';
import type { Addressing } from '../voices/voices';

const COMMAND =
  /\bplease\b|^\W*(?:don['’]t|do not|(?!(?:if|when|once|after|before|since|while|as|for|in|on|at|to|with|by|from|and|but|so|then|now|is|was|are|were|all|what|how|today|yesterday)\b)\p{L}+(?<![^s]s|[^e]ed|[^r]ing|ly) (?:the|an?|your|this|these|all|it|me|us|them|him|my|our|here)\b)/iu;

/**
 * How a sentence speaks to "you", for comparing forms of address where none is set. A label such as
 * "Save" gives nothing: it commands the program, and is informal in a formal interface too.
 */
export function addressingOf(text: string): Omit<Addressing, 'form'> | undefined {
  if (!/\b(?:your?s?|please)\b|[.!?]["”’)]*$/i.test(text)) return undefined;
  return {
    several: partyOfYou(text, {}) === 'addressees',
    hasYou: hasYou(text),
    states: statesOfYou(text),
    commands: !text.includes('?') && COMMAND.test(text),
  };
}
