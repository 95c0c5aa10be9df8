import { capitalise } from '../../../text/capitalise';
import type { Span } from '../../../text/span';
import type { Noun } from '../noun';

/** The word to give with a tag. It has a capital where it will need one, as the model copies it. */
export function namingWord(text: string, person: Span, { lemma }: Noun): string {
  const opens = /^[^\p{L}\p{N}]*(?:The )?$/u.test(text.slice(0, person.start));
  return opens && text[person.end] !== "'" ? capitalise(lemma) : lemma;
}
