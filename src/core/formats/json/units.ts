import { pluralsOf } from '../../languages/plurals';
import type { Dialect } from '../catalogue/inline';
import { counterOf, readMessage, type Catalogue, type Message } from '../catalogue/message';
import { genderOfSelector } from '../catalogue/person-placeholder';
import { hasIcuChoice, pluralNote } from '../icu';
import { slotsOf, type Slot } from './plural-keys';
import { findStrings, type Flavour, type JsonString } from './strings';
import { parseJson, piecesOf, spellingOf, type Node } from './tree';

export interface Unit extends Slot {
  message: Message;
}

export interface JsonCatalogue extends Catalogue {
  root: Node;
  flavour: Flavour;
  units: Unit[];
}

const TYPED_ARGUMENT = /(?<!\{)\{\s*\w+\s*,\s*(?:number|date|time)\s*[,}]/;

export function readCatalogue(content: string, isArb: boolean, language?: string): JsonCatalogue {
  const root = parseJson(content);
  const { flavour, lists } = findStrings(root, isArb);
  const file = { content, language, spelling: spellingOf(content) };
  const texts = lists.flatMap((list) => list.map(({ text }) => text));
  const dialect = { icu: icuOf(flavour, texts) };
  const plurals = language === undefined ? undefined : pluralsOf(language);
  const keys = new Set(lists.flatMap((list) => list.map(({ key }) => key)));
  const units = lists
    .flatMap((list) => slotsOf(list, plurals))
    .map((slot) => {
      const isInterpolated = slot.source.text.includes('{{') && !hasIcuChoice(slot.source.text);
      return { message: readSlot(file, slot, isInterpolated ? {} : dialect, keys), ...slot };
    });
  return { ...file, root, flavour, units };
}

/** Flutter quotes with apostrophes only on request, which a doubled one gives away. */
function icuOf(flavour: Flavour, texts: readonly string[]): Dialect['icu'] {
  if (flavour === 'arb') {
    const quoting = texts.some((text) => /''|'[{}]'/.test(text));
    return { quoting, doublesAll: quoting };
  }
  const isIcu =
    flavour === 'formatjs' || texts.some((text) => hasIcuChoice(text) || TYPED_ARGUMENT.test(text));
  return isIcu ? { quoting: true } : undefined;
}

function readSlot(
  file: Catalogue,
  slot: Slot,
  dialect: Dialect,
  keys: ReadonlySet<string>,
): Message {
  const { source, base, added, plural } = slot;
  const pieces = (string?: JsonString) =>
    string ? piecesOf(file.content, string.node, file.spelling) : [];
  const stem = (key: string, name = '') => key.slice(0, key.length - name.length);
  return readMessage(file, pieces(source), {
    id: added ? stem(source.key, source.property?.name) + added.name : source.key,
    key: base,
    notes: plural ? [...source.notes, pluralNote(plural.form)] : source.notes,
    dialect,
    path: contextOf(base, keys),
    plural: plural && {
      form: plural.form,
      counter: counterOf(pieces(plural.other), pieces(plural.singular), dialect),
    },
  });
}

/** i18next picks `key_female` by a context, and falls back on `key`. */
function contextOf(base: string, keys: ReadonlySet<string>) {
  const selector = /_([a-z]+)$/.exec(base)?.[1] ?? '';
  if (genderOfSelector(selector)) return [{ name: 'gender', selector }];
  const hasContexts = ['', '_other', '_plural'].some((form) => keys.has(`${base}_female${form}`));
  return hasContexts ? [{ name: 'gender', selector: 'other' }] : [];
}
