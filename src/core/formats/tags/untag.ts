import { splice, type Span } from '../../text/span';
import { OffsetMap } from '../offset-map';
import type { TagToken } from './tokens';

/** A file with its tags taken out. */
export interface Untagged {
  content: string;
  text: string;
  tokens: readonly TagToken[];
  /** From `text` to `content`. */
  map: OffsetMap;
}

export function untag(content: string, tokens: readonly TagToken[]): Untagged {
  const map = new OffsetMap();
  let start = 0;
  const end: Span = { start: content.length, end: content.length };
  for (const token of [...tokens, end]) {
    map.add(token.start - start, { start, end: token.start });
    start = token.end;
  }
  const removals = tokens.map(({ start, end }) => ({ start, end, text: '' }));
  return { content, text: splice(content, removals), tokens, map };
}
