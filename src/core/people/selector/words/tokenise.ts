import type { Segment } from '../../../formats/segment';
import { spanOfMatch, type Span } from '../../../text/span';
import type { EnglishLexicon } from '../../english/lexicon';

/** A run of letters and digits, or any other visible character. */
const PIECE = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00AD]*|(?!\uFE0F)[^\s\p{Cf}]/gu;
const ALPHANUMERIC = /^[\p{L}\p{N}]/u;
const JOINER = /^[-‐‑'’._]$/;
const CLITIC = /(?:n['’]t|['’](?:s|re|ve|ll|d|m))$/i;

/**
 * Cuts a segment into words and marks. "Sister-in-law", "O'Brien", "user_id" and "Mr." are one
 * token each; "teacher's" and "don't" are two.
 */
export function tokenise(segment: Segment, lexicon: EnglishLexicon): Span[] {
  const { text } = segment;
  const edges = new Set(
    [...segment.tags, ...segment.sentences].flatMap((at) => [at.start, at.end]),
  );
  const tokens: Span[] = [];
  const slice = (span: Span) => text.slice(span.start, span.end);
  for (const match of text.matchAll(PIECE)) {
    const piece = spanOfMatch(match);
    const [word, joiner] = [tokens.at(-2), tokens.at(-1)];
    const joins =
      word?.end === piece.start - 1 &&
      joiner?.start === word.end &&
      JOINER.test(slice(joiner)) &&
      ALPHANUMERIC.test(match[0]) &&
      ALPHANUMERIC.test(text.charAt(word.start)) &&
      !edges.has(joiner.start) &&
      !edges.has(joiner.end);
    if (joins) {
      tokens.pop();
      word.end = piece.end;
    } else tokens.push(piece);
  }
  return joinMarks(tokens, text, lexicon).flatMap((token) => {
    const cut = token.start + slice(token).search(CLITIC);
    return cut > token.start
      ? [
          { ...token, end: cut },
          { ...token, start: cut },
        ]
      : token;
  });
}

/** Gives an abbreviation its full stop, and an ending that a tag cut off its apostrophe. */
function joinMarks(tokens: Span[], text: string, lexicon: EnglishLexicon): Span[] {
  const joined: Span[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (last?.end === token.start) {
      const whole = text.slice(last.start, token.end);
      const isEnding = joined.at(-2)?.end === last.start && whole.search(CLITIC) === 0;
      if (isEnding || isAbbreviation(whole, lexicon)) {
        last.end = token.end;
        continue;
      }
    }
    joined.push(token);
  }
  return joined;
}

function isAbbreviation(word: string, lexicon: EnglishLexicon): boolean {
  if (!word.endsWith('.') || word.length > 8 || word === 'I.') return false;
  if (/^(?:(?:\p{Lu}\.)+|St\.|[JS]r\.)$/u.test(word)) return true;
  const isShortTitle = lexicon.title(word)?.isNoun === false && word.length <= 5;
  return isShortTitle && !lexicon.noun(word.slice(0, -1));
}
