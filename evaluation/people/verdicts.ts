import type { Verdict } from '../../src/core/gender';
import { overlaps, sliceSpan } from '../../src/core/text/span';
import type { LabelledText, LabelledWord } from '../corpora/labelled-text';
import { share } from '../report';
import type { Marker } from './marker';

const LABELS = ['feminine', 'masculine', 'ambiguous'] as const;

/** A labelled noun or name, and what Genus said of it. A person not found counts as ambiguous. */
export interface Judged {
  word: string;
  kind: LabelledWord['kind'];
  expected: Verdict;
  found: Verdict;
  sure: boolean;
  confidence: number;
  /** The verdict rests on a first name. */
  byName: boolean;
}

export type JudgedText<Text = LabelledText> = Text & { verdicts: Judged[] };

export async function judgeTexts<Text extends LabelledText>(
  texts: readonly Text[],
  mark: Marker,
): Promise<JudgedText<Text>[]> {
  const judged: JudgedText<Text>[] = [];
  for (const labelled of texts) {
    const { mentions } = await mark(labelled.text);
    const verdicts = labelled.words.flatMap(({ kind, gender: expected, ...span }): Judged[] => {
      if (!expected || kind === 'pronoun') return [];
      const mention = mentions.findLast((each) => overlaps(each, span));
      const { gender: found = 'ambiguous', sure = false, confidence = 0 } = mention ?? {};
      const byName = mention?.evidence.every((each) => each.kind === 'name') ?? false;
      const word = sliceSpan(labelled.text, span);
      return [
        { word, kind, expected, found, sure, confidence, byName: byName && found !== 'ambiguous' },
      ];
    });
    judged.push({ ...labelled, verdicts });
  }
  return judged;
}

export function isRight({ expected, found }: Judged): boolean {
  return expected === found;
}

export function shareWhollyRight(texts: readonly JudgedText[]): number {
  return share(texts, ({ verdicts }) => verdicts.every(isRight));
}

export function macroF1(verdicts: readonly Judged[]): number {
  const scores = LABELS.map((label) => {
    const expected = verdicts.filter((each) => each.expected === label);
    const found = verdicts.filter((each) => each.found === label);
    return (2 * expected.filter(isRight).length) / (expected.length + found.length);
  });
  return scores.reduce((sum, score) => sum + score) / LABELS.length;
}

export function describeMisses({ text, verdicts }: JudgedText): string[] {
  const wrong = verdicts.filter((each) => !isRight(each));
  const notes = wrong.map(
    ({ word, expected, found, confidence }) =>
      `${word}: ${found} ${confidence.toFixed(2)}, not ${expected}`,
  );
  return wrong.length > 0 ? [`${text} [${notes.join('; ')}]`] : [];
}
