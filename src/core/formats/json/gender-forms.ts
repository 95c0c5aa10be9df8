import type { Replacement, Span } from '../../text/span';
import { sliceSpan } from '../../text/span';
import { mayBePerson, nameOfPlaceholder } from '../catalogue/person-placeholder';
import { hasGenderChoice } from '../catalogue/review';
import { insertBefore, insideQuotes, propertiesOf, valueOf } from './tree';
import { readCatalogue, type JsonCatalogue, type Unit } from './units';

export interface GenderFormsOffer {
  title: string;
  /** The placeholder, in the file. */
  range: Span;
  /** Changes to the source file. */
  edits: Replacement[];
}

/**
 * For each person's placeholder in the message at an offset, the edits that give the message a form
 * for each gender. The source changes because the program must then pass the gender.
 */
export function offerGenderForms(
  content: string,
  formatName: string,
  offset: number,
): GenderFormsOffer[] {
  if (formatName !== 'json' && formatName !== 'arb') return [];
  const file = readCatalogue(content, formatName === 'arb');
  const unit = file.units.find(
    ({ source: { node } }) => node.offset <= offset && offset < node.offset + node.length,
  );
  if (!unit || unit.message.forms.some(hasGenderChoice)) return [];
  const atoms = unit.message.forms.flatMap(({ pieces }) =>
    pieces.filter((piece) => piece.kind === 'atom'),
  );
  const people = new Map(
    atoms.filter(({ display }) => mayBePerson(display)).map((atom) => [atom.display, atom]),
  );
  return [...people.values()].flatMap(({ display, start, end }) => {
    const range = { start, end };
    if (display.startsWith('{{') && unit.source.property) {
      return {
        title: `Add _female and _male keys for ${display}`,
        range,
        edits: contextKeys(file, unit),
      };
    }
    // WebExtensions and their like have no choices.
    if (
      !/^\{\w+\}$/.test(display) ||
      (file.flavour === 'described' && !unit.message.forms[0]?.dialect.icu)
    )
      return [];
    const name = nameOfPlaceholder(display)?.replace(/_?name$/i, '');
    const argument = name ? `${name}Gender` : 'gender';
    return {
      title: `Add an ICU select on ${argument} for ${display}`,
      range,
      edits: select(file, unit, argument),
    };
  });
}

function contextKeys({ content, units }: JsonCatalogue, { base }: Unit): Replacement[] {
  const forms = units.filter((unit) => unit.base === base).map(({ source }) => source);
  const first = forms.toSorted((a, b) => a.node.offset - b.node.offset)[0]?.property;
  return ['female', 'male'].flatMap((context) =>
    forms.flatMap(({ key, node, property }) => {
      if (!first || !property) return [];
      const at = property.name.length - (key.length - base.length);
      const name = `${property.name.slice(0, at)}_${context}${property.name.slice(at)}`;
      return insertBefore(content, first, name, `"${sliceSpan(content, insideQuotes(node))}"`);
    }),
  );
}

function select(
  { content, root, flavour }: JsonCatalogue,
  { source }: Unit,
  argument: string,
): Replacement[] {
  const span = insideQuotes(source.node);
  const branches = ['female', 'male', 'other'].map(
    (selector) => `${selector} {${sliceSpan(content, span)}}`,
  );
  const edit = { ...span, text: `{${argument}, select, ${branches.join(' ')}}` };
  const [declared] =
    flavour === 'arb' ? propertiesOf(valueOf(valueOf(root, `@${source.key}`), 'placeholders')) : [];
  return declared
    ? [edit, insertBefore(content, declared, argument, '{ "type": "String" }')]
    : [edit];
}
