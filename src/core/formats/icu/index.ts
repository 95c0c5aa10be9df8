import { InputError } from '../../errors';
import { pluralsOf, type PluralForm } from '../../languages/plurals';
import type { Piece } from '../draft';
import { targetBranches, type TargetBranch } from './branches';
import { findCounter } from './counter';
import { escapeIcu } from './escape';
import { joinPieces } from '../piece-text';
import { readTree, type Argument, type Choice, type Item } from './tree';
import { isChoice, withWholeSentences } from './whole-sentences';

export { hasIcuChoice } from './tree';

export interface IcuOptions {
  /** The target language, whose plural forms are added. Without it, the message keeps its own. */
  language?: string;
  /** Whether an apostrophe quotes, as in ICU itself. In Angular it does not. */
  quoting: boolean;
  /** Flutter, once it quotes, refuses any apostrophe that stands alone. */
  doublesAll?: boolean;
}

/** The words of one form of a message, to be translated as a segment. */
export interface IcuForm {
  /** Unique in the message, and the same in its translation: "gender: female, count: few". */
  label: string;
  /** The branches that lead here, outermost first. */
  path: { name: string; selector: string }[];
  /** When this form is shown, for the translator. */
  notes: string[];
  /** The target language's form, for the innermost plural. */
  plural?: PluralForm;
  /** Part of a sentence whose other words are in other forms. */
  isFragment: boolean;
  /** Ascending, but they may skip characters, share them with other forms or hold no word. */
  pieces: Piece[];
  /** Plain words as ICU must spell them here. */
  escape(text: string): string;
}

export interface IcuMessage {
  forms: IcuForm[];
  /** The message in writing order. A string is ICU's own syntax. */
  layout: (string | IcuForm)[];
  /** Whether the target language needs a branch that the source lacks. */
  addsForms: boolean;
}

/** Plurals inside plurals multiply. */
const MOST_ADDED = 200;

interface Step {
  choice: Choice;
  branch: TargetBranch;
}

/**
 * Reads a message as whole sentences, one for each form that the target language needs. Pieces
 * other than text pass through. Throws `InputError`, with the cause but no line, if it is malformed.
 */
export function readIcu(pieces: readonly Piece[], options: IcuOptions): IcuMessage {
  const { language, quoting, doublesAll } = options;
  const plurals = language === undefined ? undefined : pluralsOf(language);
  const layout: IcuMessage['layout'] = [];
  let added = 0;
  const seen = new Map<string, number>();

  function addForm(run: (Piece | Argument)[], steps: Step[]): void {
    const path = steps.map(({ choice, branch }) => ({
      name: choice.name,
      selector: branch.selector,
    }));
    const name = path.map((step) => `${step.name}: ${step.selector}`).join(', ');
    const hasWords = run.some((piece) => piece.kind === 'text' && /\p{L}/u.test(piece.text));
    const position = (seen.get(name) ?? 0) + 1;
    if (hasWords) seen.set(name, position);
    const inPlural = (steps.at(-1)?.choice.type ?? 'select') !== 'select';
    layout.push({
      label: position > 1 ? `${name} (${position})`.trim() : name,
      path,
      notes: steps.map(noteOf),
      plural: steps.findLast(({ choice }) => choice.type === 'cardinal')?.branch.form,
      isFragment: steps.some(({ choice }) => choice.isFragment),
      pieces: withCounts(run, steps),
      escape: (text) => (quoting ? escapeIcu(text, inPlural, doublesAll) : text),
    });
  }

  function add(items: readonly Item[], steps: Step[]): void {
    let run: (Piece | Argument)[] = [];
    for (const item of items) {
      if (!isChoice(item)) {
        run.push(item);
        continue;
      }
      if (run.length > 0) addForm(run, steps);
      run = [];
      layout.push(item.head);
      for (const branch of targetBranches(item, plurals)) {
        if (!item.branches.some(({ selector }) => selector === branch.selector)) added++;
        if (added > MOST_ADDED) {
          throw new InputError(`The ICU message needs over the limit of ${MOST_ADDED} new forms.`);
        }
        layout.push(branch.gap + branch.selector + branch.opener);
        add(branch.items, [...steps, { choice: item, branch }]);
        layout.push('}');
      }
      layout.push(item.tail);
    }
    if (run.length > 0) addForm(run, steps);
  }

  add(withWholeSentences(readTree(pieces, quoting)), []);
  return { layout, addsForms: added > 0, forms: layout.filter((part) => typeof part !== 'string') };
}

function noteOf({ choice: { name, offset }, branch: { selector, form } }: Step): string {
  if (!form) return `Shown when ${name} is ${selector.replace(/^=/, '')}`;
  return pluralNote(form, offset === 0 ? name : `${name} − ${offset}`);
}

export function pluralNote({ category, numbers }: PluralForm, number = 'the number'): string {
  return `Plural form “${category}”: shown when ${number} is ${numbers}`;
}

/** Gives each plural's number a sample, and its name to a `#` that has moved out of its reach. */
function withCounts(run: readonly (Piece | Argument)[], steps: readonly Step[]): Piece[] {
  const counts = new Map<string, number | undefined>();
  for (const step of steps) counts.set(step.choice.name, sampleOf(step));
  const plural = steps.findLast(({ choice }) => choice.type !== 'select');
  const unnamed = plural && counterOf(plural.choice);
  return run.map((piece) => {
    if (piece.kind !== 'atom') return piece;
    const { name, of, ...atom }: Partial<Argument> & Extract<Piece, { kind: 'atom' }> = piece;
    const counted = piece.display === unnamed ? plural?.choice.name : name;
    const count = counts.get(counted ?? '');
    const moved = of && of.name !== steps.at(-1)?.choice.name && `{${of.name}, number}`;
    return { ...atom, ...(count && { count }), ...(moved && { source: moved, display: moved }) };
  });
}

function sampleOf({ choice, branch }: Step): number | undefined {
  const exact = /^=(\d+)$/.exec(branch.selector)?.[1];
  return exact ? Math.max(0, Number(exact) - choice.offset) : branch.form?.sample;
}

/** Each form of a plural asks, and the answer takes reading all of it. */
const counters = new WeakMap<Choice, string | undefined>();

function counterOf(choice: Choice): string | undefined {
  if (!counters.has(choice)) counters.set(choice, unnamedCounter(choice));
  return counters.get(choice);
}

/** Angular names a plural "VAR_PLURAL", and shows its number by a placeholder of its own. */
function unnamedCounter({ name, branches }: Choice): string | undefined {
  const piecesOf = (selector: RegExp) =>
    branches.filter((each) => selector.test(each.selector)).flatMap(({ items }) => leaves(items));
  const other = piecesOf(/^other$/);
  if (other.some((piece) => 'name' in piece && piece.name === name)) return undefined;
  return findCounter(other, joinPieces(piecesOf(/^(?:one|=1)$/)).text)?.display;
}

function leaves(items: readonly Item[]): (Piece | Argument)[] {
  return items.flatMap((item) =>
    isChoice(item) ? leaves(item.branches.at(-1)?.items ?? []) : item,
  );
}
