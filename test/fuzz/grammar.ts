import type { Random } from './random';

/**
 * The choices for each rule. In a choice, `‹name›` is another rule, with `?`, `*` or `+` after the
 * name as in a pattern. A rule's first choice must not lead back to it: it ends deep nesting.
 */
export type Grammar = Record<string, readonly string[]>;

const REFERENCE = /‹(\w+)([?*+]?)›/g;
const DEEPEST = 9;

export function expand(grammar: Grammar, rule: string, random: Random, depth = 0): string {
  const choices = grammar[rule];
  if (!choices) throw new RangeError(`The grammar has no rule "${rule}".`);
  const choice = random.pick(depth < DEEPEST ? choices : choices.slice(0, 1));
  return choice.replace(REFERENCE, (_, name: string, repeat: string) =>
    Array.from({ length: countFor(repeat, random) }, () =>
      expand(grammar, name, random, depth + 1),
    ).join(''),
  );
}

function countFor(repeat: string, random: Random): number {
  if (repeat === '') return 1;
  return repeat === '?' ? random.below(2) : random.below(3) + Number(repeat === '+');
}

/** Choices with " ¦ " or a line end between them. "↵" is a line end, "␣" a space, "´" a backtick. */
export function oneOf(template: TemplateStringsArray): string[] {
  return template.raw
    .join('')
    .trim()
    .split(/ ¦ |\s*\n\s*/)
    .map((choice) => choice.replaceAll('↵', '\n').replaceAll('␣', ' ').replaceAll('´', '`'));
}
