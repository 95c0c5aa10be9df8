/** It shares no word list and no code with the rules that it scores. */
import type { Gender } from '../../src/core/gender';

export type Scored = 'speaker' | 'addressee';

/** A word that can show nobody's gender but the speaker's, or the addressee's. */
export interface SureForm {
  at: number;
  shows: Gender;
}

const FUTURES = { speaker: /^.+[ूुऊउ][ँं]ग[ाी]$/u, addressee: /^.+(?<!ह)[ोओ]ग[ेी]$/u };
const AUXILIARIES = { speaker: /^ह[ूु][ँं]$/u, addressee: /^हो$/u };
const VERBS = {
  speaker: /^(?:.+त[ाी]|(?:रह|चुक|सक|वाल)[ाी]|(?:ग|आ)(?:या|यी|ई)|हु[आई])$/u,
  addressee: /^(?:.+त[ेी]|(?:रह|चुक|वाल)[ेी]|(?:ग|आ)(?:ये|यी|ए|ई))$/u,
};
const NOUNS = /^(?:नेता|अभिनेता|पिता|माता|.*योगी|रोगी|ग[़]?लती|भारती|गुजराती|.*्त[ाी])$/u;
const PRONOUNS = {
  speaker: /^(?:मैं?|ह[ूु][ँं])$/u,
  addressee: /^(?:तू|तुम|आप|हो|.+(?:[िइ](?:ए|ये)|[ोओ]))$/u,
};

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}\u200C\u200D]+/gu) ?? [];
}

export function sureForms(words: readonly string[], party: Scored): SureForm[] {
  return words.flatMap((word, at): SureForm[] => {
    const isBeforeAuxiliary =
      VERBS[party].test(word) && AUXILIARIES[party].test(words[at + 1] ?? '');
    if (NOUNS.test(word) || !(FUTURES[party].test(word) || isBeforeAuxiliary)) return [];
    return [{ at, shows: /[ीई]$/u.test(word) ? 'feminine' : 'masculine' }];
  });
}

/** Whether a pronoun, an auxiliary or a command brings the party in at all. */
export function speaksOf(words: readonly string[], party: Scored): boolean {
  return words.some((word) => PRONOUNS[party].test(word)) || sureForms(words, party).length > 0;
}

export function changedPlaces(before: readonly string[], after: readonly string[]): number[] {
  const longer = before.length > after.length ? before : after;
  return longer.flatMap((_, at) => (before[at] === after[at] ? [] : [at]));
}
