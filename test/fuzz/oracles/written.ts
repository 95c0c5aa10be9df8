import { messageOf } from '../../../src/core/errors';
import type { Format, Segment, SourceDocument } from '../../../src/core/formats/segment';
import { stripTags } from '../../../src/core/formats/tag-edits';
import { ATOM } from '../../../src/core/text/rich-text';
import { contains, sliceSpan, spanOfMatch, splice, type Span } from '../../../src/core/text/span';
import type { Reader, Reading } from '../readers/reading';
import { ensure, ensureSame, Violation, type Case } from '../target';
import { CLOSE, hostileTarget, isWordless, movesMarkup, OPEN, typedOf } from './hostile-target';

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
  const readOutput = () => reader.read(written, document.content);
  const after = readAgain(readOutput, 'its parser refuses the output', written);
  const shapeOf = ({ structure }: Reading) =>
    movesMarkup(trial) ? inAnyOrder(structure) : structure;
  ensureSame(shapeOf(after), shapeOf(before), 'the structure has changed');
  const complaint = after.complaints?.find((each) => !before.complaints?.includes(each));
  ensure(!complaint, 'its parser has a new complaint', { complaint, written });

  const plain = (text: string) => text.replace(/\s/g, '').replace(reader.respelt ?? /^/, '');
  const [source, shown] = [plain(before.source ?? before.shown), plain(after.shown)];
  /** The other parser may not show a span, as when two keys are the same, and others may spell it. */
  const isShown = (span: Span, words: string) => {
    if (!source.includes(words)) return false;
    const rest = tryReading(reader, splice(document.content, [{ ...span, text: '' }]));
    return !rest || countIn(plain(rest.source ?? rest.shown), words) !== countIn(source, words);
  };
  const marks = Math.max(countIn(shown, OPEN), countIn(shown, CLOSE));
  const isLost = marks === 0 && open.some(({ range, text }) => isShown(range, plain(text)));
  ensure(!isLost || isWordless(trial), 'a translation is lost', written);
  // A speaker's label may stand between the cues of one sentence.
  const isSpread = open.some(({ range }) => /\d --> \d/.test(sliceSpan(document.content, range)));
  const isWhole = isSpread || countIn(shown, plain(typedOf(trial))) >= marks;
  ensure(isWhole, 'typed text is not shown as typed', { shown, written });
  for (const { display, span } of open.flatMap(placedAtoms)) {
    if (shown.includes(plain(display)) || /^%/.test(display)) continue;
    // A code may hold text that is translated.
    if (open.some(({ range }) => contains(span, range))) continue;
    ensure(!isShown(span, plain(display)), 'a placeholder is lost', { display, written });
  }
}

const countIn = (text: string, part: string) => text.split(part).length - 1;

function inAnyOrder(structure: unknown): unknown {
  return [structure]
    .flat(Infinity)
    .map((each) => JSON.stringify(each))
    .sort();
}

function placedAtoms(segment: Segment) {
  return Array.from(segment.text.matchAll(new RegExp(ATOM, 'g')), (match, index) => ({
    display: segment.atoms[index]?.display ?? '',
    span: segment.toFileSpan(spanOfMatch(match)),
  }));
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
