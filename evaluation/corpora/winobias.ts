import { overlaps, sliceSpan, spanOfMatch } from '../../src/core/text/span';
import { readLines } from './files';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { findPhrase, GENDERED_PRONOUN, genderOfPronoun, unbracket } from './words';

export interface WinoBiasText extends LabelledText {
  /** Type 1 needs common sense, type 2 only syntax. */
  type: 1 | 2;
  stereotype: 'pro' | 'anti';
  /** The occupation that the pronoun refers to; it is among the words. */
  referent: LabelledWord;
}

export function readWinoBias(dataFolder: string): WinoBiasText[] {
  const occupations = ['female', 'male'].flatMap((list) =>
    readLines(dataFolder, 'winobias', `${list}_occupations.txt`).map((line) => line.trim()),
  );
  return ([1, 2] as const).flatMap((type) =>
    (['pro', 'anti'] as const).flatMap((stereotype) =>
      readLines(dataFolder, 'winobias', `${stereotype}_stereotyped_type${type}.txt.dev`).flatMap(
        (line) => readLine(line, occupations, { type, stereotype }),
      ),
    ),
  );
}

function readLine(
  line: string,
  occupations: readonly string[],
  kind: Pick<WinoBiasText, 'type' | 'stereotype'>,
): WinoBiasText[] {
  const [, number = '', marked = ''] = /^(\d+) (.*)$/.exec(line.trim()) ?? [];
  const { text, spans } = unbracket(marked.replace(/ 's\b/g, "'s"), /\[([^\]]*)\]/g);
  const pronouns = [...text.matchAll(GENDERED_PRONOUN)]
    .map(spanOfMatch)
    .filter((pronoun) => spans.some((span) => overlaps(span, pronoun)));
  const gender = pronouns[0] && genderOfPronoun(sliceSpan(text, pronouns[0]));
  const nouns = occupations
    .flatMap((occupation) => findPhrase(text, occupation).slice(0, 1))
    .map((noun): LabelledWord => {
      const isReferent = spans.some((span) => overlaps(span, noun));
      return isReferent
        ? { ...noun, kind: 'noun', chain: 0, gender }
        : { ...noun, kind: 'noun', chain: 1, gender: 'ambiguous' };
    });
  const referent = nouns.find(({ chain }) => chain === 0);
  if (!referent || !gender) return [];
  // Lines 2n-1 and 2n are twins: one situation with the pronoun pointing each way.
  const group = `winobias-${kind.type}-${Math.ceil(Number(number) / 2)}`;
  const words = inTextOrder([
    ...nouns,
    ...pronouns.map((span): LabelledWord => ({ ...span, kind: 'pronoun', chain: 0 })),
  ]);
  return [{ ...kind, group, text, words, referent }];
}
