import type { Piece } from '../draft';

const ARGUMENT = String.raw`%(?:\d{1,3}\$|\([^()]{1,100}\)|<\w{1,100}>(?=[-+#.\d]*[a-z]))?`;
const AMOUNT = String.raw`(?:\*(?:\d{1,3}\$)?|\d{1,3})`;

/** Every directive, for a string that is known to be a format. */
export const DIRECTIVE = String.raw`${ARGUMENT}[-+#0 ']{0,5}${AMOUNT}?(?:\.${AMOUNT}?)?(?:(?:hh?|ll?|[Lqjzt])?[A-Za-z@]|<PRI\w{1,12}>)`;
/** Those that cannot be a percentage, for any other string. */
export const LIKELY_DIRECTIVE = String.raw`(?<!\d)${ARGUMENT}[-+#0]?${AMOUNT}?(?:\.${AMOUNT})?(?:ll?|h|z)?[sdifuxXegcr@](?!\p{L})`;

const UNNUMBERED = new RegExp(String.raw`^(?!%\d+\$|%[(<mn]|.*\*)(?:${DIRECTIVE})$`);
const NUMBERED = /%%|%(\d+)\$/g;

/** Unnumbered directives take their values in order, so each is given its number to move with. */
export function numberDirectives(pieces: readonly Piece[]): Piece[] {
  const isUnnumbered = (piece: Piece) => piece.kind === 'atom' && UNNUMBERED.test(piece.display);
  const mixes = (piece: Piece) => piece.kind === 'atom' && /^%(?:\d+\$|.*\*)/.test(piece.display);
  if (pieces.filter(isUnnumbered).length < 2 || pieces.some(mixes)) return [...pieces];
  let number = 0;
  return pieces.map((piece) =>
    piece.kind === 'atom' && isUnnumbered(piece)
      ? { ...piece, source: `%${++number}$${piece.display.slice(1)}` }
      : piece,
  );
}

/** Whether the numbered directives count 1, 2, 3… */
export function isInOrder(text: string): boolean {
  const numbers = [...text.matchAll(NUMBERED)].flatMap(([, number]) => number ?? []);
  return numbers.every((number, index) => Number(number) === index + 1);
}

export function withoutNumbers(text: string): string {
  return text.replace(NUMBERED, (found) => (found === '%%' ? found : '%'));
}

export function directivesIn(text: string): string[] {
  return (text.match(new RegExp(`%%|${DIRECTIVE}`, 'g')) ?? []).filter((each) => each !== '%%');
}
