import { writeNotation } from '../../core/edits/notation';
import type { Span } from '../../core/text/span';
import type { Run } from '../../protocol/preview';

export type Chip = Run & Required<Pick<Run, 'code'>>;

/** What a caret steps over: one UTF-16 unit, or a chip. */
export type Cell = string | Chip;

/** A sentence that is being edited, and what is selected in it. */
export interface Typing {
  cells: Cell[];
  selection: Span;
}

export const isChip = (cell: Cell): cell is Chip => typeof cell !== 'string';

export function cellsOf(runs: readonly Run[] = []): Cell[] {
  return runs.flatMap(({ text, code, hint }): Cell[] =>
    code ? [{ text, code, hint }] : text.split(''),
  );
}

export function runsOf(cells: readonly Cell[]): Run[] {
  const runs: Run[] = [];
  for (const cell of cells) {
    const last = runs.at(-1);
    if (isChip(cell)) runs.push(cell);
    else if (last && !last.code) last.text += cell;
    else runs.push({ text: cell });
  }
  return runs;
}

export function notationOf(runs: readonly Run[] = []): string {
  return writeNotation(runs.map(({ text, code }) => code ?? text));
}

function isSameChip({ code: a }: Chip, { code: b }: Chip): boolean {
  return a.kind === b.kind && a.number === b.number;
}

/** The source's chips that a target lacks, line breaks aside. */
export function missingChips(source: readonly Run[], target: readonly Run[]): Chip[] {
  const left = cellsOf(target).filter(isChip);
  const takeOut = (fits: (chip: Chip, own: Chip) => boolean) => (chip: Chip) => {
    const index = left.findIndex((own) => fits(chip, own));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  };
  return cellsOf(source)
    .filter(isChip)
    .filter(({ code }) => !code.isBreak)
    .filter(takeOut(isSameChip))
    .filter(takeOut(looksAlike));
}

/** Makes cells from anywhere fit a sentence: a chip that it has no twin of becomes its text. */
export function adopted(cells: readonly Cell[], chips: readonly Chip[]): Cell[] {
  return cells.flatMap((cell): Cell[] => {
    if (!isChip(cell)) return [cell];
    const alike = chips.filter((chip) => looksAlike(chip, cell));
    const own = alike.find((chip) => isSameChip(chip, cell)) ?? alike[0];
    return own ? [own] : cell.text.replace(/\n/g, ' ').split('');
  });
}

/** Puts cells in place of the selection. A chip that stands elsewhere is thereby moved. */
export function inserting({ cells, selection }: Typing, added: readonly Cell[]): Typing {
  const moved = added.filter(isChip).filter(({ code }) => !code.isBreak);
  const stays = (cell: Cell) => !isChip(cell) || !moved.some((chip) => isSameChip(chip, cell));
  const before = [...cells.slice(0, selection.start).filter(stays), ...added];
  const caret = { start: before.length, end: before.length };
  return { cells: [...before, ...cells.slice(selection.end).filter(stays)], selection: caret };
}

/** With words selected, either half of a pair puts both round them. */
export function placing(typing: Typing, chip: Chip, chips: readonly Chip[]): Typing {
  const pair = chips.filter(({ code }) => code.kind !== 'atom' && code.number === chip.code.number);
  const [open, close] = pair;
  const inside = typing.cells
    .slice(typing.selection.start, typing.selection.end)
    .filter((cell) => !isChip(cell) || cell.code.number !== chip.code.number);
  return inserting(typing, open && close && inside.length > 0 ? [open, ...inside, close] : [chip]);
}

function looksAlike({ code: a }: Chip, { code: b }: Chip): boolean {
  return a.kind === b.kind && a.label === b.label && a.isBreak === b.isBreak;
}
