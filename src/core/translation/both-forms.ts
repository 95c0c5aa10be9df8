import { sliceSpan, type Replacement } from '../text/span';
import { editDraft, spanning, type Draft } from './draft';
import type { Steering } from './steering';
import { pairWords, type Token } from './word-diff';

/**
 * Writes the feminine beside each word of the masculine twin that shows gender:
 * "un/o inginer/ingineră". Where the twins merely chose other words, the masculine's stand.
 */
export function mergeTwins(masculine: Draft, feminine: Draft, steering: Steering): Draft {
  const groups: { a: Token[]; b: Token[] }[] = [];
  let open = false;
  for (const pairing of pairWords(masculine, feminine, steering.areGenderTwins)) {
    if (pairing.kind !== 'twins') {
      open = false;
      continue;
    }
    const { a, b } = pairing;
    // A pronoun that hangs on another word in each twin is shown once, with both words.
    const hyphenated = a.person === undefined && a.text.includes('-') !== b.text.includes('-');
    const group = open && hyphenated ? groups.at(-1) : undefined;
    group?.a.push(a);
    group?.b.push(b);
    if (!group) groups.push({ a: [a], b: [b] });
    open = hyphenated;
  }
  const edits = groups.flatMap((group): Replacement[] => {
    const [a, b] = [spanning(group.a), spanning(group.b)];
    if (!a || !b) return [];
    const [first, second] = [sliceSpan(masculine.text, a), sliceSpan(feminine.text, b)];
    return [{ ...a, text: `${first}/${second}` }];
  });
  const merged = editDraft(masculine, edits);
  return { ...merged, flags: [...masculine.flags, ...feminine.flags] };
}
