import { checkSentence } from '../../src/core/languages/ro/checker';
import { inventedWords } from '../../src/core/languages/ro/checker/invented';
import { sentenceOf } from '../../src/core/languages/ro/grammar/sentence';
import { createRomanian } from '../../src/core/languages/ro/lexicon';
import { overlaps, splice } from '../../src/core/text/span';
import { compoundsOf } from '../../src/core/translation/words';
import { readResource } from '../../src/host/resources';
import { readFlores, readTatoeba, type ParallelSentence } from '../corpora/parallel';
import { readTreebanks } from '../corpora/treebank';
import { joinFindings, percent, shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { flipsOf, type Flip } from './flips';

interface Translation {
  source: string;
  text: string;
}

const romanian = createRomanian(readResource);
const check = (text: string) => checkSentence(sentenceOf(text, romanian));

/** Measures the Romanian checker on text that people wrote. It needs no model. */
export function measureChecker(selection: Selection): Findings {
  const { dataFolder } = selection;
  const isPerson = (word: string) => romanian.readingsOf(word).length > 0;
  const mentionsPerson = ({ text }: { text: string }) =>
    compoundsOf(text).some((word) => isPerson(word.text) || /^e(?:l|a|le)$/i.test(word.text));

  const translations = {
    Tatoeba: textsOf(readTatoeba(dataFolder), selection).map(toTranslation),
    FLORES: textsOf(readFlores(dataFolder), selection).map(toTranslation),
  };
  const allTrees = readTreebanks(dataFolder);
  const trees = textsOf(allTrees, selection);
  const all = [
    ...Object.entries({ ...translations, 'UD treebanks': trees }).map(([name, texts]) =>
      falseAlarms(name, texts.filter(mentionsPerson)),
    ),
    catches(flipsOf(trees, allTrees, isPerson)),
    ...Object.entries(translations).map(([name, texts]) => inventions(name, texts)),
  ];
  return joinFindings(all);
}

function toTranslation({ english, romanian }: ParallelSentence): Translation {
  return { source: english, text: romanian };
}

function falseAlarms(name: string, texts: readonly { text: string }[]): Findings {
  const misses = texts.flatMap(({ text }) => {
    const [problem] = check(text);
    return problem ? [`alarm: ${problem.message} | ${text}`] : [];
  });
  const measure = `${name}: alarms on sentences that mention a person`;
  const value = percent(misses.length / texts.length);
  return { rows: [{ measure, value, count: texts.length, target: 'at most 2%' }], misses };
}

function catches(flips: readonly Flip[]): Findings {
  const results = flips.map((flip) => {
    const problems = check(flip.wrong);
    const mended = splice(
      flip.wrong,
      problems.flatMap(({ fix }) => fix),
    );
    return { ...flip, caught: problems.some((each) => overlaps(each, flip)), mended };
  });
  const caughtOf = (measure: string, some: typeof results) =>
    shareRow(measure, some, ({ caught }) => caught);
  const caught = results.filter((each) => each.caught);
  return {
    rows: [
      caughtOf('UD treebanks, one agreeing word flipped: caught', results),
      ...(['determiner', 'adjective', 'predicate'] as const).map((kind) =>
        caughtOf(
          `of those, a flipped ${kind}`,
          results.filter((each) => each.kind === kind),
        ),
      ),
      shareRow(
        'caught flips whose fix gives the original sentence',
        caught,
        ({ mended, right }) => mended === right,
        '90%',
      ),
    ],
    misses: results
      .filter(({ mended, right }) => mended !== right)
      .map(({ wrong, start, end, caught }) => {
        const marked = `${wrong.slice(Math.max(0, start - 70), start)}[${wrong.slice(start, end)}]${wrong.slice(end, end + 30)}`;
        return `${caught ? 'badly mended' : 'missed'}: ${marked}`;
      }),
  };
}

function inventions(name: string, texts: readonly Translation[]): Findings {
  const misses = texts.flatMap(({ text, source }) => {
    const words = inventedWords(text, source, romanian).map((word) => word.text);
    return words.length > 0 ? [`taken for invented: ${words.join(', ')}`] : [];
  });
  const measure = `${name}: sentences with a word taken for invented`;
  return {
    rows: [{ measure, value: percent(misses.length / texts.length), count: texts.length }],
    misses,
  };
}
