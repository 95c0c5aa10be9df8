import { flatten } from '../../text/flatten';
import { ATOM, type RichText } from '../../text/rich-text';
import { reviewForm } from '../catalogue/review';
import { missingMarkup } from '../complete-markup';
import type { Translation } from '../document';
import { attributeOf } from '../xml/tree';
import { identityOf, isCode } from './codes';
import type { FormReading } from './entry';
import { inherited } from './unit';

/** What the client's tool would object to in a target. */
export function reviewTarget(
  { form, unit }: FormReading,
  { segment, target }: Translation,
  language?: string,
): string[] {
  const { plural, path = [], isFragment = false } = form;
  const remarks = language
    ? reviewForm({ plural, path, isFragment }, segment, target, language)
    : [];
  if (form.isMalformed)
    remarks.push('This ICU message is malformed or incomplete, so it was read as plain text.');
  if (path.length > 0 && /[{}]/.test(form.escape?.(target.text).replace(/'[^']*'/g, '') ?? '')) {
    remarks.push('A brace that is not a placeholder breaks this message.');
  }
  const { atoms, wrappers } = missingMarkup(segment, target, identityOf);
  const lost = [...atoms.map(({ source }) => source), ...wrappers.map(({ open }) => open)];
  if (lost.some(isCode)) remarks.push('An inline code of the source has no place in the target.');
  if (fixedCodes(segment) !== fixedCodes(target)) {
    remarks.push('The file forbids reordering these inline codes.');
  }
  const limit = Number(attributeOf(unit, 'maxwidth') ?? attributeOf(unit, 'mq:maxlengthchars'));
  const isInCharacters = (inherited(unit, 'size-unit') ?? 'char') === 'char';
  const { length } = target.text.replaceAll(ATOM, '');
  if (isInCharacters && limit > 0 && length > limit) {
    remarks.push(`The target has ${length} characters, and the file allows ${limit}.`);
  }
  return remarks;
}

function fixedCodes(text: RichText): string {
  if (text.atoms.length + text.wrappers.length === 0) return '';
  return flatten(text)
    .map((part) =>
      part.kind === 'atom' ? part.atom.source : part.kind === 'open' ? part.wrapper.open : '',
    )
    .filter((markup) => /canReorder=["'](?:no|firstNo)/.test(markup))
    .join('');
}
