import { fitted } from '../compact';
import { hasWords, type Piece, type Reading } from '../draft';
import { joinPieces } from '../piece-text';
import { escapeXml } from '../xml/edit';
import { attributeOf, descendantsOf, textOf, type XmlElement } from '../xml/tree';
import { InlineReader } from './inline';
import { formsOf, readMessage, type Form, type Layout, type MessageOptions } from './message';
import { readForm } from './text';
import { inherited, type Slot, type Unit } from './unit';

/** A form to translate, and the form whose place its translation takes. */
export interface FormReading extends Reading {
  form: Form;
  replaces: Form;
  unit: XmlElement;
}

/** A slot with its words read. */
export interface Entry {
  slot: Slot;
  locked: boolean;
  hasTarget: boolean;
  /** The target's if there is one: a translator may have given it other forms than the source has. */
  layout: Layout;
  readings: FormReading[];
  /** The text within codes, such as an image's description. Each is in `layout` as `holder`. */
  inner: { holder: XmlElement; entry: Entry }[];
}

export interface UnitOptions extends MessageOptions, Pick<Reading, 'block' | 'key'> {
  id?: string;
  /** Whether the file's tool fills new targets with their sources. */
  copiesSources: boolean;
}

export function readEntries(content: string, unit: Unit, options: UnitOptions): Entry[] {
  const translates = inherited(unit.element, 'translate') !== 'no';
  const [sources, targets] = [
    new InlineReader(unit, translates),
    new InlineReader(unit, translates),
  ];
  const readAll = (element: XmlElement) => new InlineReader(unit, true).read(element);

  function readEntry(slot: Slot, { id, block }: Pick<Reading, 'id' | 'block'>): Entry {
    const open = fitted(sources.read(slot.source));
    const held = fitted(targets.read(slot.target ?? slot.source));
    const locked = slot.locked || (!translates && !hasWords(open));
    const source = locked ? readAll(slot.source) : open;
    const given = slot.target && (locked ? readAll(slot.target) : held);
    const hasTarget = given !== undefined && isTranslation(slot, source, given, options);
    const sourceLayout = readMessage(source, options);
    const layout = hasTarget
      ? readMessage(given, { ...options, language: undefined })
      : sourceLayout;
    const isPreserved = !options.isAngular && inherited(slot.source, 'xml:space') === 'preserve';
    const read = (form: Form) =>
      readForm(content, form, { isPreserved, isMessage: block === 'message' });
    const state = slot.state === 'draft' || slot.state === 'new' ? 'draft' : 'translated';
    const readings = pairForms(sourceLayout, layout).map(({ form, replaces }): FormReading => {
      const { pieces, markupOf } = read(form);
      return {
        pieces,
        markupOf,
        form,
        replaces,
        block,
        locked,
        key: options.key,
        unit: unit.element,
        id: id && replaces.label ? `${id}#${replaces.label}` : id,
        notes: form.notes.length > 0 ? unit.notes.concat(form.notes) : unit.notes,
        target: hasTarget
          ? { state, escape: escaperFor(slot, replaces), ...read(replaces) }
          : undefined,
      };
    });
    const targetSubs = hasTarget ? descendantsOf(slot.target, 'sub') : [];
    const inner = descendantsOf(slot.source, 'sub').flatMap((sub, index) => {
      const holder = hasTarget ? targetSubs[index] : sub;
      const within = { ...slot, locked, source: sub, target: targetSubs[index] };
      const name = id && `${id}#sub ${index + 1}`;
      return holder ? [{ holder, entry: readEntry(within, { id: name, block: 'attribute' }) }] : [];
    });
    return { slot, locked, hasTarget, layout, readings, inner };
  }

  const entries = unit.slots
    .map((slot) => {
      const id = options.id && [options.id, slot.name].filter(Boolean).join('#');
      return readEntry(slot, { id, block: options.block });
    })
    .filter(({ slot }) => !slot.ignorable);
  return fitted(entries);
}

export function readingsOf({ readings, inner }: Entry): FormReading[] {
  return [...readings, ...inner.flatMap(({ entry }) => readingsOf(entry))];
}

/** A form that only the target has goes with the source's last, which is the most general. */
function pairForms(source: Layout, written: Layout): Pick<FormReading, 'form' | 'replaces'>[] {
  const worded = (layout: Layout) => formsOf(layout).filter(({ pieces }) => hasWords(pieces));
  const sourceForms = worded(source);
  const byLabel = new Map(sourceForms.map((form) => [form.label, form]));
  return (written.length === 1 ? formsOf(written) : worded(written)).flatMap((replaces) => {
    const form =
      source === written ? replaces : (byLabel.get(replaces.label) ?? sourceForms.at(-1));
    return form ? [{ form, replaces }] : [];
  });
}

export function isCopy({ source, target }: Slot): boolean {
  const signatureOf = (element?: XmlElement): string =>
    (element?.children ?? [])
      .map((node) =>
        node.kind === 'element' ? `<${attributeOf(node, 'id')}>${signatureOf(node)}` : textOf(node),
      )
      .join('')
      .replace(/\s+/g, '');
  return signatureOf(source) === signatureOf(target);
}

function isTranslation(
  slot: Slot,
  source: Piece[],
  target: Piece[],
  options: UnitOptions,
): boolean {
  if (slot.state === 'untranslated' || joinPieces(target).text.trim() === '') return false;
  if (!hasWords(source)) return true;
  if (textOf(slot.target).trim() === '') return false;
  return (
    !isCopy(slot) || !(slot.state === 'new' || (slot.state === 'unstated' && options.copiesSources))
  );
}

function escaperFor({ target }: Slot, form: Form): (text: string) => string {
  return (plain) => {
    const text = form.escape?.(plain) ?? plain;
    const words = target?.children.filter((node) => textOf(node).trim() !== '') ?? [];
    const isCdata = words.every((node) => node.kind === 'text' && node.cdata);
    return isCdata ? text.replaceAll(']]>', ']]]]><![CDATA[>') : escapeXml(text);
  };
}
