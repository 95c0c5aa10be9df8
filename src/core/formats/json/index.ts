import type { Replacement } from '../../text/span';
import { catalogueParser } from '../catalogue/document';
import { changedText, type Translations } from '../catalogue/message';
import { reviewForms } from '../catalogue/review';
import { buildEditedDocument } from '../document';
import type { Format, SourceDocument } from '../segment';
import { localeEdits, localeNodes } from './locale';
import { insertBefore, insideQuotes, stringOf } from './tree';
import { readCatalogue, type JsonCatalogue, type Unit } from './units';

export const json: Format = {
  name: 'json',
  extensions: ['.json', '.jsonc'],
  takesTags: false,
  parse: catalogueParser((content, language) =>
    toDocument(readCatalogue(content, false, language)),
  ),
};

export const arb: Format = {
  name: 'arb',
  extensions: ['.arb'],
  takesTags: false,
  parse: catalogueParser((content, language) => toDocument(readCatalogue(content, true, language))),
};

function toDocument(file: JsonCatalogue): SourceDocument {
  const { content, language, units } = file;
  const locales = localeNodes(file.root);
  const messages = units.filter(({ source }) => !locales.includes(source.node));
  const forms = messages.flatMap(({ message }) => message.forms);
  const document = buildEditedDocument(content, forms, {
    edits: (translations) => [
      ...(language ? localeEdits(file, language) : []),
      ...messages.flatMap((unit) => unitEdit(file, unit, translations) ?? []),
    ],
    review: (translations) => reviewForms(translations, language),
  });
  return { ...document, languages: { source: stringOf(locales[0]) } };
}

/** A new form is written even with no target, since the program would otherwise show nothing. */
function unitEdit(
  file: JsonCatalogue,
  unit: Unit,
  translations: Translations,
): Replacement | undefined {
  const { source, added, message } = unit;
  const texts = new Map(message.forms.map((form) => [form, changedText(form, translations)]));
  const isChanged = [...texts.values()].some((text) => text !== undefined);
  if (!isChanged && !added && !message.addsForms) return undefined;
  const text = file.spelling.encode(message.write((form) => texts.get(form)));
  if (!added?.before.property) return { text, ...insideQuotes(source.node) };
  return insertBefore(file.content, added.before.property, added.name, `"${text}"`);
}
