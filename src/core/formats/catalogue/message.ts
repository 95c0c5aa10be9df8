import { InputError } from '../../errors';
import { sameItems } from '../../people/collections';
import type { RichText } from '../../text/rich-text';
import type { Span } from '../../text/span';
import { fitted } from '../compact';
import { isSameText, type Translation } from '../document';
import type { AtomPiece, Reading, TextPiece } from '../draft';
import { hasIcuChoice, readIcu, type IcuForm, type IcuMessage } from '../icu';
import { findCounter } from '../icu/counter';
import { joinMarkup, markupAmong } from '../piece-text';
import { layOut } from '../layout';
import { errorAt } from '../limits';
import { withPlaceholders, withTags, type Dialect } from './inline';
import { readMnemonic } from './mnemonic';
import { isInOrder, numberDirectives, withoutNumbers } from './printf';
import { withSamples, type Counted } from './samples';
import { textOfPieces, type Spelling } from './spelling';

export interface Catalogue {
  content: string;
  spelling: Spelling;
  /** The target language. Without it, messages keep their plurals. */
  language?: string;
}

export interface MessageContext extends Pick<Reading, 'key' | 'locked'> {
  id: string;
  notes: string[];
  dialect: Dialect;
  /** For a message that is one form of a plural. */
  plural?: Counted;
  /** For a message that the program picks by some value, as i18next does by context. */
  path?: IcuForm['path'];
}

/** One segment of a message. Its strings are free of the file's escapes. */
export interface Form extends Reading, Pick<IcuForm, 'label' | 'path' | 'plural' | 'isFragment'> {
  dialect: Dialect;
  /** The placeholder that shows the number in the other forms of its plural. */
  counter?: string;
  /** As it stands, with the white space around it. */
  original: string;
  escape(text: string): string;
  /** What takes the place of `original`. */
  render(target: RichText): string;
  /** Whether the target has moved directives that the source does not number. */
  reorders(target: RichText): boolean;
}

export interface Message {
  forms: Form[];
  addsForms: boolean;
  /** The whole message. A form for which there is no text keeps its own. */
  write(textOf: (form: Form) => string | undefined): string;
}

export type Translations = ReadonlyMap<Form, Translation>;

/** Reads one string of a catalogue. Only an ICU message can have several forms. */
export function readMessage(file: Catalogue, text: TextPiece[], context: MessageContext): Message {
  const { layout, addsForms } = readLayout(file, text, context.dialect);
  const parts = layout.map((part) =>
    typeof part === 'string' ? part : toForm(file, part, context),
  );
  return {
    forms: fitted(parts.filter((part) => typeof part !== 'string')),
    addsForms,
    write: (textOf) =>
      parts
        .map((part) => (typeof part === 'string' ? part : (textOf(part) ?? part.original)))
        .join(''),
  };
}

/** The placeholder that shows the number in a plural, where the format does not name it. */
export function counterOf(
  plural: TextPiece[],
  singular: TextPiece[],
  dialect: Dialect,
): AtomPiece | undefined {
  const pieces = numberDirectives(withPlaceholders(withTags(plural, dialect), dialect));
  return findCounter(pieces, textOfPieces(singular));
}

/** Nothing where there is no target, or one that is the source itself. */
export function changedText(form: Form, translations: Translations): string | undefined {
  const { segment, target } = translations.get(form) ?? {};
  return segment && target && !isSameText(segment, target) ? form.render(target) : undefined;
}

function readLayout(
  { content, language }: Catalogue,
  text: TextPiece[],
  dialect: Dialect,
): Omit<IcuMessage, 'forms'> {
  const pieces = withTags(text, dialect);
  try {
    if (dialect.icu) return readIcu(pieces, { language, ...dialect.icu });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Catalogues mix syntaxes, so a stray brace alone does not make a message malformed.
    if (hasIcuChoice(textOfPieces(text)))
      throw errorAt(content, text[0]?.start ?? 0, error.message);
  }
  const whole = { label: '', path: [], notes: [], isFragment: false, pieces, escape: asItIs };
  return { layout: [whole], addsForms: false };
}

const asItIs = (words: string) => words;

function toForm({ content, spelling }: Catalogue, icu: IcuForm, context: MessageContext): Form {
  const { dialect, key, locked } = context;
  const { label, isFragment } = icu;
  const spelt = (span?: Span) =>
    markupAmong(content, icu.pieces, span).replace(spelling.escapes, spelling.unescape);
  const path = context.path?.length ? context.path.concat(icu.path) : icu.path;
  const placed = withPlaceholders(icu.pieces, dialect);
  const numbered = numberDirectives(placed);
  const addsNumbers = !sameItems(numbered, placed);
  const pieces = withSamples(numbered, path, context.plural);
  const mnemonic = readMnemonic(pieces, dialect.mnemonic);
  const original = spelt();
  const escape = (words: string) =>
    icu.escape(dialect.printf ? words.replaceAll('%', '%%') : words);
  const layOutWords = (target: RichText) =>
    layOut(mnemonic?.mark(target) ?? target, {
      // An atom that ends a line brings its own spaces.
      escape(words, before, after) {
        const [from, to] = [before, after].map(
          (part) => part?.kind === 'atom' && part.atom.source.includes('\n'),
        );
        const start = from ? words.trimStart() : words;
        return escape(to ? start.trimEnd() : start);
      },
    }).trim();
  const reorders = (target: RichText) => addsNumbers && !isInOrder(layOutWords(target));
  return {
    key,
    locked,
    label,
    path,
    isFragment,
    dialect,
    original,
    escape,
    reorders,
    block: 'message',
    id: label ? `${context.id}#${label}` : context.id,
    notes: icu.notes.length > 0 ? context.notes.concat(icu.notes) : context.notes,
    plural: icu.plural ?? context.plural?.form,
    counter: context.plural?.counter?.display,
    pieces: mnemonic?.pieces ?? pieces,
    markupOf: (piece) => joinMarkup(pieces, spelt, piece),
    render(target) {
      const words = layOutWords(target);
      const keepsNumbers = !addsNumbers || (reorders(target) && dialect.printf !== 'ordered');
      const lead = original.slice(0, original.length - original.trimStart().length);
      const trail = original.slice(original.trimEnd().length);
      return lead + (keepsNumbers ? words : withoutNumbers(words)) + trail;
    },
  };
}
