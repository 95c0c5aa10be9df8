import { InputError } from '../../src/core/errors';
import type { Grammar } from './grammar';

/** All that one trial depends on. */
export interface Case {
  /** The file. For a binary one, a character is a byte. */
  input: string;
  /** What a translator or a model writes. */
  typed: string;
  /** Chooses among a target's options, such as the language. */
  variant: number;
}

export interface Target {
  /** Its rule `file` makes an input, and any rule makes something to insert. */
  grammar: Grammar;
  /** Turns what the grammar made into an input, as by packing it. */
  prepare?(text: string): string;
  /** The paths of the sample files to mutate. */
  samples?: RegExp;
  isBinary?: boolean;
  /** The most characters that an input is stretched to, to show time that is not linear. */
  longest?: number;
  /** Throws what it finds. Says whether the product took the input, or refused it. */
  check(trial: Case): boolean | Promise<boolean>;
}

/** A promise of the product's that was broken. Findings with one `rule` count as one. */
export class Violation extends Error {
  constructor(
    readonly rule: string,
    detail: unknown = '',
  ) {
    super(`${rule}: ${JSON.stringify(detail)?.slice(0, 1500)}`);
  }
}

export function ensure(holds: unknown, rule: string, detail?: unknown): asserts holds {
  if (!holds) throw new Violation(rule, detail);
}

export function ensureSame(actual: unknown, expected: unknown, rule: string): void {
  const [is = '', due = ''] = [actual, expected].map((each) => JSON.stringify(each));
  if (is === due) return;
  let at = 0;
  while (is[at] === due[at]) at++;
  const around = (text: string) => text.slice(Math.max(0, at - 100), at + 150);
  throw new Violation(rule, { is: around(is), due: around(due) });
}

/** Nothing if the product refuses the input as it should. Any other error is a finding. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    return asRefusal(error);
  }
}

export function asRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
  const leak = /Maximum call stack|Cannot read propert|is not a function|is not iterable/;
  ensure(!leak.test(error.message), 'a refusal hides a crash', error.message);
  return undefined;
}

/** What a finding is, without what is particular to its case. */
export interface Fault {
  kind: string;
  detail: string;
}

export type Outcome = Fault | 'taken' | 'refused';

export async function runCase(target: Target, trial: Case): Promise<Outcome> {
  try {
    return (await target.check(trial)) ? 'taken' : 'refused';
  } catch (error) {
    if (error instanceof Violation) return { kind: error.rule, detail: error.message };
    const { name = 'Error', stack = String(error) } = error instanceof Error ? error : {};
    const [, place = ''] = /^ +at (?:async |new )?([\w.]+) \((?!<anon)/m.exec(stack) ?? [];
    return { kind: `${name} in ${place}`, detail: stack };
  }
}
