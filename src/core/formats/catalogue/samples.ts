import type { PluralForm } from '../../languages/plurals';
import type { AtomPiece, Piece } from '../draft';
import type { IcuForm } from '../icu';
import { isNumeric } from '../icu/counter';
import { genderOfSelector, mayBePerson, nameOfPlaceholder } from './person-placeholder';

/** Romanian puts no "de" after it, and most numbers in a message are small. */
const ANY_COUNT = 12;

export interface Counted {
  form: PluralForm;
  /** The placeholder that shows the number. */
  counter?: AtomPiece;
}

/** Says what each placeholder holds in this form: a number, or a person of a known gender. */
export function withSamples(pieces: readonly Piece[], path: IcuForm['path'], plural?: Counted) {
  if (!pieces.some(({ kind }) => kind === 'atom')) return [...pieces];
  const people = pieces.flatMap((piece) =>
    piece.kind === 'atom' && mayBePerson(piece.display) ? piece.display : [],
  );
  const genders = new Map(
    path.flatMap(({ name, selector }) => {
      const gender = genderOfSelector(selector);
      return gender ? [[ownerOf(name, people), gender] as const] : [];
    }),
  );
  const counter = plural?.counter?.source ?? plural?.counter?.display;
  return pieces.map((piece): Piece => {
    if (piece.kind !== 'atom' || piece.count !== undefined) return piece;
    if ((piece.source ?? piece.display) === counter)
      return { ...piece, count: plural?.form.sample };
    if (isNumeric(piece.display)) return { ...piece, count: ANY_COUNT };
    const gender = genders.get(piece.display);
    return gender ? { ...piece, gender } : piece;
  });
}

/** `hostGender` is that of `{host}` or `{hostName}`. A plain `gender` is the first person's. */
function ownerOf(argument: string, people: readonly string[]): string | undefined {
  const plain = (name = '') => name.toLowerCase().replace(/gender|sex|context|_of_|[^a-z]/g, '');
  const owner = plain(argument);
  return people.find((display) => plain(nameOfPlaceholder(display)).startsWith(owner));
}
