import { ATOM, type Atom, type RichText } from '../text/rich-text';
import { shiftSpan, type Span } from '../text/span';
import { editDraft, editLinked, insertionPoint, relink } from './draft';
import type { Draft, LinkedEdit } from './draft';
import { atomsIn, type Kept, type Protected } from './protect';
import { casedLike, findAll, findWhole, withoutAccents } from './words';

/** Puts back all that `protect` took out. The links then point into the real source. */
export function restore(source: RichText, masked: Protected, translated: Draft): Draft {
  let draft = relink(translated, masked);
  draft = editDraft(
    draft,
    [...new Set(masked.folded.map(({ text }) => text))].flatMap((word) =>
      findWhole(draft.text, withoutAccents(word), 'i').map((place) => ({
        ...place,
        text: casedLike(place.text, word),
      })),
    ),
  );
  if (source.text.includes('…')) {
    const dots = findAll(draft.text, /\.{3}/g).map((place) => ({ ...place, text: '…' }));
    draft = editDraft(draft, dots);
  }
  const words = masked.kept.filter(({ placeholder }) => placeholder !== undefined);
  const decorations = masked.kept.filter(({ placeholder }) => placeholder === undefined);
  draft = editLinked(
    draft,
    words.map((word) => placeWord(draft, word)),
  );
  return editLinked(draft, placeDecorations(source.text, draft, decorations));
}

function placeWord(draft: Draft, word: Kept): LinkedEdit {
  const [place] = findWhole(draft.text, word.placeholder ?? '');
  if (place) return { ...place, text: word.text, source: word };
  const at = insertionPoint(draft, word.start);
  return { start: at, end: at, text: at === 0 ? `${word.text} ` : ` ${word.text}`, source: word };
}

/** Decorations keep their order, since two of them may be the halves of a pair of tags. */
function placeDecorations(source: string, draft: Draft, decorations: Kept[]): LinkedEdit[] {
  const bare = (span: Span) =>
    source
      .slice(span.start, span.end)
      .split('')
      .filter((_, index) => {
        const offset = span.start + index;
        return !decorations.some(({ start, end }) => start <= offset && offset < end);
      })
      .join('');
  let earliest = 0;
  return decorations.map((decoration) => {
    const before = bare({ start: 0, end: decoration.start });
    const after = bare({ start: decoration.end, end: source.length });
    const spaceBefore = /\s/.test(source[decoration.start - 1] ?? '') ? ' ' : '';
    const spaceAfter = /\s/.test(source[decoration.end] ?? '') ? ' ' : '';
    let at = insertionPoint(draft, decoration.start);
    let text = spaceBefore + decoration.text;
    if (!/[\p{L}\p{N}\uFFFC]/u.test(before)) {
      at = before.trim() ? (/^[^\p{L}\p{N}\s\uFFFC]*\s?/u.exec(draft.text)?.[0].length ?? 0) : 0;
      text = decoration.text + spaceAfter;
    } else if (after.trim() === '') {
      at = draft.text.length;
    } else {
      if (!/[\p{L}\p{N}\uFFFC]/u.test(after)) at = draft.links.at(-1)?.target.end ?? at;
      if (/[^\p{L}\p{N}\s\uFFFC]\s*$/u.test(before)) {
        at += /^[^\p{L}\p{N}\s\uFFFC]*/u.exec(draft.text.slice(at))?.[0].length ?? 0;
      }
      // One that clings to the next word in the source does so in the target.
      const clings = spaceBefore && !spaceAfter && /^[\p{L}\p{N}\uFFFC]/u.test(after);
      if (clings && draft.text[at] === ' ') [at, text] = [at + 1, decoration.text];
      else if (at === 0) text = decoration.text + spaceAfter;
    }
    // A kept word may open with a mark, and would lose its atoms if it were parted.
    const parted = draft.links.find(({ target }) => target.start < at && at < target.end);
    earliest = Math.max(earliest, parted?.target.start ?? at);
    return { start: earliest, end: earliest, text, source: decoration };
  });
}

/** The source's atoms in the order of the restored draft, and a link of its own for each. */
export function placeAtoms(source: RichText, restored: Draft): { draft: Draft; atoms: Atom[] } {
  const atoms: Atom[] = [];
  const links = restored.links.flatMap((link) => {
    const text = restored.text.slice(link.target.start, link.target.end);
    if (!text.includes(ATOM)) return [link];
    for (const atom of atomsIn(source, link.source)) atoms.push(atom);
    return findAll(text, /\uFFFC|[^\uFFFC]+/g).map((piece) => ({
      source: shiftSpan(piece, link.source.start),
      target: shiftSpan(piece, link.target.start),
      weight: 1,
    }));
  });
  return { draft: { ...restored, links }, atoms };
}
