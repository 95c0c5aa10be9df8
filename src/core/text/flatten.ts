import { ATOM, type Atom, type RichText, type Wrapper } from './rich-text';
import type { Span } from './span';

export type Part = Span &
  (
    | { kind: 'text'; text: string }
    | { kind: 'atom'; atom: Atom }
    | { kind: 'open' | 'close'; wrapper: Wrapper }
  );

/** Lists rich text in writing order. The opens and closes always nest, whatever the wrappers do. */
export function flatten({ text, atoms, wrappers }: RichText): Part[] {
  const parts: Part[] = [];
  const open: Wrapper[] = [];
  let done = 0;
  let atomsDone = 0;
  const writeUpTo = (end: number) => {
    for (const chunk of text.slice(done, end).split(/(\uFFFC)/)) {
      const start = done;
      done += chunk.length;
      const atom = chunk === ATOM ? atoms[atomsDone++] : undefined;
      if (atom) parts.push({ start, end: done, kind: 'atom', atom });
      else if (chunk && chunk !== ATOM) parts.push({ start, end: done, kind: 'text', text: chunk });
    }
  };
  const advanceTo = (offset: number) => {
    for (let wrapper; (wrapper = open.at(-1)) && wrapper.end <= offset; open.pop()) {
      writeUpTo(wrapper.end);
      parts.push({ start: done, end: done, kind: 'close', wrapper });
    }
    if (offset !== Infinity) writeUpTo(offset);
  };
  for (const wrapper of wrappers.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    advanceTo(wrapper.start);
    parts.push({ start: done, end: done, kind: 'open', wrapper });
    open.push(wrapper);
  }
  advanceTo(Infinity);
  writeUpTo(text.length);
  return parts;
}
