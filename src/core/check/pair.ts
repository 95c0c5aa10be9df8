import type { MarkedMention } from '../people/analysis';
import { PRONOUNS } from '../people/english/pronouns';
import { shiftSpan } from '../text/span';
import type { PlannedSentence } from '../translation/sentence';
import { wordsOf } from '../translation/words';

import type { SourcePerson } from './proofreader';

/** Sentences of the source, most often one, and the text that translates them. */
export interface Pair {
  sentences: readonly PlannedSentence[];
  target: string;
  /**
   * Who speaks: '' for a document's one voice, or the name that the file gives. Without it,
   * "I" and "you" are not compared with those of other pairs.
   */
  voice?: string;
}

export interface Source {
  text: string;
  people: { person: SourcePerson; mention?: MarkedMention }[];
}

const GENDERED = new Map(PRONOUNS.flatMap(({ word, gender }) => (gender ? [[word, gender]] : [])));

/** A pair's sentences as one text, with every third person in it. */
export function sourceOf({ sentences }: Pair): Source {
  let text = '';
  const people: Source['people'] = [];
  for (const { job, mentions } of sentences) {
    if (text !== '') text += ' ';
    const named = job.people.flatMap((each, index) => {
      const { kind, text: words, lemma, number, category, ownGender } = each;
      if (kind === 'participant') return [];
      const word = { kind, text: words, lemma, number, category, ownGender };
      return [{ person: { ...word, ...shiftSpan(each, text.length) }, mention: mentions[index] }];
    });
    const pronouns = wordsOf(job.source.text).flatMap((word) => {
      const pronoun = word.text.toLowerCase();
      const gender = GENDERED.get(pronoun);
      // A tag outranks the pronoun that follows it.
      const isOverruled = (each: (typeof job.people)[number]) =>
        each.chosen && each.kind !== 'participant' && each.start < word.start;
      const chosen = job.people.filter(isOverruled);
      if (!gender || (chosen.length > 0 && chosen.every((each) => each.gender !== gender)))
        return [];
      const span = shiftSpan(word, text.length);
      return [{ person: { ...span, kind: 'pronoun' as const, text: pronoun, gender } }];
    });
    people.push(...named, ...pronouns);
    text += job.source.text;
  }
  return { text, people: people.sort((a, b) => a.person.start - b.person.start) };
}
