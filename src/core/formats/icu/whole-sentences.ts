import { plainRichText } from '../../text/rich-text';
import { splitSentences } from '../../text/sentences';
import type { Span } from '../../text/span';
import { joinPieces } from '../piece-text';
import type { Argument, Choice, Item } from './tree';

/** Each further choice in a sentence multiplies its forms. */
const MOST_FORMS = 24;

/**
 * Moves the rest of each sentence into the branches of its choice, so that every branch is a whole
 * sentence: the words around a plural agree with it too. Other sentences stay outside.
 */
export function withWholeSentences(items: readonly Item[]): Item[] {
  if (!items.some(isChoice)) return [...items];
  const { text, slice } = joinPieces<Argument | Choice>(items);
  const sentences = splitSentences(plainRichText(text), outermostPairs(items));
  let done = 0;
  const moved = sentences.flatMap((sentence) => {
    const gap = slice({ start: done, end: sentence.start });
    done = sentence.end;
    return [...gap, ...moveInside(slice(sentence))];
  });
  return [...moved, ...slice({ start: done, end: text.length })];
}

export function isChoice(item: Item): item is Choice {
  return item.kind === 'choice';
}

function moveInside(sentence: Item[]): Item[] {
  const at = sentence.findIndex(isChoice);
  const choice = sentence[at];
  if (choice?.kind !== 'choice') return sentence;
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + 1)];
  const fits = sentence.length === 1 || countForms(sentence) <= MOST_FORMS;
  if (fits && [...before, ...after].every(canMove)) return [within(choice, before, after)];
  return sentence.map((item) =>
    isChoice(item) ? { ...within(item, [], []), isFragment: true } : item,
  );
}

function within(choice: Choice, before: Item[], after: Item[]): Choice {
  const branches = choice.branches.map((branch) => ({
    ...branch,
    items: withWholeSentences([...before, ...branch.items, ...after]),
  }));
  return { ...choice, branches };
}

function countForms(items: readonly Item[]): number {
  return items
    .filter(isChoice)
    .map(({ branches }) => branches.reduce((sum, branch) => sum + countForms(branch.items), 0))
    .reduce((product, forms) => product * forms, 1);
}

/** What `#` means depends on where it stands, and only with no offset can a name replace it. */
function canMove(item: Item): boolean {
  if ('of' in item && item.of) return item.of.offset === 0;
  // A quotation that runs to the end of the message would take in the branch's brace.
  if ('closer' in item) return false;
  // A closing brace is text only outside all choices.
  if (item.kind === 'text') return !/[#}]/.test(item.text);
  return item.kind !== 'atom' || 'name' in item || !item.display.includes('#');
}

/** In the joined text. A pair of tags must not be parted. */
function outermostPairs(items: readonly Item[]): Span[] {
  const pairs: Span[] = [];
  const open: { name: string; start: number }[] = [];
  let offset = 0;
  for (const item of items) {
    if (item.kind === 'open') open.push({ name: item.name, start: offset });
    offset += item.kind === 'text' ? item.text.length : 1;
    const top = open.at(-1);
    if (item.kind !== 'close' || top?.name !== item.name) continue;
    open.pop();
    while ((pairs.at(-1)?.start ?? -1) > top.start) pairs.pop();
    pairs.push({ start: top.start, end: offset });
  }
  return pairs;
}
