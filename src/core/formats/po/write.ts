import type { Replacement } from '../../text/span';
import { changedText, type Form, type Translations } from '../catalogue/message';
import { directivesIn } from '../catalogue/printf';
import { isSameText, type Translation } from '../document';
import { hasWords } from '../draft';
import { indentAt, setFuzzy } from './comments';
import { quote } from './spelling';
import type { Slot, Unit } from './units';

export interface Layout {
  content: string;
  lineEnd: string;
  wraps: boolean;
}

/** Writes an entry's targets, gives it as many as the language has forms, and sets its state. */
export function unitEdits(layout: Layout, unit: Unit, translations: Translations): Replacement[] {
  const { content, lineEnd, wraps } = layout;
  const { entry, slots } = unit;
  const written = slots.map((slot) => writeSlot(slot, translations));
  const isNew = written.some((text) => text !== undefined);
  const texts = slots.map((slot, index) => {
    const old = entry.targets[index]?.text ?? entry.targets.at(-1)?.text ?? '';
    const isCopied =
      isNew && !slot.existing && !slot.message.forms.some(({ pieces }) => hasWords(pieces));
    return written[index] ?? (isCopied ? slot.message.write(() => undefined) : old);
  });

  const end = entry.targets.at(-1)?.end ?? 0;
  const lineBreak = lineEnd + indentAt(content, entry.targets[0]?.start ?? 0);
  const edits = texts.flatMap((text, index): Replacement[] => {
    const field = entry.targets[index];
    const keyword = field?.keyword ?? `msgstr[${index}]`;
    if (field?.text === text) return [];
    const value = quote(keyword, text, lineBreak, wraps);
    if (field) return [{ start: field.valueStart, end: field.end, text: value }];
    return [{ start: end, end, text: `${lineBreak}${keyword} ${value}` }];
  });
  const lastKept = entry.targets[slots.length - 1];
  if (lastKept && lastKept.end < end) edits.push({ start: lastKept.end, end, text: '' });

  const given = slots.flatMap(({ message }) =>
    message.forms.flatMap((form) => translations.get(form) ?? []),
  );
  const isResized = slots.length !== entry.targets.length && texts.some(Boolean);
  if (!isNew && !isResized && !given.some(({ confirmed }) => confirmed)) return edits;
  const isSettled =
    slots.every(({ message }) =>
      message.forms.every((form) => isFinal(form, translations.get(form))),
    ) &&
    (slots.length >= entry.targets.length || given.length > 0);
  return [...setFuzzy(content, entry, !isSettled, lineEnd), ...edits];
}

/** Nothing if the slot keeps what it has. */
function writeSlot({ message, existing }: Slot, translations: Translations): string | undefined {
  const isWritten = (form: Form) => {
    const translation = translations.get(form);
    return translation !== undefined && !isExisting(translation);
  };
  if (!message.forms.some(isWritten)) return undefined;
  return message.write((form) =>
    isWritten(form)
      ? changedText(form, translations)
      : form.target &&
        existing?.message.forms.find(({ pieces }) => pieces === form.target?.pieces)?.original,
  );
}

function isExisting({ segment, target }: Translation): boolean {
  return segment.target !== undefined && isSameText(segment.target, target);
}

/** A person has approved it, here or before, and gettext would accept it. */
function isFinal(form: Form, translation?: Translation): boolean {
  if (!translation)
    return form.target ? form.target.state === 'translated' : !hasWords(form.pieces);
  if (isExisting(translation) && form.target?.state === 'translated') return true;
  return translation.confirmed && !breaksFormat(form, translation);
}

/** Whether the program would fill the target's directives wrongly, so that `msgfmt -c` refuses it. */
export function breaksFormat(form: Form, { target }: Translation): boolean {
  const { printf } = form.dialect;
  if (!printf) return false;
  if (printf === 'ordered' && form.reorders(target)) return true;
  const written = form.render(target);
  const [wanted, found] = [kindsIn(form.original), kindsIn(written)];
  const canMove = wanted.every((each) => /^%[(<]/.test(each)) || /%\d+\$/.test(written);
  // The form for one may show its number or spell it out, if no other directive takes its value.
  const isOptional =
    form.plural?.category === 'one' && (canMove || (printf === 'numbered' && found.length === 0));
  const signature = (all: string[]) => {
    const needed = all.filter((each) => !isOptional || each !== form.counter);
    return (canMove ? [...new Set(needed)].sort() : needed).join();
  };
  return signature(wanted) !== signature(found);
}

function kindsIn(text: string): string[] {
  return directivesIn(text).map((directive) => directive.replace(/^%\d+\$/, '%'));
}
