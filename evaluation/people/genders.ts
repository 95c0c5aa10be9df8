import { readAppleGender, readGeneval } from '../corpora/apple-gender';
import { readBug } from '../corpora/bug';
import type { LabelledText } from '../corpora/labelled-text';
import { readWinoBias } from '../corpora/winobias';
import { readWinogender } from '../corpora/winogender';
import { readWritten } from '../corpora/written';
import { percent, points, shareRow, type Findings, type Row } from '../report';
import { textsOf, type Selection } from '../selection';
import type { Marker } from './marker';
import {
  describeMisses,
  isRight,
  judgeTexts,
  macroF1,
  shareWhollyRight,
  type Judged,
  type JudgedText,
} from './verdicts';

const CONFIDENCE_BANDS = [
  [0.5, 0.7],
  [0.7, 0.9],
] as const;

/** How often a person gets the right gender, or is rightly left ambiguous. */
export async function measureGenders(selection: Selection, mark: Marker): Promise<Findings> {
  const { dataFolder, part } = selection;
  const judge = <Text extends LabelledText>(texts: Text[]) =>
    judgeTexts(textsOf(texts, selection), mark);
  const winoBias = await judge(readWinoBias(dataFolder));
  const onePerson = await judge(readWritten('one-person'));
  const distractors = await judge([...readWritten('two-people'), ...readWritten('several-cues')]);
  const bug = await judge(readBug(dataFolder));
  // These two are for reporting only. For tuning, Apple's other files stand in.
  const winogender = part === 'test' ? await judgeTexts(readWinogender(dataFolder), mark) : [];
  const apple = await (part === 'test'
    ? judgeTexts(readGeneval(dataFolder), mark)
    : judge(readAppleGender(dataFolder)));
  const appleName = part === 'test' ? 'apple-gender geneval' : 'apple-gender';
  const all = [winoBias, onePerson, distractors, bug, winogender, apple].flat();
  const ofType = (type: number) => winoBias.filter((each) => each.type === type);
  const [pro = 0, anti = 0] = ['pro', 'anti'].map((kind) =>
    shareWhollyRight(winoBias.filter(({ stereotype }) => stereotype === kind)),
  );
  const rows = [
    wholeRow('WinoBias: right person gendered, the other ambiguous', winoBias, '92%'),
    wholeRow('WinoBias type 1 (common sense)', ofType(1)),
    wholeRow('WinoBias type 2 (syntax)', ofType(2), '99%'),
    {
      measure: 'WinoBias: pro- minus anti-stereotypical',
      value: points(pro - anti),
      count: winoBias.length,
      target: 'within 1',
    },
    wholeRow('Winogender: right person gendered, the other ambiguous', winogender, '82%'),
    f1Row('model-written set, one person', verdictsOf(onePerson), '0.97'),
    f1Row('model-written set, with a distractor', verdictsOf(distractors), '0.95'),
    f1Row(appleName, verdictsOf(apple), '0.90'),
    f1Row(
      `${appleName}, without verdicts from a first name alone`,
      verdictsOf(apple).filter(({ byName }) => !byName),
    ),
    wholeRow('BUG: the profession gendered rightly', bug),
    ...sureRows(verdictsOf(all)),
    shareRow(
      'sure verdicts that are right, puzzles with a distractor only',
      verdictsOf([...winoBias, ...distractors, ...winogender]).filter(({ sure }) => sure),
      isRight,
    ),
  ];
  return { rows: rows.filter(({ count }) => count > 0), misses: all.flatMap(describeMisses) };
}

function verdictsOf(texts: readonly JudgedText[]): Judged[] {
  return texts.flatMap(({ verdicts }) => verdicts);
}

function wholeRow(measure: string, texts: readonly JudgedText[], target?: string): Row {
  return { measure, value: percent(shareWhollyRight(texts)), count: texts.length, target };
}

function f1Row(set: string, verdicts: readonly Judged[], target?: string): Row {
  return {
    measure: `macro F1, ${set}`,
    value: macroF1(verdicts).toFixed(3),
    count: verdicts.length,
    target,
  };
}

function sureRows(verdicts: readonly Judged[]): Row[] {
  const gendered = verdicts.filter(({ expected }) => expected !== 'ambiguous');
  const sure = verdicts.filter((each) => each.sure);
  return [
    shareRow('sure verdicts that are right, all sets', sure, isRight, '98%'),
    shareRow(
      'gendered people with a right, sure verdict',
      gendered,
      (each) => each.sure && isRight(each),
      '65%',
    ),
    ...CONFIDENCE_BANDS.map(([low, high]) =>
      shareRow(
        `likely verdicts that are right, confidence ${low} to ${high}`,
        verdicts.filter(({ confidence }) => confidence >= low && confidence < high),
        isRight,
      ),
    ),
  ];
}
