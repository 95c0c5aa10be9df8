import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { PluralElement, SelectElement } from '@formatjs/icu-messageformat-parser';
import { InputError, messageOf } from '../../errors';
import { shiftSpan, sliceSpan, type Span } from '../../text/span';
import type { AtomPiece, Piece } from '../draft';
import { checkNesting } from '../limits';
import { joinPieces } from '../piece-text';

/** A `plural`, `selectordinal` or `select`. Its strings are its syntax, spaced as written. */
export interface Choice {
  kind: 'choice';
  name: string;
  type: 'cardinal' | 'ordinal' | 'select';
  offset: number;
  /** "{count, plural," */
  head: string;
  branches: Branch[];
  tail: string;
  /** The rest of its sentence could not be moved into its branches. */
  isFragment?: boolean;
}

export interface Branch {
  gap: string;
  selector: string;
  /** " {" */
  opener: string;
  items: Item[];
}

/** `{name}`, `{n, number}` or `#`. */
export interface Argument extends AtomPiece {
  name: string;
  /** For `#`: the plural whose number it shows. */
  of?: Pick<Choice, 'name' | 'offset'>;
}

export type Item = Piece | Argument | Choice;

const QUOTED = /''|'[{}<>](?:[^']|'')*'?|'(?!\S)/g;
const QUOTED_IN_PLURAL = /''|'[{}<>#](?:[^']|'')*'?|'(?!\S)/g;

/** Whether the text seems to hold a `plural`, `selectordinal` or `select`. */
export function hasIcuChoice(text: string): boolean {
  return /\{\s*[^\s{},]{1,100}\s*,\s*(?:plural|selectordinal|select)\s*,/.test(text);
}

/** Throws `InputError`, with the cause but no line, for a malformed message. */
export function readTree(pieces: readonly Piece[], quoting: boolean): Item[] {
  const { text, slice } = joinPieces<never>(pieces);
  const hasChoice = hasIcuChoice(text);
  const atom = (span: Span, display: string): AtomPiece => {
    const covered = slice(span);
    const [start, end] = [covered[0]?.start ?? 0, covered.at(-1)?.end ?? 0];
    return { kind: 'atom', start, end, role: 'word', display };
  };

  function readLiteral(span: Span, inPlural: boolean): Item[] {
    const literal = sliceSpan(text, span);
    const quotes = quoting ? literal.matchAll(inPlural ? QUOTED_IN_PLURAL : QUOTED) : [];
    let done = span.start;
    const read = [...quotes].flatMap(({ 0: found, index }): Piece[] => {
      const written = found.trimEnd();
      const at = shiftSpan({ start: index, end: index + written.length }, span.start);
      const before = slice({ start: done, end: at.start });
      const quoted = atom(at, written.replace(/'('?)/g, '$1'));
      done = at.end;
      const isUnclosed = written.split("'").length % 2 === 0;
      if (/[^']/.test(written))
        return [...before, isUnclosed ? { closer: "'", ...quoted } : quoted];
      const apostrophe = { kind: 'text', start: quoted.start, end: quoted.end, text: "'" } as const;
      // One that ends a sentence may be moved before a branch's brace, so it is written twice.
      const twin = written === "'" && hasChoice ? [{ ...apostrophe, text: '' }] : [];
      return [...before, ...twin, apostrophe];
    });
    return [...read, ...slice({ start: done, end: span.end })];
  }

  function readChoice(element: PluralElement | SelectElement, depth: number): Choice {
    checkNesting(depth);
    const whole = spanOf(element);
    const isPlural = element.type === TYPE.plural;
    const type = isPlural ? (element.pluralType ?? 'cardinal') : 'select';
    const offset = isPlural ? element.offset : 0;
    const name = element.value;
    const choice: Choice = { kind: 'choice', name, type, offset, head: '', branches: [], tail: '' };
    let done = whole.start;
    const options = Object.entries(element.options);
    for (const [selector, option] of options.sort(
      ([, a], [, b]) => spanOf(a).start - spanOf(b).start,
    )) {
      const { start, end } = spanOf(option);
      const before = text.slice(done, start + 1);
      const at = before.lastIndexOf(selector);
      const lead = before.slice(0, at).trimEnd();
      choice.head ||= lead;
      choice.branches.push({
        gap: before.slice(lead.length, at),
        selector,
        opener: before.slice(at + selector.length),
        items: readItems(option.value, depth, isPlural ? choice : undefined),
      });
      done = end;
    }
    return { ...choice, tail: text.slice(done, whole.end) };
  }

  function readItems(elements: MessageFormatElement[], depth: number, plural?: Choice): Item[] {
    return elements.flatMap((element): Item[] => {
      const span = spanOf(element);
      if (element.type === TYPE.literal) return readLiteral(span, plural !== undefined);
      if (element.type === TYPE.plural || element.type === TYPE.select)
        return [readChoice(element, depth + 1)];
      const piece = atom(span, sliceSpan(text, span));
      if (element.type !== TYPE.pound) return [{ ...piece, name: element.value }];
      return [{ ...piece, name: plural?.name ?? '', of: plural }];
    });
  }

  return readItems(parseMessage(quoting ? text : text.replaceAll("'", '’')), 0);
}

function parseMessage(text: string): MessageFormatElement[] {
  try {
    return parse(text, {
      captureLocation: true,
      ignoreTag: true,
      requiresOtherClause: false,
      shouldParseSkeletons: false,
    });
  } catch (error) {
    // The parser calls itself for each level.
    if (error instanceof RangeError) checkNesting(Infinity);
    const cause = messageOf(error).toLowerCase().replaceAll('_', ' ');
    throw new InputError(`The ICU message is malformed: ${cause}.`);
  }
}

function spanOf({ location }: Pick<MessageFormatElement, 'location'>): Span {
  return { start: location?.start.offset ?? 0, end: location?.end.offset ?? 0 };
}
