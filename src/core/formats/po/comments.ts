import type { Replacement } from '../../text/span';
import type { Entry } from './scan';

/** With what parts it from the next flag, or from the one before if it is the last. */
const FUZZY = /(?<=[,\s])fuzzy[,\s]+(?=[^,\s])|(?<![,\s])[,\s]+fuzzy[,\s]*$/g;

export function flagsOf({ comments }: Entry): string[] {
  return comments.filter(({ text }) => text.startsWith('#,')).flatMap(({ text }) => flagsIn(text));
}

function flagsIn(comment: string): string[] {
  return comment
    .slice(2)
    .split(/[,\s]+/)
    .filter(Boolean);
}

/** The context, then what developers and translators have written. Lines of one kind are one note. */
export function notesOf({ comments, context }: Entry): string[] {
  const notes = [/^#\./, /^#(?:\s|$)/].map((kind) =>
    comments
      .filter(({ text }) => kind.test(text))
      .map(({ text }) => text.slice(2).trim())
      .join(' ')
      .trim(),
  );
  return [context?.text.trim() ?? '', ...notes].filter(Boolean);
}

/** Sets or clears `fuzzy`. Clearing it also drops the previous msgid, as gettext does. */
export function setFuzzy(
  content: string,
  entry: Entry,
  fuzzy: boolean,
  lineEnd: string,
): Replacement[] {
  if (flagsOf(entry).includes('fuzzy') === fuzzy) return [];
  const flags = entry.comments.filter(({ text }) => text.startsWith('#,'));
  const previous = entry.comments.filter(({ text }) => text.startsWith('#|'));
  if (fuzzy) {
    const line = flags.at(-1);
    if (line) return [{ start: line.start + 1, end: line.start + 1, text: ', fuzzy' }];
    const start = previous[0]?.start ?? entry.start;
    return [{ start, end: start, text: `#, fuzzy${lineEnd}${indentAt(content, start)}` }];
  }
  return [...flags, ...previous].map((comment) => {
    const kept = flags.includes(comment)
      ? flagsIn(comment.text).filter((flag) => flag !== 'fuzzy')
      : [];
    if (kept.length > 0) return { ...comment, text: comment.text.replace(FUZZY, '') };
    const gap = /^(?:\r\n?|\n)[ \t]*/.exec(content.slice(comment.end, comment.end + 80))?.[0] ?? '';
    return { start: comment.start, end: comment.end + gap.length, text: '' };
  });
}

/** The white space between the start of a line and an offset, if there is nothing else. */
export function indentAt(content: string, offset: number): string {
  return /(?:^|[\r\n])([ \t]*)$/.exec(content.slice(Math.max(0, offset - 80), offset))?.[1] ?? '';
}
