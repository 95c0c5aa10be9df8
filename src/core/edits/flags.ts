import type { RichText } from '../text/rich-text';
import type { Flag } from '../translation/sentence';

/** The translator's flags, and those that only an edit can earn. */
export interface TargetFlag extends Omit<Flag, 'kind'> {
  kind: Flag['kind'] | 'changed' | 'conflict';
}

const STYLE_NAMES = {
  emphasis: 'the italics',
  strong: 'the bold type',
  strike: 'the strike-through',
  link: 'the link',
  other: 'a pair of tags',
};

/** What a person's translation has lost or gained. Line breaks are theirs to choose. */
export function lossFlags(source: RichText, target: RichText): TargetFlag[] {
  if (target.text.trim() === '') {
    return [{ kind: 'incomplete', message: 'The translation is empty.' }];
  }
  const atomsOf = ({ atoms }: RichText) =>
    atoms.filter(({ role }) => role !== 'break').map(({ display }) => nameOfAtom(display));
  const wrappersOf = ({ wrappers }: RichText) => wrappers.map(({ style }) => STYLE_NAMES[style]);
  const lost = [
    ...without(atomsOf(source), atomsOf(target)),
    ...without(wrappersOf(source), wrappersOf(target)),
  ];
  const extra = without(atomsOf(target), atomsOf(source));
  const messages = [
    lost.length > 0 && `The translation lacks ${listOf(lost)}.`,
    extra.length > 0 && `The translation has ${listOf(extra)} more often than the source.`,
  ];
  return messages.flatMap((message) => (message ? [{ kind: 'markup', message }] : []));
}

function nameOfAtom(display: string): string {
  return display.trim() ? `“${display.trim()}”` : 'a tag';
}

function without(items: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

const LIST = new Intl.ListFormat('en-GB');

function listOf(names: readonly string[]): string {
  return LIST.format(new Set(names));
}
