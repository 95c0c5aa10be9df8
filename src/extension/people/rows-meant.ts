import { InputError } from '../../core/errors';

/**
 * Those whom a command is for: the selection, unless the user clicked on a row outside it. A key
 * gives no argument. A menu gives its row, or `undefined` while the view is being drawn again, when
 * the selection may be somebody else.
 */
export function rowsMeant<Row>(
  given: readonly unknown[],
  selection: readonly Row[],
): readonly Row[] {
  if (given.length === 0) return selection;
  const clicked = given[0] as Row | undefined;
  if (!clicked) throw new InputError('The list changed just then, so nothing was done. Try again.');
  return selection.includes(clicked) ? selection : [clicked];
}
