import type { Run } from '../../protocol/preview';
import { cellsOf, runsOf, type Cell } from './cells';

/** Carries chips from one place in the preview to another. */
const OWN_TYPE = 'application/x-genus-sentence';

export function offerCells(data: DataTransfer, cells: readonly Cell[]): void {
  const runs = runsOf(cells);
  data.setData('text/plain', runs.map(({ text }) => text).join(''));
  data.setData(OWN_TYPE, JSON.stringify(runs));
}

/** From anywhere else, the plain text alone, on one line. */
export function takeCells(data: DataTransfer): Cell[] {
  const own = data.getData(OWN_TYPE);
  if (own) return cellsOf(JSON.parse(own) as Run[]);
  const lines = data.getData('text/plain').split(/[\r\n\t\u2028\u2029]+/);
  const filled = lines.filter((line) => line !== '');
  return cellsOf([{ text: filled.join(' ').replace(/[\p{Cc}\uFFFC]/gu, '') }]);
}
