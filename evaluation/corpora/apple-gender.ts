import { sliceSpan, type Span } from '../../src/core/text/span';
import { readTabbedRows } from './files';
import type { LabelledText, LabelledWord } from './labelled-text';
import { genderOfPronoun, unbracket } from './words';

const MARKED = /\[\[(.*?)\]\]/g;
const GENDERS: Record<string, LabelledWord['gender']> = {
  Female: 'feminine',
  Male: 'masculine',
  Amb: 'ambiguous',
};
const OTHER_PRONOUN =
  /^(?:i|me|my|mine|we|us|ours?|you|yours?|they|them|theirs?|its?|who|whom|whose|\w+sel(?:f|ves))$/i;

/** The people-labelled `geneval` file, all of it for testing. Only head words carry a gender. */
export function readGeneval(dataFolder: string): LabelledText[] {
  return readPeopleLabelled(dataFolder, 'geneval');
}

/** The other people-labelled files, without anything that resembles a `geneval` sentence. */
export function readAppleGender(dataFolder: string): LabelledText[] {
  const heldOut = readGeneval(dataFolder).map(({ text }) => wordsOf(text));
  return ['geneval-more', 'gate']
    .flatMap((file) => readPeopleLabelled(dataFolder, file))
    .filter(({ text }) => {
      const words = wordsOf(text);
      return !heldOut.some((other) => resemble(words, other));
    });
}

function readPeopleLabelled(dataFolder: string, file: string): LabelledText[] {
  const twins: { words: Set<string>; group: string }[] = [];
  return readTabbedRows(dataFolder, 'apple-gender', `${file}.tsv`).flatMap(
    ([id, , , marked = '', groups = '', heads = '', labels = '']) => {
      if (marked === 'na') return [];
      const { text, spans } = unbracket(marked.replace(/(['’]s?)\]\]/g, ']]$1'), MARKED);
      const chains = JSON.parse(`[${groups}]`) as number[][];
      const headIndexes = heads.split(',').map(Number);
      const words = spans.flatMap((span, index): LabelledWord[] => {
        const kind = kindOf(text, span);
        const owners = chains.flatMap((members, chain) => (members.includes(index) ? [chain] : []));
        const gender = GENDERS[labels.split(',')[headIndexes.indexOf(index)] ?? ''];
        return kind
          ? [{ ...span, kind, gender, ...(owners.length === 1 && { chain: owners[0] }) }]
          : [];
      });
      const own = { words: wordsOf(text), group: `apple-${file}-${id}` };
      const twin = twins.find((each) => resemble(each.words, own.words));
      if (!twin) twins.push(own);
      return [{ group: (twin ?? own).group, text, words }];
    },
  );
}

function kindOf(text: string, span: Span): LabelledWord['kind'] | undefined {
  const word = sliceSpan(text, span);
  if (genderOfPronoun(word)) return 'pronoun';
  if (OTHER_PRONOUN.test(word)) return undefined;
  return /^\p{Lu}/u.test(word) ? 'name' : 'noun';
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}{4,}/gu));
}

/** True of a sentence and its version in the other gender. */
function resemble(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared > 0.55 * Math.max(a.size, b.size);
}
