import { InputError } from '../../errors';
import { pluralsOf } from '../../languages/plurals';
import { wordSet } from '../../text/word-set';
import type { Dialect } from '../catalogue/inline';
import { counterOf, readMessage } from '../catalogue/message';
import type { Catalogue, Message, MessageContext } from '../catalogue/message';
import { hasIcuChoice, pluralNote } from '../icu';
import { flagsOf, notesOf } from './comments';
import type { Entry, Field } from './scan';

export interface PoFile extends Catalogue {
  mnemonic?: string;
  /** The catalogue of the source language: its `msgstr` are not translations. */
  isEnglish: boolean;
  idOf(text: string): string;
}

/** An entry, with a slot for each `msgstr` that it must have. */
export interface Unit {
  entry: Entry;
  isFuzzy: boolean;
  slots: Slot[];
}

export interface Slot {
  message: Message;
  /** The translation that the file holds, and its own forms. */
  existing?: { text: string; message: Message };
}

const NUMBERED_FORMATS = wordSet('awk c d gcc-internal java-printf javascript objc perl php tcl');
const ORDERED_FORMATS = wordSet('boost elisp go librep lua python ruby');

export function readUnit(file: PoFile, entry: Entry): Unit {
  const { context, id, plural, targets } = entry;
  const flags = flagsOf(entry);
  const isFuzzy = flags.includes('fuzzy');
  const name = context ? `${context.text}|${id.text}` : id.text;
  // Some projects use keys as msgid, and keep the English in the msgstr of one catalogue.
  const hasKey = file.isEnglish && /^\w+(?:[.-]\w+)+$|^\w+_\w+$/.test(id.text);
  const english = (field: Field, index: number) =>
    hasKey && targets[index]?.text ? targets[index] : field;
  const [singular, many] = [english(id, 0), plural && english(plural, 1)];
  const shared: MessageContext = {
    id: file.idOf(name),
    key: context || plural || hasKey || hasIcuChoice(id.text) ? name : undefined,
    notes: notesOf(entry),
    locked: flags.includes('read-only'),
    dialect: { ...dialectOf(flags, singular.text), mnemonic: file.mnemonic },
  };
  const readSlot = (source: Field, index: number, own = shared): Slot =>
    withExisting(file, source, file.isEnglish ? undefined : targets[index], own, isFuzzy);
  if (!many) return { entry, isFuzzy, slots: [readSlot(singular, 0)] };

  const counter = counterOf(many.pieces, singular.pieces, shared.dialect);
  const plurals = file.language === undefined ? undefined : pluralsOf(file.language);
  const forms = plurals?.cardinal ?? targets.map(() => undefined);
  // "One file" cannot serve a form that is also shown for 0.
  const needsCounter =
    plurals?.oneIsOnlyOne === false && counter && !singular.text.includes(counter.display);
  const slots = forms.map((form, index) =>
    readSlot(index === 0 && !needsCounter ? singular : many, index, {
      ...shared,
      id: `${shared.id}[${index}]`,
      notes: form ? [...shared.notes, pluralNote(form)] : shared.notes,
      plural: form && { form, counter },
    }),
  );
  return { entry, isFuzzy, slots };
}

function dialectOf(flags: readonly string[], source: string): Dialect {
  const formats = flags.flatMap((flag) => /^(?:possible-)?(.+)-format$/.exec(flag)?.[1] ?? []);
  if (formats.some((format) => ORDERED_FORMATS.has(format))) return { printf: 'ordered' };
  if (formats.some((format) => NUMBERED_FORMATS.has(format))) return { printf: 'numbered' };
  return hasIcuChoice(source) ? { icu: { quoting: true } } : {};
}

function withExisting(
  file: Catalogue,
  source: Field,
  target: Field | undefined,
  context: MessageContext,
  isFuzzy: boolean,
): Slot {
  const message = readMessage(file, source.pieces, context);
  if (!target?.text.trim()) return { message };
  const existing = readTarget(file, target, context);
  const byLabel = new Map(
    existing.forms.filter(({ original }) => original.trim()).map((form) => [form.label, form]),
  );
  const isAligned = [...byLabel.keys()].every((label) =>
    message.forms.some((form) => form.label === label),
  );
  if (!isAligned) {
    // Its branches are not the source's, so it can only be kept, or corrected as a whole.
    const plain = { ...context, dialect: {} };
    return withExisting(file, source, target, plain, isFuzzy);
  }
  for (const form of message.forms) {
    const { pieces, markupOf, escape } = byLabel.get(form.label) ?? {};
    if (!pieces || !escape) continue;
    const state = isFuzzy ? 'draft' : 'translated';
    form.target = { pieces, markupOf, state, escape: (text) => file.spelling.encode(escape(text)) };
  }
  return { message, existing: { text: target.text, message: existing } };
}

/** A translation that is no valid ICU message is still the translator's, and is read as plain text. */
function readTarget(file: Catalogue, target: Field, context: MessageContext): Message {
  const asItIs = { ...file, language: undefined };
  try {
    return readMessage(asItIs, target.pieces, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return readMessage(asItIs, target.pieces, { ...context, dialect: {} });
  }
}
