import { InputError } from '../../errors';
import { pluralsOf } from '../../languages/plurals';
import { spanOfMatch } from '../../text/span';
import { withPlaceholders } from '../catalogue/inline';
import type { AtomPiece, Piece } from '../draft';
import { hasIcuChoice, readIcu, type IcuForm } from '../icu';
import { findCounter } from '../icu/counter';
import { joinPieces } from '../piece-text';

/** The words of one form of a message: all of it, a branch of a choice or a plural form. */
export type Form = Pick<IcuForm, 'label' | 'notes' | 'pieces'> &
  Partial<IcuForm> & {
    /** The placeholder that shows the number of `plural`, where no piece says so. */
    counter?: AtomPiece;
    isMalformed?: boolean;
  };

/** A message in writing order. A string is its syntax, as text. */
export type Layout = (string | Form)[];

export interface MessageOptions {
  /** The target language, whose plural forms are added. */
  language?: string;
  isAngular: boolean;
  /** Whether "|" parts plural forms, as in Symfony. */
  hasPipes: boolean;
  /** The plural form that the whole unit is, as in Xcode. */
  category?: string;
}

/** "{0}", "]1,Inf[" or "one:" before a form. */
const SELECTOR =
  /^\s*(?:\{\s*-?\d[\d.,\s-]*\}|[[\]]\s*-?(?:Inf|[\d.]+)\s*,\s*\+?(?:Inf|\*|-?[\d.]+)\s*[[\]]|\w+:(?=\s))/;

export function readMessage(pieces: Piece[], options: MessageOptions): Layout {
  const { text } = joinPieces(pieces);
  const whole = [{ label: '', notes: [], pieces, ...pluralOf(pieces, options) }];
  if (hasIcuChoice(text)) {
    try {
      return readIcu(pieces, { language: options.language, quoting: !options.isAngular }).layout;
    } catch (error) {
      // A tool may have cut the message into segments, and the rest of the file is still good.
      if (error instanceof InputError) return whole.map((form) => ({ ...form, isMalformed: true }));
      throw error;
    }
  }
  return options.hasPipes && /\S\|\S/.test(text) ? readPipes(pieces, options.language) : whole;
}

function pluralOf(pieces: Piece[], { language, category }: MessageOptions): Partial<Form> {
  if (!language || !category) return {};
  const plural = pluralsOf(language).cardinal.find((form) => form.category === category);
  return { plural, counter: findCounter(withPlaceholders(pieces, {})) };
}

function readPipes(pieces: Piece[], language?: string): Layout {
  const joined = joinPieces<never>(pieces);
  const parts = Array.from(joined.text.matchAll(/(?:\|\||[^|])+/g), (match) => {
    const selector = SELECTOR.exec(match[0])?.[0] ?? '';
    const { start, end } = spanOfMatch(match);
    return { selector, pieces: joined.slice({ start: start + selector.length, end }) };
  });
  const escape = (words: string) => words.replace(/\|+/g, '||');
  const [singular, plural] = parts;
  const isCounted =
    parts.length === 2 && parts.every(({ selector }) => !/^\s*[{[\]]/.test(selector));
  if (!language || !singular || !plural || !isCounted) {
    return parts.flatMap((part, index) => [
      (index > 0 ? '|' : '') + part.selector,
      { label: `form ${index + 1}`, notes: [], pieces: part.pieces, escape },
    ]);
  }
  const counter = findCounter(
    withPlaceholders(plural.pieces, {}),
    joinPieces(singular.pieces).text,
  );
  return pluralsOf(language).cardinal.flatMap((form, index) => {
    const part = form.category === 'one' ? singular : plural;
    const notes = [`Plural form “${form.category}”, for ${form.numbers}`];
    return [
      (index > 0 ? '|' : '') + part.selector,
      { label: `form ${index + 1}`, notes, pieces: part.pieces, plural: form, counter, escape },
    ];
  });
}

export function formsOf(layout: Layout): Form[] {
  return layout.filter((part) => typeof part !== 'string');
}
