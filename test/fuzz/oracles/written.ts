import { isCode, piecesOf, toRichText, type Piece } from '../../../src/core/edits/codes';
import { messageOf } from '../../../src/core/errors';
import type { Format, Segment, SourceDocument } from '../../../src/core/formats/segment';
import { stripTags } from '../../../src/core/formats/tag-edits';
import type { RichText } from '../../../src/core/text/rich-text';
import { sliceSpan, splice } from '../../../src/core/text/span';
import type { Reader, Reading } from '../readers/reading';
import { ensure, ensureSame, Violation, type Case } from '../target';

const [OPEN, CLOSE] = ['Șqa', 'Țqz'];
/** The other parsers need not take linear time. */
const LONGEST_COMPARED = 30_000;

export const languageOf = ({ variant }: Case) => [undefined, 'ro', 'hi'][variant % 3];

export function checkCopy(format: Format, document: SourceDocument): void {
  const untagged = splice(document.content, stripTags(document));
  ensureSame(document.write(new Map()), untagged, 'writing nothing changes the file');
  if (format.bilingual) return;
  const copies = new Map(document.segments.map((segment) => [segment.id, segment]));
  ensureSame(document.write(copies), untagged, 'a copy differs from its source');
}

/** Writes the typed text into every segment, and has the file read by us and by another parser. */
export function checkHostileTranslation(
  format: Format,
  document: SourceDocument,
  reader: Reader,
  trial: Case,
): void {
  const open = document.segments.filter(({ locked }) => !locked);
  const targets = new Map(open.map((segment) => [segment.id, hostileTarget(segment, trial)]));
  const confirmed = new Set(trial.variant % 2 ? targets.keys() : []);
  const options = { language: languageOf(trial), confirmed };
  const written = document.write(targets, options);
  const remarks = document.review?.(targets, options) ?? [];
  // The translator is told of what the format cannot hold.
  if (remarks.some(({ message }) => /cannot quote|never ends/.test(message))) return;
  readAgain(() => format.parse(written, options), 'we refuse our own output', written);
  const before = written.length < LONGEST_COMPARED && tryReading(reader, document.content);
  if (!before) return;
  const after = readAgain(() => reader.read(written), 'its parser refuses the output', written);
  ensureSame(after.structure, before.structure, 'the structure has changed');
  const complaint = after.complaints?.find((each) => !before.complaints?.includes(each));
  ensure(!complaint, 'its parser has a new complaint', { complaint, written });

  const plain = (text: string) => text.replace(/\s/g, '').replace(reader.respelt ?? /^/, '');
  const [source, shown] = [plain(before.source ?? before.shown), plain(after.shown)];
  // The other parser may not show a segment at all, as when two keys are the same.
  const seen = open.filter(({ text }) => source.includes(plain(text)));
  const least = Math.min(1, seen.length);
  const count = (text: string) => shown.split(text).length - 1;
  const whole = plain(typedOf(trial));
  const marks = Math.max(count(OPEN), count(CLOSE));
  ensure(marks >= least, 'a translation is lost', written);
  // A speaker's label may stand between the cues of one sentence.
  const isSpread = open.some(({ range }) => /\d --> \d/.test(sliceSpan(document.content, range)));
  ensure(isSpread || count(whole) >= marks, 'typed text is not shown as typed', { shown, written });
  for (const { display, source: markup } of open.flatMap(({ atoms }) => atoms)) {
    // A code may hold text that is translated.
    if (/<sub|<img|!\[/.test(markup)) continue;
    const isKept = !source.includes(plain(display)) || shown.includes(plain(display));
    ensure(isKept || /^%/.test(display), 'a placeholder is lost', { display, written });
  }
}

export function tryReading(reader: Reader, content: string): Reading | undefined {
  try {
    return reader.read(content);
  } catch {
    return undefined;
  }
}

export function readAgain<Result>(read: () => Result, rule: string, written: string): Result {
  try {
    return read();
  } catch (error) {
    throw new Violation(rule, { cause: messageOf(error).slice(0, 200), written });
  }
}

const placeOf = ({ variant }: Case) => Math.floor(variant / 6) % 3;

function typedOf(trial: Case): string {
  const { typed } = trial;
  return (
    [`${typed} ${CLOSE}`, `${OPEN} ${typed} ${CLOSE}`, `${OPEN} ${typed}`][placeOf(trial)] ?? ''
  );
}

/** Other words in the same markup, with the typed text at the start, among them or at the end. */
function hostileTarget(segment: Segment, trial: Case): RichText {
  const pieces = piecesOf(segment).map((piece): Piece => {
    return isCode(piece) ? piece : piece.replace(/\p{L}+/gu, (word) => `${word}ă`);
  });
  const typed = typedOf(trial);
  const place = placeOf(trial);
  if (place === 0) return toRichText([`${typed.trimStart()} `, ...pieces]);
  if (place === 2) return toRichText([...pieces, ` ${typed.trimEnd()}`]);
  const at = pieces.findLastIndex((piece) => !isCode(piece) && piece.includes('ă'));
  const words = pieces[at];
  if (typeof words === 'string') pieces[at] = words.replace('ă', () => `ă ${typed} ă`);
  return toRichText(pieces);
}
