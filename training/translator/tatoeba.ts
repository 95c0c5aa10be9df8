import { readTatoeba } from '../../evaluation/corpora/parallel';
import { partOf } from '../../evaluation/corpora/split';
import { gendersShown, readForms } from '../../evaluation/voices/scorer';
import { spanOfMatch } from '../../src/core/text/span';
import type { Pair } from './pair';

const LONGEST = 100;
const PRONOUNS = { speaker: /\bI\b/, addressee: /\byou\b/i };

/** One translation of each short sentence. "I" and "you" get the gender that the Romanian shows. */
export function tatoebaPairs(dataFolder: string): Pair[] {
  const forms = readForms(dataFolder);
  const sentences = readTatoeba(dataFolder).filter(
    ({ group, english }) => partOf(group) === 'train' && english.length <= LONGEST,
  );
  return [...new Map(sentences.map((each) => [each.group, each])).values()].map((sentence) => {
    const tags = (['speaker', 'addressee'] as const).flatMap((who) => {
      const [gender] = gendersShown(sentence.romanian, who, forms);
      const pronoun = PRONOUNS[who].exec(sentence.english);
      return gender && pronoun ? [{ ...spanOfMatch(pronoun), gender }] : [];
    });
    return { ...sentence, source: 'tatoeba', tags: tags.sort((a, b) => a.start - b.start) };
  });
}
