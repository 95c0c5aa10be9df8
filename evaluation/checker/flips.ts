import { splice, type Span } from '../../src/core/text/span';
import { casedLike } from '../../src/core/translation/words';
import type { Tree, TreeWord } from '../corpora/treebank';

/** A human sentence with one word that agrees with a person put in the other gender. */
export interface Flip extends Span {
  kind: 'determiner' | 'adjective' | 'predicate';
  right: string;
  wrong: string;
}

/**
 * The wrong form is one that the treebanks hold for the same lemma, so the checker's own
 * inflection has no part in making the cases.
 */
export function flipsOf(
  trees: readonly Tree[],
  allTrees: readonly Tree[],
  isPerson: (lemma: string) => boolean,
): Flip[] {
  const forms = new Map<string, string>();
  for (const word of allTrees.flatMap(({ words }) => words)) {
    const { Gender, Case, Number } = word.features;
    const key = cellOf(word, Gender, Number === 'Sing' && Case === 'Dat,Gen');
    if (word.features.Variant !== 'Short' && !forms.has(key))
      forms.set(key, word.form.toLowerCase());
  }
  return trees.flatMap(({ text, words }) =>
    words.flatMap((word) => {
      const { kind, noun } = controllerOf(word, words) ?? {};
      const { Gender, Number } = word.features;
      if (!kind || noun?.tag !== 'NOUN' || !isPerson(noun.lemma)) return [];
      if (!Gender || Gender !== noun.features.Gender || Number !== noun.features.Number) return [];
      const isOblique =
        kind !== 'predicate' &&
        Number === 'Sing' &&
        [
          noun,
          ...words.filter(({ head, relation }) => head === noun.id && relation === 'det'),
        ].some(({ features }) => features.Case === 'Dat,Gen');
      const other = Gender === 'Fem' ? 'Masc' : 'Fem';
      const form =
        forms.get(cellOf(word, other, isOblique)) ??
        (other === 'Masc' && word.tag === 'ADJ'
          ? forms.get(cellOf(word, other, false))
          : undefined);
      if (!form || form === word.form.toLowerCase()) return [];
      const edit = { start: word.start, end: word.end, text: casedLike(word.form, form) };
      return [
        {
          kind,
          right: text,
          wrong: splice(text, [edit]),
          start: word.start,
          end: word.start + form.length,
        },
      ];
    }),
  );
}

function cellOf(
  { lemma, tag, features }: TreeWord,
  gender: string | undefined,
  isOblique: boolean,
) {
  const { Number, Definite = 'Ind', Position, Person, 'Number[psor]': owners } = features;
  const wordClass = tag === 'VERB' ? 'participle' : tag;
  return [lemma, wordClass, gender, Number, isOblique, Definite, Position, Person, owners].join();
}

function controllerOf(word: TreeWord, words: readonly TreeWord[]) {
  const dependents = words.filter(({ head }) => head === word.id);
  const has = (relation: RegExp) => dependents.find((each) => relation.test(each.relation));
  const noun = words[word.head - 1];
  const isParticiple = word.features.VerbForm === 'Part';
  if ((word.tag === 'ADJ' && has(/^cop$/)) || (isParticiple && has(/^aux:pass$/))) {
    return { kind: 'predicate' as const, noun: has(/^nsubj/) };
  }
  // "Al" hangs on the owner but agrees with what is owned.
  if (/^(?:det|nummod)$/.test(word.relation) && word.lemma !== 'al') {
    return { kind: 'determiner' as const, noun };
  }
  const describes =
    word.relation === 'amod' || (word.relation === 'acl' && isParticiple && !has(/^aux/));
  return describes ? { kind: 'adjective' as const, noun } : undefined;
}
