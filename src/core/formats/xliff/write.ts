import { flatten } from '../../text/flatten';
import type { Replacement } from '../../text/span';
import { isInOrder, withoutNumbers } from '../catalogue/printf';
import { missingMarkup, withMarkupAppended, withPairsRejoined } from '../complete-markup';
import { isSameText, type Translation } from '../document';
import { escapeXml } from '../xml/edit';
import { textOf } from '../xml/tree';
import { identityOf, isCode } from './codes';
import { readingsOf, type Entry, type FormReading } from './entry';
import { withSubsFilled } from './sub-flows';
import { spell, splitOuterSpace } from './text';
import type { Filling, Slot, Unit } from './unit';

type Translations = ReadonlyMap<FormReading, Translation>;

export interface Job {
  content: string;
  translations: Translations;
  /** The readings that have words. */
  worded: ReadonlySet<FormReading>;
}

export function writeUnit(
  { unit, entries }: { unit: Unit; entries: readonly Entry[] },
  job: Job,
  locale?: string,
): Replacement[] {
  const fillings = new Map<Slot, Filling>();
  for (const entry of entries) {
    const readings = readingsOf(entry).filter((reading) => job.worded.has(reading));
    const changes = readings
      .flatMap((reading) => job.translations.get(reading) ?? [])
      .filter(isChange);
    // Codes and numbers alone are their own translation, and an empty target would lose them.
    const isCopied = readings.length === 0 && locale !== undefined && needsCopy(entry);
    if (changes.length === 0 && !isCopied) continue;
    const confirmed = readings.every((reading) => {
      const translation = job.translations.get(reading);
      return translation && isChange(translation)
        ? translation.confirmed
        : reading.target?.state === 'translated';
    });
    fillings.set(entry.slot, { markup: compose(entry, job), confirmed: confirmed && !isCopied });
  }
  return fillings.size > 0 ? unit.fill(fillings, locale) : [];
}

function isChange({ segment, target, confirmed }: Translation): boolean {
  if (!segment.target || !isSameText(segment.target, target)) return true;
  return confirmed && segment.target.state === 'draft';
}

function needsCopy({ slot: { source }, locked, hasTarget }: Entry): boolean {
  const isBlank =
    textOf(source).trim() === '' && source.children.every(({ kind }) => kind !== 'element');
  return !locked && !hasTarget && !isBlank;
}

function compose({ layout, readings, inner }: Entry, job: Job): string {
  const byForm = new Map(readings.map((reading) => [reading.replaces, reading]));
  const parts = layout.map((part) => {
    if (typeof part === 'string') return escapeXml(part);
    const reading = byForm.get(part);
    const translation = reading && job.translations.get(reading);
    const own = translation?.segment.target ?? translation?.segment;
    if (!reading || !translation || !own || isSameText(own, translation.target))
      return spell(job.content, part.pieces);
    const { lead, trail } = splitOuterSpace(part.pieces);
    const words = render(translation, (text) => escapeXml(part.escape?.(text) ?? text));
    return (
      spell(job.content, lead) +
      (isInOrder(words) && !hasNumbers(job.content, reading) ? withoutNumbers(words) : words) +
      spell(job.content, trail)
    );
  });
  const subs = inner.map(({ holder, entry }) => ({ holder, inner: compose(entry, job) }));
  return withSubsFilled(parts.join(''), job.content, subs);
}

/** A tool refuses a target that lacks a code, so only a person may leave one out. */
function render(
  { segment, target, confirmed }: Translation,
  escape: (text: string) => string,
): string {
  const counts = new Map<string, number>();
  for (const { open } of segment.wrappers) counts.set(open, (counts.get(open) ?? 0) + 1);
  const whole = withPairsRejoined(target, ({ open }) => isCode(open) && counts.get(open) === 1);
  const { atoms, wrappers } = missingMarkup(segment, whole, identityOf);
  const isNeeded = (markup: string) =>
    isCode(markup) && (!confirmed || /canDelete=["']no/.test(markup));
  const lost = {
    atoms: atoms.filter(({ source }) => isNeeded(source)),
    wrappers: wrappers.filter(({ open }) => isNeeded(open)),
  };
  return flatten(withMarkupAppended(whole, lost))
    .map((part) => {
      if (part.kind === 'text') return escape(part.text);
      return part.kind === 'atom' ? part.atom.source : part.wrapper[part.kind];
    })
    .join('');
}

/** Whether the source numbers its own directives. Otherwise they are numbered only once they move. */
function hasNumbers(content: string, { form }: FormReading): boolean {
  return /%\d+\$/.test(spell(content, form.pieces));
}
