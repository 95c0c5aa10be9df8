import { flatten } from '../../core/text/flatten';
import type { RichText } from '../../core/text/rich-text';
import type { Span } from '../../core/text/span';
import type { Run } from '../../protocol/preview';

/** Cuts rich text into stretches of one look, with each person's words marked. */
export function toRuns(prose: RichText, people: readonly (Span & { person: number })[]): Run[] {
  const runs: Run[] = [];
  const styles: NonNullable<Run['styles']> = [];
  const add = (text: string, offset: number, looks: typeof styles) => {
    const person = people.find(({ start, end }) => start <= offset && offset < end)?.person;
    if (!text) return;
    runs.push({
      text,
      ...(looks.length > 0 && { styles: [...new Set(looks)] }),
      ...(person !== undefined && { person }),
    });
  };
  const edges = [...new Set(people.flatMap(({ start, end }) => [start, end]))].sort(
    (a, b) => a - b,
  );
  for (const part of flatten(prose)) {
    if (part.kind === 'text') {
      let start = part.start;
      for (const end of [
        ...edges.filter((edge) => part.start < edge && edge < part.end),
        part.end,
      ]) {
        add(prose.text.slice(start, end), start, styles);
        start = end;
      }
    } else if (part.kind === 'atom') {
      add(part.atom.display, part.start, part.atom.role === 'word' ? [...styles, 'code'] : styles);
    } else if (part.kind === 'open') styles.push(part.wrapper.style);
    else styles.pop();
  }
  return runs;
}
