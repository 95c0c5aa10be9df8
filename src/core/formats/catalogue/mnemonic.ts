import type { RichText } from '../../text/rich-text';
import { rewrite } from '../../translation/rewrite';
import type { Piece } from '../draft';
import { joinPieces } from '../piece-text';
import { replaceMatches } from './inline';

const MARKERS = ['&', '_'];
const LONGEST_LABEL = 60;

/** The character that marks access keys in these messages, as in "&File" or "_Open". */
export function findMarker(messages: readonly string[]): string | undefined {
  return MARKERS.find((marker) =>
    messages.some(
      (text) => keyIn(text, marker) && new RegExp(`(?:^| )${marker}[A-Z][a-z]`).test(text),
    ),
  );
}

/** The access key of a label. "Q&A", "&amp;" and "user_name" have none. */
function keyIn(text: string, marker: string): string | undefined {
  if (text.length > LONGEST_LABEL || text.split(marker).length !== 2) return undefined;
  const word = `(?:^|[ (])${marker}([A-Za-z])(?![a-z]*;)|^(?:\\p{Lu}\\p{L}* )*\\p{Lu}\\p{Ll}*${marker}([a-z])`;
  const [, first, inner] = new RegExp(word, 'u').exec(text) ?? [];
  return first ?? inner;
}

/** The label as plain words, and the way to give its translation an access key again. */
export function readMnemonic(pieces: Piece[], marker?: string) {
  const key = marker && keyIn(joinPieces(pieces).text, marker);
  if (!key) return undefined;
  return {
    pieces: replaceMatches(pieces, new RegExp(marker, 'g'), (_, span) => ({
      kind: 'text',
      ...span,
      text: '',
    })),
    mark(target: RichText): RichText {
      if (new RegExp(`${marker}\\p{L}`, 'u').test(target.text)) return target;
      const same = target.text.search(new RegExp(key, 'i'));
      const at = same >= 0 ? same : target.text.search(/[a-z]/i);
      // A script that the keyboard's letters do not write gets the key in brackets.
      const start = at >= 0 ? at : target.text.search(/[.…:]*$/);
      const added = at >= 0 ? marker : ` (${marker}${key.toUpperCase()})`;
      const { text, forward } = rewrite(target.text, [{ start, end: start, text: added }]);
      const wrappers = target.wrappers.map((each) => ({ ...each, ...forward(each) }));
      return { ...target, text, wrappers };
    },
  };
}
