import { createLanguage } from '../../src/core/languages';
import { declineTerm } from '../../src/core/languages/ro/terms/declension';
import { readResource } from '../../src/host/resources';
import { readTreebanks, type TreeWord } from '../corpora/treebank';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';

const { terminology, dictionary } = createLanguage('ro', readResource);

/** Takes the words of a treebank for terms: is each found in its sentence, and declined as there? */
export function measureTerms(selection: Selection): Findings {
  const trees = textsOf(readTreebanks(selection.dataFolder), selection);
  const wordsIn = (words: readonly TreeWord[], tag: string) =>
    words.filter(
      (word) => word.tag === tag && /^\p{Ll}{3,}$/u.test(word.lemma) && !word.features.Abbr,
    );
  const finding = (tag: string) =>
    trees.flatMap(({ words }) =>
      wordsIn(words, tag).map(({ lemma, form }) => ({
        name: `${lemma}: ${form}`,
        isRight: terminology.find(lemma, form).length > 0,
      })),
    );
  const [nouns = [], adjectives = [], verbs = []] = ['NOUN', 'ADJ', 'VERB'].map(finding);
  const absent = trees.flatMap(({ words }, index) => {
    const other = trees[(index + 1) % trees.length];
    return wordsIn(words, 'NOUN')
      .filter(({ lemma }) => other?.words.every((word) => word.lemma !== lemma))
      .map(({ lemma }) => terminology.find(lemma, other?.text ?? '').length === 0);
  });
  const declined = trees.flatMap(({ words }) => wordsIn(words, 'NOUN').map(decline));
  const written = declined.filter(({ made }) => made !== undefined);
  const isRight = (each: { isRight: boolean }) => each.isRight;
  return {
    rows: [
      shareRow('noun found by its lemma', nouns, isRight),
      shareRow('adjective found by its lemma', adjectives, isRight),
      shareRow('verb found by its lemma', verbs, isRight),
      shareRow('noun not found in a sentence that lacks it', absent, Boolean),
      shareRow('noun declined, rather than left to a flag', declined, (each) => !!each.made),
      shareRow('declined noun has the form and gender of the treebank', written, isRight),
    ],
    misses: [
      ...new Set(
        [...nouns, ...adjectives, ...verbs, ...written].flatMap((each) =>
          each.isRight ? [] : each.name,
        ),
      ),
    ],
  };
}

function decline({ lemma, form, features }: TreeWord) {
  const number = features.Number === 'Plur' ? 'plural' : 'singular';
  const noun = declineTerm(lemma, number, dictionary);
  const nounCase = features.Case?.includes('Gen') ? 'oblique' : 'direct';
  const made = noun?.form({ number, definite: features.Definite === 'Def', case: nounCase });
  // The treebank has no neuter: it is masculine in the singular and feminine in the plural.
  const isFeminine =
    noun?.gender === 'feminine' || (noun?.gender === 'neuter' && number === 'plural');
  const isRight = made === form.toLowerCase() && isFeminine === (features.Gender === 'Fem');
  return { name: `${lemma} declined as ${made} (${noun?.gender}), not ${form}`, made, isRight };
}
