import { sliceSpan, spanOfMatch } from '../../src/core/text/span';
import { readTabbedRows } from './files';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { findPhrase, GENDERED_PRONOUN, genderOfPronoun } from './words';

/** The sentences with "he" or "she" and two nouns. All of them are for testing. */
export function readWinogender(dataFolder: string): LabelledText[] {
  return readTabbedRows(dataFolder, 'winogender', 'all_sentences.tsv').flatMap(
    ([id = '', text = '']) => {
      const [occupation = '', participant = '', answer] = id.split('.');
      const pronouns = [...text.matchAll(GENDERED_PRONOUN)].map(spanOfMatch);
      if (!pronouns[0] || participant === 'someone') return [];
      const gender = genderOfPronoun(sliceSpan(text, pronouns[0]));
      const nouns = [occupation, participant].flatMap((noun, index) =>
        findPhrase(text, noun)
          .slice(0, 1)
          .map((span): LabelledWord => {
            return String(index) === answer
              ? { ...span, kind: 'noun', chain: 0, gender }
              : { ...span, kind: 'noun', chain: 1, gender: 'ambiguous' };
          }),
      );
      const words = inTextOrder([
        ...nouns,
        ...pronouns.map((span): LabelledWord => ({ ...span, kind: 'pronoun', chain: 0 })),
      ]);
      return [{ group: `winogender-${occupation}`, text, words }];
    },
  );
}
