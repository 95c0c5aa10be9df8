import type { Pick } from '../../evaluation/corpora/seeded';
import { createRomanian } from '../../src/core/languages/ro/lexicon';
import type { NounPair } from '../../src/core/languages/ro/inflection/noun';
import type { NounReading } from '../../src/core/languages/ro/lexicon/readings';
import { loadEnglishLexicon } from '../../src/core/people/english/lexicon';
import { casedLike } from '../../src/core/translation/words';
import { readResource } from '../../src/host/resources';
import { nounMark, type MarkedLine } from './marked-line';

export const romanian = createRomanian(readResource);
const english = loadEnglishLexicon(readResource);

const ROLES = english.nouns.flatMap(({ lemma, category }) => {
  const pair = romanian.roleOf(lemma)?.senses[0];
  const isOpen = !english.genderedNoun(lemma) && /^[a-z]+(?: [a-z]+)?$/.test(lemma);
  return pair && pair.status !== 'fixed' && isOpen ? [{ lemma, category, pair }] : [];
});

/** The lexicon's reading of a person's Romanian noun, if it fits both genders of the line. */
export function readingOf(line: MarkedLine, person: string): NounReading | undefined {
  const [mark, ...others] = line.romanian.matchAll(nounMark(person));
  const [masculine = '', feminine] = mark?.[1]?.toLowerCase().split('|') ?? [];
  if (others.length > 0) return undefined;
  return romanian
    .readingsOf(masculine)
    .find(
      ({ pair, features }) =>
        pair.masculine.form(features) === masculine && pair.feminine.form(features) === feminine,
    );
}

/** The line with another role of the same kind, so that the model learns to copy rare words. */
export function withOtherRole(line: MarkedLine, person: string, pick: Pick): MarkedLine {
  const reading = readingOf(line, person);
  const [, word = ''] = nounMark(person).exec(line.english) ?? [];
  const category = english.noun(word)?.category;
  if (!reading || !category || reading.features.case === 'vocative') return line;
  const { features } = reading;
  // Several words can replace one only if it has the article: "pe coleg", "pe colegul de bancă".
  const fits = ({ feminine }: NounPair) => features.definite || !feminine.lemma.includes(' ');
  const kind = category === 'animal' || category === 'nationality' ? [category] : OPEN_KINDS;
  const role = pick(ROLES.filter((each) => kind.includes(each.category) && fits(each.pair)));
  const noun = features.number === 'plural' ? english.pluralOf(role.lemma) : role.lemma;
  const article = /^(?:[aeio]|u(?!ni|s|ti|ro))/.test(noun) ? 'an' : 'a';
  const forms = [role.pair.masculine, role.pair.feminine].map((each) => each.form(features));
  return {
    english: line.english
      .replace(nounMark(person), `[${person} ${casedLike(word, noun)}]`)
      .replace(new RegExp(String.raw`\ban?(?= \[${person} )`, 'i'), (old) =>
        casedLike(old, article),
      ),
    romanian: line.romanian.replace(
      nounMark(person),
      (_, old: string) => `[${person} ${forms.map((form) => casedLike(old, form)).join('|')}]`,
    ),
  };
}

const OPEN_KINDS: readonly string[] = ['occupation', 'role'];
